// Line icons on a 24 x 24 grid.

import { svg } from "./dom.js";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const TRAY = "M4 16v3a1 1 0 0 0 1 1h14a1 1 0 0 0 1-1v-3";

const ICONS = {
  home: "M3.5 11.5 12 4l8.5 7.5M6 10v10h4.2v-5.5h3.6V20H18V10",
  modes: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 13.6a3.4 3.4 0 1 0 0 6.8 3.4 3.4 0 0 0 0-6.8z",
  help: `${RING}M9.4 9.6a2.6 2.6 0 1 1 3.9 2.2c-.8.5-1.3.9-1.3 1.8M12 16.9v.1`,
  settings:
    "M4 7h8M18 7h2M4 17h2M12 17h8M15 4.3a2.7 2.7 0 1 0 0 5.4 2.7 2.7 0 0 0 0-5.4zM9 14.3a2.7 2.7 0 1 0 0 5.4 2.7 2.7 0 0 0 0-5.4z",
  chart: "M5 20v-7M12 20V5M19 20V9",
  close: "M6 6l12 12M18 6 6 18",
  check: "m5 12.5 4.5 4.5L19 7.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  undo: "M8 5 4 9l4 4M4 9h10.5a5.3 5.3 0 0 1 0 10.6H9",
  redo: "m16 5 4 4-4 4M20 9H9.5a5.3 5.3 0 0 0 0 10.6H15",
  restart: "M4.3 14a8 8 0 1 0 1.5-7L4 9M4 4v5h5",
  shuffle: "M3 7h3c6 0 6 10 12 10h3M3 17h3c6 0 6-10 12-10h3M18 4l3 3-3 3M18 14l3 3-3 3",
  hint: "M9.5 17v-1.3C7.5 14.5 6 12.6 6 9.5a6 6 0 0 1 12 0c0 3.1-1.5 5-3.5 6.2V17zM10 20.7h4",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5v14M15.5 5v14",
  first: "M6 5v14M19 6v12l-9-6z",
  last: "M18 5v14M5 6v12l9-6z",
  left: "m14.5 5-7 7 7 7",
  right: "m9.5 5 7 7-7 7",
  up: "m5 14.5 7-7 7 7",
  down: "m5 9.5 7 7 7-7",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  clock: `${RING}M12 7.5V12l3 2`,
  flame:
    "M12 3c.5 4 6.5 6 6.5 11.5a6.5 6.5 0 0 1-13 0c0-2 .8-3.6 2.2-5 .4 1.3 1 2 1.8 2.3C9 8.5 10 5 12 3z",
  star: "m12 3.5 2.7 5.6 6 .8-4.4 4.2 1.1 6L12 17.2l-5.4 2.9 1.1-6-4.4-4.2 6-.8z",
  trophy:
    "M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3.5 1.5 5 3.7 5.2M16.5 6H20c0 3.5-1.5 5-3.7 5.2M12 14.5V20M8 20h8",
  heart: "M12 20C6 16 3.5 12.5 3.5 9a4.5 4.5 0 0 1 8.5-2 4.5 4.5 0 0 1 8.5 2c0 3.5-2.5 7-8.5 11z",
  flag: "M5.5 21V4h13l-3 4.5 3 4.5h-13",
  link: "M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7l-1 1M14 10a4 4 0 0 0-5.7 0l-3.5 3.5a4 4 0 0 0 5.7 5.7l1-1",
  share: "M12 15V3.5M8 7l4-3.5L16 7M8 11H5v9.5h14V11h-3",
  copy: "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
  download: `M12 4v11M7.5 11l4.5 4.5 4.5-4.5${TRAY}`,
  upload: `M12 15.5V4.5M7.5 8.5 12 4l4.5 4.5${TRAY}`,
  trash: "M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  eye: "M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.5 6.5-9.5 6.5S5 16.5 2.5 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  film: `${RING}M10 8.7v6.6l5.3-3.3z`,
  book: "M12 6.5C10 4.8 7 4.5 3.5 5v13.5c3.5-.5 6.5-.2 8.5 1.5 2-1.7 5-2 8.5-1.5V5c-3.5-.5-6.5-.2-8.5 1.5zV20",
  flask: "M9 3.5h6M10 3.5V10l-5.3 8.8a1 1 0 0 0 .9 1.7h12.8a1 1 0 0 0 .9-1.7L14 10V3.5M7.5 15h9",
  pencil: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20.5c.8-3.5 3.5-5 7.5-5s6.7 1.5 7.5 5",
  people:
    "M9 5a3.4 3.4 0 1 0 0 6.8A3.4 3.4 0 0 0 9 5zM2.5 19.5C3.2 16.4 5.5 15 9 15s5.8 1.4 6.5 4.5M16 5.3a3.3 3.3 0 0 1 0 6.2M18.5 15.4c1.6.7 2.6 2 3 4.1",
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z`,
  keyboard: "M2.5 6h19v12h-19zM7 10h.1M12 10h.1M17 10h.1M8 14.3h8",
  infinity:
    "M12 12c-2-3-3.5-4-5.3-4a4 4 0 0 0 0 8c1.8 0 3.3-1 5.3-4s3.5-4 5.3-4a4 4 0 0 1 0 8c-1.8 0-3.3-1-5.3-4z",
  bolt: "M13.5 3 5 13.5h6L10.5 21 19 10.5h-6z",
  lock: "M5.5 11h13v9.5h-13zM8 11V7.5a4 4 0 0 1 8 0V11",
  fullscreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return iconFrom(ICONS[name]);
}

/**
 * An icon of a game's own.
 * @param {string} path
 */
export function iconFrom(path) {
  const frame = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", frame, svg("path", { d: path }));
}
