// The collection: the ball sets, tubes and backgrounds that stars unlock.

import { button } from "shell/controls.js";
import { openDialog } from "shell/dialog.js";
import { h } from "shell/dom.js";
import { prefer, preference } from "shell/preferences.js";
import { t } from "shell/text.js";
import { makeBall } from "../balls.js";
import { Board } from "../board.js";
import { backdrop, chosenLook, LOOK_KINDS, lookPreference } from "../looks.js";

/** @import { JourneyProgress, Unlock } from "../protocol.js" */

const ANNOUNCED = "sort.unlocks-announced";

/** @param {Unlock} unlock */
export const nameOfUnlock = ({ kind, name }) => t(`look.${kind}.${name}`);

/** @param {Unlock} unlock */
function swatch({ kind, name }) {
  const frame = { class: "swatch", [`data-${kind}`]: name, "aria-hidden": true };
  if (kind === "background") return h("span", frame, backdrop("meadow"));
  if (kind === "balls") {
    return h(
      "span",
      frame,
      h(
        "span",
        { class: "swatch-balls" },
        [..."ABCF"].map((letter) => makeBall(letter)),
      ),
    );
  }
  const board = new Board({ playable: false });
  board.show(["AB", "B"], 2);
  return h("span", frame, board.element);
}

/**
 * @param {Unlock[]} unlocks Of one kind.
 * @param {Unlock[]} news
 */
function choices(unlocks, news) {
  const controls = unlocks.map((unlock) => {
    const isNew = news.includes(unlock);
    const needs = unlock.unlocked ? undefined : t("collection.needs", { count: unlock.stars });
    const control = button({
      label: nameOfUnlock(unlock),
      note: isNew ? t("collection.just_unlocked") : needs,
      icon: swatch(unlock),
      run() {
        const saved = prefer(lookPreference(unlock.kind), unlock.name);
        markChosen();
        return saved;
      },
    });
    control.toggleAttribute("disabled", !unlock.unlocked);
    control.classList.toggle("just-unlocked", isNew);
    return control;
  });
  function markChosen() {
    for (const [index, { kind, name }] of unlocks.entries()) {
      controls[index].ariaPressed = String(name === chosenLook(kind));
    }
  }
  markChosen();
  return h("div", { class: "swatches" }, controls);
}

/**
 * @param {JourneyProgress} progress
 * @param {Unlock[]} [news] Those of its unlocks to point out.
 */
export function openCollection({ stars, unlocks }, news = []) {
  const sections = LOOK_KINDS.map((kind) =>
    h(
      "section",
      { class: "stack" },
      h("h3", {}, t(`look.${kind}`)),
      choices(
        unlocks.filter((unlock) => unlock.kind === kind),
        news,
      ),
    ),
  );
  const { element } = openDialog({
    title: t("collection"),
    look: "collection",
    body: [h("p", { class: "soft" }, t("collection.about", { count: stars })), ...sections],
  });
  element.querySelector(".just-unlocked")?.scrollIntoView({ block: "center" });
}

/**
 * The look that takes the fewest more stars, if any is still locked.
 * @param {JourneyProgress} progress
 */
export function nextUnlock({ unlocks }) {
  const locked = unlocks.filter(({ unlocked }) => !unlocked);
  return locked.sort((one, other) => one.stars - other.stars).at(0);
}

/** Those that the player has not been told of. @param {JourneyProgress} progress */
export function newUnlocks({ unlocks }) {
  const announced = preference(ANNOUNCED, 0);
  return unlocks.filter((unlock) => unlock.unlocked && unlock.stars > announced);
}

/** @param {JourneyProgress} progress */
export function markUnlocksAnnounced(progress) {
  if (newUnlocks(progress).length > 0) prefer(ANNOUNCED, progress.stars);
}
