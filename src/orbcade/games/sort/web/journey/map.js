// The journey's map: a road through each chapter's place, with its levels and their stars.

import { button } from "shell/controls.js";
import { closeDialogs, openDialog } from "shell/dialog.js";
import { h, svg } from "shell/dom.js";
import { formatNumber } from "shell/format.js";
import { icon, iconFrom } from "shell/icons.js";
import { report } from "shell/notices.js";
import { t } from "shell/text.js";
import { pauseUntil } from "../clock.js";
import { journeyProgress, resumingTrailDeal, trailDeal } from "../deals.js";
import { stars } from "../score.js";
import { openCollection } from "./collection.js";
import { openLesson } from "./lessons.js";
import { landscape, paletteOf, sprite } from "./scenery.js";

/**
 * @import { SortSession } from "../level.js"
 * @import { JourneyProgress } from "../protocol.js"
 */

/** The last chapter has no end, so only so many of its waves are shown. */
const ENDLESS_WAVES = 20;
const SAMPLES_A_LEVEL = 6;

/** Not the journey's flag, which beside a board would read as giving up. */
export const mapIcon = () => iconFrom("M3 7l6-3 6 3 6-3v13l-6 3-6-3-6 3zM9 4v13M15 7v13");

/**
 * How far across the map the road is, in percent.
 * @param {number} step Levels from the chapter's first.
 */
const across = (step) => 50 - 29 * Math.sin(((step + 0.5) * Math.PI) / 4);

/**
 * @param {number} until The step at which it ends.
 * @param {string} look
 */
function road(until, look) {
  const points = Array.from({ length: (until + 1) * SAMPLES_A_LEVEL + 1 }, (_, sample) => {
    const step = sample / SAMPLES_A_LEVEL - 1;
    return `${across(step).toFixed(1)},${(step + 0.5).toFixed(2)}`;
  });
  return svg("polyline", { class: look, points: points.join(" ") });
}

/**
 * A landmark in each bend of the road, and something small on the other side.
 * @param {string} place
 * @param {number} length
 */
function roadside(place, length) {
  return Array.from({ length: Math.floor((length + 1) / 4) }, (_, bend) => {
    const [step, side] = [bend * 4 + 1.5, bend % 2 ? -1 : 1];
    const stands = [
      [bend % 2, 50 + 20 * side, step + 0.2, 116],
      [2, 50 + 39 * side, step + 0.9, 58],
      [1 + (bend % 2), 50 - 38 * side, Math.min(step + 2.3, length - 1), 62],
    ];
    return stands.map(([which, left, foot, size]) => {
      const style = { left: `${left}%`, "--step": foot, width: `${size}px` };
      return h("span", { class: "map-sprite", style }, sprite(place, which));
    });
  }).flat();
}

class JourneyMap {
  #progress;
  #won;
  #play;

  /**
   * @param {JourneyProgress} progress
   * @param {(number: number) => unknown} play
   */
  constructor(progress, play) {
    this.#progress = progress;
    this.#won = new Map(progress.won);
    this.#play = play;
  }

  chapters() {
    const { chapters, open, wave } = this.#progress;
    return chapters.map(({ place, first }, index) => {
      const end = chapters[index + 1]?.first;
      const last = end ? end - 1 : (Math.ceil(Math.max(open, first) / wave) + 1) * wave;
      const from = Math.max(first, last + 1 - ENDLESS_WAVES * wave);
      // Chapters beyond the next show only their signs, unless a link has led into them.
      const isNear =
        (chapters[index - 1]?.first ?? 0) <= open ||
        [...this.#won.keys()].some((number) => number >= from && number <= last);
      return h(
        "section",
        { class: "chapter scenery", style: paletteOf(place) },
        this.#sign(place, first, end),
        isNear && this.#land(place, from, last),
      );
    });
  }

  /**
   * @param {string} place
   * @param {number} first
   * @param {number | undefined} end The next chapter's first level.
   */
  #sign(place, first, end) {
    const earned = this.#progress.won
      .filter(([number]) => number >= first && number < (end ?? Infinity))
      .reduce((sum, [, count]) => sum + count, 0);
    const isLocked = first > this.#progress.open && earned === 0;
    const total = end ? ` / ${formatNumber(3 * (end - first))}` : "";
    const name = t(`category.place.${place}`);
    return h(
      "header",
      {},
      landscape(place),
      h(
        "div",
        { class: "chapter-sign" },
        h("div", {}, h("h3", {}, name), h("p", {}, t(`twist.${place}`))),
        isLocked
          ? h("span", { class: "chip" }, icon("lock"), t("journey.level", { number: first }))
          : h("span", { class: "chip" }, icon("star"), `${formatNumber(earned)}${total}`),
        button({
          label: t("lesson.open", { name }),
          icon: "help",
          iconOnly: true,
          look: "quiet",
          run: () => void openLesson(place),
        }),
      ),
    );
  }

  /**
   * @param {string} place
   * @param {number} first
   * @param {number} last
   */
  #land(place, first, last) {
    const length = last + 1 - first;
    const walked = Math.min(this.#progress.open - first, length);
    const frame = { viewBox: `0 0 100 ${length}`, preserveAspectRatio: "none" };
    return h(
      "div",
      { class: "map-land", style: { "--levels": length } },
      svg(
        "svg",
        { class: "map-road", ...frame, "aria-hidden": true },
        road(length, "bed"),
        road(length, "ahead"),
        walked >= 0 && road(walked, "walked"),
      ),
      roadside(place, length),
      h(
        "ol",
        { start: first },
        Array.from({ length }, (_, step) => this.#stop(first + step, step)),
      ),
    );
  }

  /**
   * @param {number} number
   * @param {number} step
   */
  #stop(number, step) {
    const { open, next, wave } = this.#progress;
    const earned = this.#won.get(number);
    const isPeak = number % wave === 0;
    const control = button({
      label: formatNumber(number),
      icon: earned ? stars(earned) : undefined,
      look: number === next ? "primary" : undefined,
      run: () => this.#play(number),
    });
    control.toggleAttribute("disabled", number > open && !earned);
    control.ariaLabel = [
      t("journey.level", { number }),
      isPeak && t("journey.peak"),
      earned && t("stars", { count: earned }),
    ]
      .filter(Boolean)
      .join(", ");
    if (number === next) control.ariaCurrent = "step";
    const style = { left: `${across(step)}%`, "--step": step };
    return h("li", { class: isPeak ? "peak" : null, style }, control, isPeak && icon("flag"));
  }
}

/** @param {SortSession} session */
export async function openMap(session) {
  const progress = await journeyProgress();
  const { options, seed } = trailDeal(progress.next);
  session.prepare({ options, seed });
  /** @param {number} number */
  const play = async (number) => {
    // First, since the level may open with a lesson.
    closeDialogs();
    await session.deal(await resumingTrailDeal(session, number));
  };
  closeDialogs();
  const { element, closed } = openDialog({
    title: t("journey"),
    look: "map",
    body: new JourneyMap(progress, play).chapters(),
    actions: [
      {
        label: t("journey.play", { number: progress.next }),
        look: "primary",
        run: () => play(progress.next),
      },
      {
        label: t("collection.stars", { count: progress.stars }),
        icon: "star",
        stays: true,
        run: () => openCollection(progress),
      },
    ],
  });
  element.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  pauseUntil(session, closed).catch(report);
}
