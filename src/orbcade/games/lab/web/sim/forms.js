// The simulator's dialogs: pairs and goal, import, and links.

import { sharedUrl } from "shell/address.js";
import { manifestOf } from "shell/boot.js";
import { button, field, menu, optionControl, segments } from "shell/controls.js";
import { openDialog } from "shell/dialog.js";
import { h } from "shell/dom.js";
import { copyText, shareText } from "shell/share.js";
import { t } from "shell/text.js";
import { CODE, openForm } from "../form-dialog.js";
import { describeGoal } from "../wording.js";
import { addressWith, asLink, freshSeed, pairsToOffer, spellField } from "./position.js";

/** @import { Simulator } from "./simulator.js" */

const LONGEST_CHAIN = 18;

/** @param {Simulator} simulator */
export function openSetup(simulator) {
  const { positions, drafts } = simulator;
  const { seed, skip, palette, at, goal, rules } = positions.position;
  const offered = pairsToOffer(positions.position);
  const seedBox = h("input", { type: "text", value: seed || freshSeed(), ...CODE });
  const pairsBox = h("input", { type: "text", value: offered.join(" "), ...CODE });
  const shuffle = () => {
    seedBox.value = freshSeed();
    drafts.set("setup", "seed", seedBox.value);
  };
  const sources = {
    seed: h(
      "div",
      { class: "lab-inline" },
      field(t("setup.seed"), seedBox),
      button({ label: t("setup.shuffle"), icon: "shuffle", iconOnly: true, run: shuffle }),
    ),
    typed: field(t("setup.typed.label"), pairsBox),
  };
  /** @param {string} source */
  const show = (source) => {
    for (const [name, part] of Object.entries(sources)) part.hidden = name !== source;
  };
  /** @param {string} source */
  const choose = (source) => {
    drafts.set("setup", "source", source);
    show(source);
  };
  const chosen = drafts.get("setup", "source") ?? (seed ? "seed" : "typed");
  show(chosen);
  const choices = Object.keys(sources).map((value) => ({ value, label: t(`setup.${value}`) }));
  const goals = goalPicker(goal);
  const picked = { rules: drafts.get("setup", "rules") ?? rules.name };
  const option = manifestOf("lab").options.find(({ name }) => name === "rules");
  const body = [
    option && optionControl(option, picked, () => drafts.set("setup", "rules", picked.rules)),
    segments(t("pairs"), choices, chosen, choose),
    ...Object.values(sources),
    field(t("setup.goal"), goals),
  ];
  const { dialog } = openForm(t("setup"), body, t("done"), () => {
    const pairs = sources.seed.hidden
      ? { pairs: pairsBox.value }
      : {
          seed: seedBox.value,
          ...(seedBox.value === seed && { skip: skip + at, colors: palette }),
        };
    const position = { ...picked, field: spellField(positions.field), ...pairs, goal: goals.value };
    return simulator.open(asLink(addressWith(position)));
  });
  drafts.follow("setup", dialog, { seed: seedBox, pairs: pairsBox, goal: goals });
}

/** @param {import("../protocol.js").GoalView | null} current It may be one that only a link can bring. */
function goalPicker(current) {
  const chains = Array.from({ length: LONGEST_CHAIN }, (_, index) => ({
    text: `chain:${index + 1}`,
    chain: index + 1,
    exact: false,
    target: "",
    quota: null,
  }));
  /** @type {import("../protocol.js").GoalView[]} */
  const goals = [{ text: "clear", chain: 1, exact: false, target: "all", quota: null }, ...chains];
  if (current && !goals.some(({ text }) => text === current.text)) goals.unshift(current);
  const options = goals.map((goal) =>
    h("option", { value: goal.text, selected: goal.text === current?.text }, describeGoal(goal)),
  );
  return h("select", {}, h("option", { value: "" }, t("setup.no_goal")), options);
}

/**
 * @param {Simulator} simulator
 * @param {string} [refused] A text that could not be opened, to correct. @param {string} [why]
 */
export function openImport(simulator, refused = "", why = "") {
  const { drafts } = simulator;
  const box = h("textarea", { rows: 6, placeholder: ".YYYG.\nBBBBY.", ...CODE });
  const body = [field(t("import.label"), box), h("p", { class: "soft" }, t("import.about"))];
  const { dialog, refusal } = openForm(t("import"), body, t("import.open"), async () => {
    await simulator.open(box.value);
    drafts.discard("import");
  });
  if (refused) drafts.set("import", "text", refused);
  drafts.follow("import", dialog, { text: box });
  refusal.textContent = why;
  box.focus();
}

/** @param {Simulator} simulator */
export async function openLinks({ positions, session }) {
  const own = sharedUrl(positions.address);
  const sites = await session.tool("write", { link: asLink(positions.address) });
  const notation = spellField(positions.field);
  const others = Object.entries(sites).map(([site, link]) => ({
    label: site,
    note: t(`export.${site.split(".")[0]}`),
    icon: /** @type {const} */ ("copy"),
    run: () => copyText(link),
  }));
  openDialog({
    title: t("export"),
    body: [
      menu([
        {
          label: t("export.own"),
          note: t("export.own.about"),
          icon: "link",
          run: () => shareText(own),
        },
        { label: t("export.text"), note: notation, icon: "copy", run: () => copyText(notation) },
      ]),
      h("h3", {}, t("export.sites")),
      menu(others),
    ],
  });
}
