// Find an opponent, open a room, or join one by its code.

import { resourceUrl } from "../address.js";
import { boot } from "../boot.js";
import { button, segments } from "../controls.js";
import { h } from "../dom.js";
import { formatNumber } from "../format.js";
import { scrollingPage, setAccent, setTitle } from "../layout.js";
import { request } from "../requests.js";
import { navigate } from "../router.js";
import { recall, remember, THIS_VISIT_ONLY } from "../screen-state.js";
import { wordsOf } from "../text.js";
import { inviteOffer } from "./invite.js";
import { changedOptions, pickControl, usualPicks } from "./picks.js";
import { playAnyonePanel, watchPanel } from "./play-anyone.js";
import { lineForm, say } from "./shared.js";

/**
 * @import { Settings } from "../boot.js"
 * @import { Manifest } from "../protocol.js"
 */

const MATCH_LENGTHS = [0, 2, 3, 5, 10];

/** @param {Settings} picked */
function matchLengthControl(picked) {
  const choices = MATCH_LENGTHS.map((value) => ({
    value,
    label: value ? formatNumber(value) : say("first_to.open"),
  }));
  return segments(say("first_to.pick"), choices, picked.first_to ?? 0, (value) => {
    picked.first_to = value;
  });
}

/** @param {Manifest} manifest */
async function hostPanel({ name, hue, options, rooms }) {
  const words = await wordsOf(`games/${name}`);
  const isOnlyGame = boot.games.filter((game) => game.rooms).length === 1;
  setAccent(hue);
  /** @type {Settings} */
  const picked = { ...recall(`rules.${name}`), ...usualPicks(name) };
  remember(`rules.${name}`, () => picked);
  const offered = options.filter((option) => rooms?.picks.includes(option.name));
  /** @param {{name: string}} option */
  const counts = (option) =>
    !rooms?.overrulings.some(
      ({ option: by, value, others }) => picked[by] === value && others.includes(option.name),
    );
  const hideOverruled = () => {
    for (const [at, control] of controls.entries()) control.hidden = !counts(offered[at]);
  };
  const controls = offered.map((option) => pickControl(name, option, picked, hideOverruled, words));
  hideOverruled();
  const chosen = () => changedOptions(offered.filter(counts), picked);
  const run = async () => {
    const rules = {
      options: Object.fromEntries(chosen().map((option) => [option.name, picked[option.name]])),
      first_to: Number(picked.first_to ?? 0),
    };
    const { code } = await request("host", { game: name, ...rules });
    navigate(`room/${code}`);
  };
  return h(
    "section",
    { class: "panel stack host-panel" },
    h("img", { src: resourceUrl(`games/${name}/card.svg`), alt: "" }),
    h("h2", {}, isOnlyGame ? say("host.title") : words.say("name")),
    h("p", { class: "soft" }, say("host.note")),
    button({ label: say("host"), icon: "people", look: "primary", run }),
    h(
      "details",
      { open: chosen().length > 0 || Boolean(picked.first_to) },
      h("summary", {}, say("host.rules")),
      h("div", { class: "stack" }, matchLengthControl(picked), controls),
    ),
  );
}

function joinPanel() {
  const plan = {
    label: say("room.code"),
    action: say("join.go"),
    isCode: true,
    value: recall("code") ?? "",
  };
  const form = lineForm(plan, async (typed) => {
    const pasted = typed.split(/[?#]/)[0].replace(/^.*room\//, "");
    const { code } = await request("findroom", { code: pasted });
    navigate(`room/${code}`);
  });
  remember("code", () => form.querySelector("input")?.value, THIS_VISIT_ONLY);
  const note = h("p", { class: "soft" }, say("join.note"));
  return h("section", { class: "panel stack join-panel" }, h("h2", {}, say("join")), note, form);
}

/**
 * @param {string} [problem] Why the player is here and not in the room that they asked for.
 */
export async function showHostOrJoin(problem) {
  const isAlone = boot.access === "local";
  const rated = boot.games.filter(({ rooms }) => rooms?.rated && !isAlone).map(({ name }) => name);
  const panels = await Promise.all([
    ...rated.map(playAnyonePanel),
    ...boot.games.filter(({ rooms }) => rooms).map(hostPanel),
    joinPanel(),
    ...rated.map(watchPanel),
  ]);
  setTitle(say("together"));
  const page = scrollingPage();
  page.classList.add("host-or-join");
  if (problem) page.append(h("p", { class: "refusal", role: "alert" }, problem));
  page.append(...panels);
  if (isAlone) page.append(inviteOffer());
}
