// Open a room, or join one by its code.

import { resourceUrl } from "../address.js";
import { boot } from "../boot.js";
import { button, optionControl } from "../controls.js";
import { h } from "../dom.js";
import { scrollingPage, setAccent, setTitle } from "../layout.js";
import { request } from "../requests.js";
import { navigate } from "../router.js";
import { recall, remember, THIS_VISIT_ONLY } from "../screen-state.js";
import { wordsOf } from "../text.js";
import { lineForm, onlyLocal, say } from "./shared.js";

/**
 * @import { Settings } from "../boot.js"
 * @import { Manifest } from "../protocol.js"
 */

/** @param {Manifest} manifest */
async function hostPanel({ name, hue, options, rooms }) {
  const words = await wordsOf(`games/${name}`);
  setAccent(hue);
  /** @type {Settings} */
  const picked = recall(`rules.${name}`) ?? {};
  remember(`rules.${name}`, () => picked);
  const controls = options
    .filter((option) => rooms?.picks.includes(option.name))
    .map((option) => optionControl(option, picked, undefined, words));
  const run = async () => {
    const { code } = await request("host", { game: name, options: picked });
    navigate(`room/${code}`);
  };
  return h(
    "section",
    { class: "panel stack host-panel" },
    h("img", { src: resourceUrl(`games/${name}/card.svg`), alt: "" }),
    h("h2", {}, words.say("name")),
    h("p", { class: "soft" }, say("host.note")),
    button({ label: say("host"), icon: "people", look: "primary", run }),
    controls.length > 0 &&
      h(
        "details",
        { open: Object.keys(picked).length > 0 },
        h("summary", {}, say("host.rules")),
        h("div", { class: "stack" }, controls),
      ),
  );
}

/**
 * @param {string} key Names this tab to the room.
 */
function joinPanel(key) {
  const plan = {
    label: say("room.code"),
    action: say("join.go"),
    isCode: true,
    value: recall("code") ?? "",
  };
  const form = lineForm(plan, async (typed) => {
    const pasted = typed.split(/[?#]/)[0].replace(/^.*room\//, "");
    const { code } = await request("join", { code: pasted, key });
    navigate(`room/${code}`);
  });
  remember("code", () => form.querySelector("input")?.value, THIS_VISIT_ONLY);
  const note = h("p", { class: "soft" }, say("join.note"));
  return h("section", { class: "panel stack join-panel" }, h("h2", {}, say("join")), note, form);
}

/**
 * @param {string} key
 * @param {string} [problem] Why the player is here and not in the room that they asked for.
 */
export async function showHostOrJoin(key, problem) {
  const panels = await Promise.all(boot.games.filter(({ rooms }) => rooms).map(hostPanel));
  setTitle(say("together"));
  const page = scrollingPage();
  page.classList.add("host-or-join");
  if (problem) page.append(h("p", { class: "refusal", role: "alert" }, problem));
  page.append(...panels, joinPanel(key));
  if (boot.access === "local") page.append(h("p", { class: "soft" }, onlyLocal()));
}
