// Starting games, from the board or from another of Orb Battle's pages.

import { closeDialogs, openDialog } from "shell/dialog.js";
import { h } from "shell/dom.js";
import { formatOption } from "shell/format.js";
import { toast } from "shell/notices.js";
import { navigate } from "shell/router.js";
import { t } from "shell/text.js";
import { nextPace, pickPace } from "./pace.js";

/**
 * @import { Deal } from "shell/links.js"
 * @import { BattleSession, BattleSnapshot } from "./types.js"
 */

/**
 * Deal at the next run's pace, unless the deal names one.
 * @param {BattleSession} session
 * @param {Deal} deal
 */
export async function startGame(session, deal) {
  const options = { pace: nextPace(session), ...deal.options };
  const game = await goToBoard(session, () => session.deal({ ...deal, options }));
  if (game.options.pace !== options.pace) toast(t("daily.pace_is_set"));
}

/**
 * Start a run of this mode, or if the player has one under way, ask which they mean.
 * @param {BattleSession} session
 * @param {string} mode
 */
export async function playMode(session, mode) {
  const start = () => startGame(session, { options: { mode } });
  const begun = await session.results({ where: { mode }, result: "open" });
  const run = begun.find(({ daily }) => !daily);
  if (!run) return start();
  const progress = [
    t("unfinished.moves", { count: run.turn }),
    formatOption("pace", run.options.pace),
  ];
  const resume = () => goToBoard(session, () => session.open(run.id));
  openDialog({
    title: t(`unfinished.${mode}`),
    body: [h("p", {}, progress.join(" · ")), h("p", { class: "soft" }, t("unfinished.kept"))],
    actions: [
      { label: t("continue"), icon: "play", look: "primary", run: resume },
      { label: t("unfinished.new_run"), icon: "shuffle", run: start },
    ],
  });
}

/**
 * @param {BattleSession} session
 * @param {() => Promise<BattleSnapshot>} open
 */
async function goToBoard(session, open) {
  const left = session.isOpen ? session.state : null;
  const game = await open();
  closeDialogs();
  if (!left) navigate(`battle?game=${game.id}`);
  else if (left.counted && !left.outcome && !game.daily) toast(t("daily.left"));
  return game;
}

/**
 * Start the open run again from its first board, at a pace that later runs keep.
 * @param {BattleSession} session
 * @param {string} pace
 */
export async function restartAtPace(session, pace) {
  const { seed, daily, options } = session.state;
  await pickPace(session, pace);
  await session.deal({ options: { mode: options.mode, pace }, ...(daily ? { daily } : { seed }) });
}
