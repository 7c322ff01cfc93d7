import { button, optionControl, setEnabled } from "/shell/controls.js";
import { openDialog } from "/shell/dialog.js";
import { h } from "/shell/dom.js";
import { formatCategory } from "/shell/format.js";
import { setSubtitle } from "/shell/frame.js";
import { announce } from "/shell/notices.js";
import { showResult } from "/shell/result.js";
import { t } from "/shell/text.js";
import { Board } from "./board.js";

/** @param {import("/shell/stage.js").Stage<import("./board.js").View>} stage */
export async function mount(stage) {
  const { root, table, manifest, tutorial } = stage;
  const board = new Board();
  const takes = [1, 2, 3].map((count) =>
    button({ label: t("take", { count }), icon: "minus", run: () => table.move(`${count}`) }),
  );
  const undo = button({ label: t("undo"), icon: "undo", run: () => table.move("undo") });
  root.append(
    h("div", { class: "heap-game" }, board.element, h("div", { class: "toolbar" }, takes, undo)),
  );

  /** @param {boolean} isNews */
  function show(isNews) {
    const { id, view, options, outcome, can_undo, moves_made } = table.state;
    board.show(view);
    setSubtitle(formatCategory(options, manifest.grouped_by));
    setEnabled(undo, can_undo);
    if (isNews) announce(t("left", { count: view.orbs }));
    if (!outcome || tutorial.running) return;
    showResult({
      title: t(`result.${outcome.result}`),
      fanfare: isNews ? (outcome.result === "won" ? "won" : "lost") : null,
      figures: [{ label: t("measure.moves_made"), value: `${moves_made}` }],
      actions: [{ label: t("new"), run: () => table.deal({ options }) }],
      replay: id,
    });
  }
  table.on("snapshot", () => show(false));
  table.on("update", () => show(true));

  stage.setMenu(() => {
    const options = { ...table.state.options };
    openDialog({
      title: t("modes"),
      body: manifest.options.map((option) => optionControl(option, options)),
      actions: [{ label: t("play"), look: "primary", run: () => table.deal({ options }) }],
    });
  });

  await table.enter();
  tutorial.offer(() => [
    { say: t("tutorial.goal") },
    {
      say: t("tutorial.take"),
      pointAt: () => [takes[0]],
      until: (signal) => table.next("update", ({ move }) => move.text === "1", signal),
    },
    { say: t("tutorial.end") },
  ]);
}
