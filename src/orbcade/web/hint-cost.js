// Says what a hint costs, before a profile's first.

import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { prefer, preference } from "./preferences.js";
import { Problem } from "./problem.js";
import { t } from "./text.js";

const ACCEPTED = "hint-cost-accepted";

export function hintCostIsAccepted() {
  return preference(ACCEPTED, false);
}

/** Rejects with `cancelled` unless the player accepts. */
export async function askToAcceptHintCost() {
  const accept = () => void prefer(ACCEPTED, true);
  await openDialog({
    title: t("hint.ask"),
    body: h("p", {}, t("hint.cost")),
    actions: [
      { label: t("hint.accept"), icon: "hint", look: "primary", run: accept },
      { label: t("cancel") },
    ],
  }).closed;
  if (!hintCostIsAccepted()) throw new Problem({ code: "cancelled" });
}
