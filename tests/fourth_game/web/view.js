import { button, optionControl, setEnabled } from "shell/controls.js";
import { openDialog } from "shell/dialog.js";
import { h } from "shell/dom.js";
import { formatCategory } from "shell/format.js";
import { setSubtitle } from "shell/layout.js";
import { announce } from "shell/notices.js";
import { showResult } from "shell/result.js";
import { t } from "shell/text.js";
import { Board } from "./board.js";

/** @param {import("shell/game-screen.js").GameScreen<import("./protocol.js").GameTypes>} screen */
export async function mount(screen) {
  const { root, session, manifest, tutorial } = screen;
  const board = new Board();
  const takes = [1, 2, 3].map((count) =>
    button({ label: t("take", { count }), icon: "minus", run: () => session.move(`${count}`) }),
  );
  const undo = button({ label: t("undo"), icon: "undo", run: () => session.move("undo") });
  root.append(
    h("div", { class: "heap-game" }, board.element, h("div", { class: "toolbar" }, takes, undo)),
  );

  /** @param {boolean} isNews */
  function show(isNews) {
    const { id, view, options, outcome, can_undo, moves_made } = session.state;
    board.show(view);
    setSubtitle(formatCategory(options, manifest.grouped_by));
    setEnabled(undo, can_undo);
    if (isNews) announce(t("left", { count: view.orbs }));
    if (!outcome || tutorial.running) return;
    showResult({
      title: t(`result.${outcome.result}`),
      fanfare: isNews ? (outcome.result === "won" ? "won" : "lost") : null,
      figures: [{ label: t("measure.moves_made"), value: `${moves_made}` }],
      actions: [{ label: t("new"), run: () => session.deal({ options }) }],
      replay: id,
    });
  }
  session.on("snapshot", () => show(false));
  session.on("update", () => show(true));

  screen.setMenu(() => {
    const options = { ...session.state.options };
    openDialog({
      title: t("modes"),
      body: manifest.options.map((option) => optionControl(option, options)),
      actions: [{ label: t("play"), look: "primary", run: () => session.deal({ options }) }],
    });
  });

  await screen.enter();
  tutorial.offer(() => [
    { say: t("tutorial.goal") },
    {
      say: t("tutorial.take"),
      pointAt: () => [takes[0]],
      until: (signal) => session.next("update", ({ move }) => move.text === "1", signal),
    },
    { say: t("tutorial.end") },
  ]);
}
