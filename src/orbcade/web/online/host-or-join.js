// /room: open a room, or join one by its code.

import { boot } from "../boot.js";
import { button, optionControl } from "../controls.js";
import { h } from "../dom.js";
import { scrollingPage, setAccent, setTitle } from "../layout.js";
import { t, words } from "../text.js";
import { transport } from "../transport.js";
import { lineForm, onlyLocal, say } from "./shared.js";

/** @import { Manifest, Settings } from "../boot.js" */

/** @param {Manifest} manifest */
async function hostPanel({ name, hue, options, rooms }) {
  await words.load(`/games/${name}/text`);
  setAccent(hue);
  /** @type {Settings} */
  const picked = {};
  const controls = options
    .filter((option) => rooms?.picks.includes(option.name))
    .map((option) => optionControl(option, picked));
  const run = async () => {
    const { code } = await transport.request("host", { game: name, options: picked });
    location.assign(`/room/${code}`);
  };
  return h(
    "section",
    { class: "panel stack host-panel" },
    h("img", { src: `/games/${name}/card.svg`, alt: "" }),
    h("h2", {}, t("name")),
    h("p", { class: "soft" }, say("host.note")),
    button({ label: say("host"), icon: "people", look: "primary", run }),
    controls.length > 0 &&
      h("details", {}, h("summary", {}, say("host.rules")), h("div", { class: "stack" }, controls)),
  );
}

/**
 * @param {string} key Names this tab to the room.
 */
function joinPanel(key) {
  const plan = { label: say("room.code"), action: say("join.go"), isCode: true };
  const form = lineForm(plan, async (typed) => {
    const pasted = typed.split(/[?#]/)[0].split("/room/").at(-1);
    const { code } = await transport.request("join", { code: pasted, key });
    location.assign(`/room/${code}`);
  });
  const note = h("p", { class: "soft" }, say("join.note"));
  return h("section", { class: "panel stack join-panel" }, h("h2", {}, say("join")), note, form);
}

/**
 * @param {string} key
 * @param {string} [problem] Why the player is here and not in the room that they asked for.
 */
export async function showHostOrJoin(key, problem) {
  const panels = [];
  // One at a time, since each game's words replace the last one's.
  for (const game of boot.games.filter(({ rooms }) => rooms)) panels.push(await hostPanel(game));
  setTitle(say("together"));
  const page = scrollingPage();
  page.classList.add("host-or-join");
  if (problem) page.append(h("p", { class: "refusal", role: "alert" }, problem));
  page.append(...panels, joinPanel(key));
  if (boot.access === "local") page.append(h("p", { class: "soft" }, onlyLocal()));
}
