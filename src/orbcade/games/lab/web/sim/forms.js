// The simulator's dialogs: pairs and goal, import, and links.

import { sharedUrl } from "shell/address.js";
import { button, field, menu, segments } from "shell/controls.js";
import { openDialog } from "shell/dialog.js";
import { h } from "shell/dom.js";
import { copyText, shareText } from "shell/share.js";
import { explain, t } from "shell/text.js";
import { describeGoal } from "../wording.js";
import { addressWith, asLink, freshSeed, spellField } from "./position.js";

/**
 * @import { Child } from "shell/dom.js"
 * @import { Simulator } from "./simulator.js"
 */

const CODE = { autocapitalize: "off", autocomplete: "off", spellcheck: "false", class: "lab-code" };
const LONGEST_CHAIN = 18;
const SEEDED_PAIRS_OFFERED = 5;

/**
 * A dialog that stays open, with what was typed, for as long as that is refused.
 * @param {string} title @param {Child[]} body @param {string} label
 * @param {() => Promise<unknown>} submit
 */
function openForm(title, body, label, submit) {
  const refusal = h("p", { class: "refusal", role: "alert" });
  let isSubmitting = false;
  const run = async () => {
    if (isSubmitting) return;
    isSubmitting = true;
    refusal.textContent = "";
    try {
      await submit();
      dialog.close();
    } catch (error) {
      refusal.textContent = explain(error);
      refusal.scrollIntoView({ block: "nearest" });
    }
    isSubmitting = false;
  };
  const actions = [{ label, run, stays: true, look: /** @type {const} */ ("primary") }];
  const dialog = openDialog({ title, body: [...body, refusal], actions });
  dialog.element.addEventListener("keydown", ({ key, target, isComposing }) => {
    if (key === "Enter" && target instanceof HTMLInputElement && !isComposing) run();
  });
  return { dialog, refusal };
}

/** @param {Simulator} simulator */
export function openSetup(simulator) {
  const { positions, drafts } = simulator;
  const { seed, skip, at, goal } = positions.position;
  const offered = seed ? positions.pairsLeft.slice(0, SEEDED_PAIRS_OFFERED) : positions.pairsLeft;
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
  const body = [
    segments(t("pairs"), choices, chosen, choose),
    ...Object.values(sources),
    field(t("setup.goal"), goals),
  ];
  const { dialog } = openForm(t("setup"), body, t("done"), () => {
    const pairs = sources.seed.hidden
      ? { pairs: pairsBox.value }
      : { seed: seedBox.value, skip: seedBox.value === seed && skip + at };
    return simulator.open(
      asLink(addressWith({ field: spellField(positions.field), ...pairs, goal: goals.value })),
    );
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
  }));
  const goals = [{ text: "clear", chain: 1, exact: false, target: "all" }, ...chains];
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
