// The things that stand in the journey's places, on a 100 x 100 grid with the ground at its foot.
// Each is a list of paths, back to front, named by the paint that `scenery.css` gives them.

/**
 * Circles as a path.
 * @param {...[x: number, y: number, radius: number]} circles
 */
const discs = (...circles) =>
  circles
    .map(([x, y, r]) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`)
    .join("");

/** @typedef {"main" | "shade" | "spot" | "glow" | "wood" | "stone" | "stem" | "wire" | "haze"} Paint */

/** @satisfies {Record<string, Partial<Record<Paint, string>>>} */
export const SPRITES = {
  tree: {
    wood: "M45 100l2-44h6l2 44z",
    shade: discs([30, 52, 17], [70, 52, 17], [50, 52, 18]),
    main: discs([48, 32, 26], [68, 44, 14]),
    spot: discs([62, 36, 3.5], [30, 56, 3.5], [42, 24, 3.5], [50, 48, 3.5]),
  },
  flowers: {
    stem: "M28 100V78M50 100V62M72 100V82M50 88l10-9",
    spot: discs([28, 74, 9], [50, 56, 12], [72, 78, 8]),
    glow: discs([28, 74, 3.5], [50, 56, 5], [72, 78, 3]),
  },
  windmill: {
    stone: "M35 100l7-56h16l7 56z",
    spot: "M38 46l12-18 12 18z",
    wood: "M45 100V88a5 5 0 0 1 10 0v12z",
    glow: "M50 40 24 8l-9 10zM50 40l32-26-10-9zM50 40l26 32 9-10zM50 40 18 66l10 9z",
  },
  pine: {
    wood: "M46 100V84h8v16z",
    main: "M50 2l19 32h-9l19 28H66l20 26H14l20-26H21l19-28h-9z",
    shade: "M50 2l19 32h-9l19 28H66l20 26H50z",
  },
  toadstool: {
    glow: "M42 100l3-32h12l3 32zM72 100l1-14h6l1 14z",
    spot: "M20 70a31 30 0 0 1 62 0zM63 88a13 12 0 0 1 26 0z",
    haze: discs([38, 56, 5], [56, 50, 4], [66, 61, 4]),
  },
  mistyPines: {
    shade: "M28 14l22 86H6zM74 28l20 72H54z",
    main: "M52 4l24 96H28z",
    haze: "M6 54h58a6 6 0 0 1 0 12H6a6 6 0 0 1 0-12zM38 76h56a6 6 0 0 1 0 12H38a6 6 0 0 1 0-12z",
  },
  mountain: {
    main: "M0 100 42 10l20 40 10-14 28 64z",
    shade: "M42 10l20 40 10-14 28 64H58l-10-34 4-20z",
    glow: "M42 10l15 30-9-5-6 9-6-9-8 5z",
  },
  tower: {
    stone: "M37 100l2-66h-5V26h32v8h-5l2 66z",
    spot: "M32 27 50 0l18 27z",
    glow: "M46 52v-7a4 4 0 0 1 8 0v7zM46 76v-7a4 4 0 0 1 8 0v7z",
  },
  waterfall: {
    stone: "M4 100l6-62 14-18h52l14 22 6 58z",
    main: "M8 40l14-22h18v10L24 32zM60 18h18l14 24-18-10-14-4z",
    spot: "M38 18h24l4 82H34z",
    haze: `M44 26h3v38h-3zM54 44h3v40h-3z${discs([34, 94, 8], [50, 92, 10], [66, 94, 8])}`,
  },
  palm: {
    wood: "M42 100q0-40 10-66l5 2q-8 28-5 64z",
    shade: "M54 34Q28 28 16 56q18-16 38-22zM54 34q28-4 36 26-16-18-36-26z",
    main: "M54 34Q40 6 14 24q22 0 40 10zM54 34Q70 4 94 26q-22-2-40 8zM54 34Q42 14 54 2q8 16 0 32z",
  },
  lily: {
    main: "M10 90a40 10 0 1 0 80 0 40 10 0 1 0-80 0z",
    spot: "M50 90Q24 88 24 66q14 2 20 10 0-14 6-22 6 8 6 22 6-8 20-10 0 22-26 24z",
    glow: discs([50, 82, 4]),
  },
  mesa: {
    main: "M0 100l14-24 6-46h38l4 24h18l6 24 14 22z",
    shade: "M48 30h10l4 24h18l6 24 14 22H58zM17 56h32l1 6H16zM13 78h40l1 5H10z",
    glow: discs([84, 16, 10]),
  },
  cactus: {
    spot: "M42 100V76H32q-10 0-10-10V48a6 6 0 0 1 12 0v16h8V26a8 8 0 0 1 16 0v28h8V38a6 6 0 0 1 12 0v18q0 10-10 10H58v34z",
    glow: discs([50, 17, 4]),
  },
  rocks: {
    stone: "M14 100l8-24 20-10 18 12 6 22z",
    shade: "M42 66l18 12 6 22H46zM62 100l8-14 14 2 6 12z",
  },
  tent: {
    glow: "M14 100l4-42 32-34 32 34 4 42z",
    spot: "M50 24 18 58h14zM50 24l-6 34h12zM50 24l18 34h14zM18 58l-4 42h14l4-42zM82 58l4 42H72l-4-42zM50 24V6l16 5-14 5v8z",
    shade: "M38 100q10-14 12-32 2 18 12 32z",
  },
  wheel: {
    wire: `${discs([50, 44, 34])}M50 10v68M16 44h68M26 20l48 48M74 20 26 68M32 100l18-56 18 56`,
    spot: discs([50, 10, 7], [84, 44, 7], [50, 78, 7], [16, 44, 7]),
    main: discs([26, 20, 7], [74, 20, 7], [74, 68, 7], [26, 68, 7]),
    glow: discs([50, 44, 5]),
  },
  balloons: {
    wire: "M50 100 32 56M50 100V44M50 100l20-40",
    spot: discs([30, 46, 13]),
    main: discs([71, 50, 12]),
    glow: discs([51, 30, 14]),
  },
  coral: {
    spot: "M44 100V82Q20 80 18 52a6 6 0 0 1 12-1q2 17 14 18V26a6 6 0 0 1 12 0v26q10-2 10-14a6 6 0 0 1 12 0q0 24-22 26v14q18 0 22-12a6 6 0 0 1 11 4Q82 90 56 90v10z",
    haze: discs([28, 30, 4], [34, 16, 3], [72, 14, 5]),
  },
  fish: {
    glow: "M14 56q26-30 56-4l18-14v36L70 60q-30 26-56-4z",
    spot: "M36 41q8 15 0 30l9 1q7-16 0-32zM56 43q5 13 0 26l6-3q4-10 0-20z",
    shade: discs([26, 53, 2.5]),
  },
  kelp: {
    main: "M40 100q-16-22-4-42t0-44q20 20 10 44t2 42z",
    shade: "M58 100q-6-20 4-32t4-30q16 18 6 34t-6 28z",
  },
  reeds: {
    stem: "M34 100V44M52 100V28M68 100V52M52 100Q58 76 84 70M34 100Q30 80 16 74",
    wood: "M29 40a5 5 0 0 1 10 0v18a5 5 0 0 1-10 0zM47 24a5 5 0 0 1 10 0v20a5 5 0 0 1-10 0zM63 50a5 5 0 0 1 10 0v14a5 5 0 0 1-10 0z",
    glow: discs([18, 34, 2.5], [80, 26, 3]),
  },
  willow: {
    wood: "M42 100q8-26 2-60h12q-4 34 4 60z",
    shade: "M10 78Q4 10 50 8t40 70l-8-22-6 26-8-34H32l-8 34-6-26z",
    main: "M22 60Q20 14 50 12t28 48l-8-18-6 20-8-24-8 18-8-18-6 26-6-22z",
    glow: discs([30, 88, 2.5], [72, 90, 2], [94, 20, 2.5]),
  },
  iceberg: {
    main: "M4 100l14-46 16-8 14-34 22 26 12 6 14 56z",
    glow: "M48 12l-4 46-14 42H4l14-46 16-8z",
    shade: "M70 38l12 6 14 56H62z",
  },
  igloo: {
    glow: "M10 100a40 42 0 0 1 80 0z",
    wire: "M14 86h22M64 86h22M22 72h56M40 60v12M62 62v10",
    shade: "M38 100v-8a12 12 0 0 1 24 0v8z",
  },
  crystals: {
    main: "M36 100 12 60l4-18 16 8 18 50zM60 100l10-42 16-10 4 18-18 34z",
    spot: "M40 100l-3-68 14-22 14 22-3 68z",
    haze: "M40 100l-3-68 14-22v90z",
  },
  stalagmites: {
    stone: "M6 100q14-20 18-58 6 40 18 58zM62 100q12-16 16-42 6 30 18 42z",
    shade: "M30 100q16-30 22-88 6 58 22 88z",
    glow: discs([24, 26, 2.5], [80, 40, 2]),
  },
  volcano: {
    haze: discs([52, 18, 9], [64, 10, 7], [42, 10, 5]),
    shade: "M0 100q28-26 36-68h28q8 42 36 68z",
    spot: "M36 32h28l4 18-7-5-3 26-7-24-7 12-3-14-9 4z",
    glow: "M40 32h20l-4 6H44z",
  },
  flame: {
    spot: "M50 44q2 16 14 26 10 10 4 22-4 8-18 8T30 88q-2-12 8-20 0 8 4 8-2-18 8-32z",
    glow: "M50 76q10 10 8 18-2 6-8 6t-8-6q-2-8 8-18z",
  },
  dome: {
    wood: "M52 44l28-30 10 10-28 30z",
    stone: "M20 100V66h60v34z",
    glow: "M16 68a34 36 0 0 1 68 0z",
    shade: "M52 32q12 10 12 36H54q0-24-8-36zM44 100V86a6 6 0 0 1 12 0v14z",
  },
  planet: {
    spot: discs([50, 54, 24]),
    haze: "M28 44q22 4 42-4l3 7q-22 8-47 4z",
    wire: "M27 52Q-2 70 14 74t44-8 32-26q-2-6-20-2",
  },
  comet: {
    haze: "M22 64 92 16 38 82z",
    glow: `${discs([29, 74, 12])}M74 62l3 8 8 3-8 3-3 8-3-8-8-3 8-3zM26 14l2 7 7 2-7 2-2 7-2-7-7-2 7-2z`,
  },
};
