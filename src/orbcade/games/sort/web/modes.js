// The Modes dialog: the journey, the daily, free play, unfinished levels and the solver.

import { button, menu, optionControl } from "shell/controls.js";
import { closeDialogs, openDialog } from "shell/dialog.js";
import { h } from "shell/dom.js";
import { formatClock } from "shell/format.js";
import { rankingAction } from "shell/ranking.js";
import { copyText } from "shell/share.js";
import { t } from "shell/text.js";
import { freeOptions, journeyStars, linkOf, nameOf } from "./deals.js";
import { openJourney } from "./journey.js";
import { formatLevel } from "./level.js";

/**
 * @import { Action } from "shell/controls.js"
 * @import { Deal } from "shell/links.js"
 * @import { SortScreen, SortSession } from "./level.js"
 */

const UNFINISHED_SHOWN = 6;

/**
 * @param {SortSession} session
 * @param {Deal} deal
 */
async function play(session, deal) {
  await session.deal(deal);
  closeDialogs();
}

/** @param {SortScreen} screen */
export async function openModes({ session, manifest }) {
  const [journey, daily, unfinished] = await Promise.all([
    journeyStars(session),
    session.daily(),
    session.results({ result: "open", limit: UNFINISHED_SHOWN + 1 }),
  ]);
  const game = session.state;
  const options = freeOptions();
  const prepare = () => session.prepare({ options });
  const pickers = manifest.options
    .filter(({ name }) => name in options)
    .map((option) => optionControl(option, options, prepare));
  prepare();

  const isDone = daily.attempts.some((at) => at.daily === daily.today && at.counted && at.result);
  const dailyNote = isDone
    ? t("daily.done", { time: formatClock(daily.ends_in_ms) })
    : t("daily.note");
  const streak = daily.streak > 0 ? ` · ${t("streak", { count: daily.streak })}` : "";
  /** @type {Action[]} */
  const ways = [
    {
      label: t("journey"),
      note: t("journey.level", { number: journey.next }),
      icon: "flag",
      run: () => openJourney(session, journey),
    },
    {
      label: t("daily"),
      note: dailyNote + streak,
      icon: "calendar",
      run: () => play(session, { daily: "today" }),
    },
  ];
  const ranking = rankingAction("sort", daily.today);
  if (ranking) ways.push(ranking);
  /** @type {Action[]} */
  const resumable = unfinished
    .filter(({ id }) => id !== game.id)
    .slice(0, UNFINISHED_SHOWN)
    .map((saved) => ({
      label: nameOf(saved),
      note: `${t("measure.time_ms")} ${formatClock(saved.clock_ms)}`,
      icon: "clock",
      run: () => session.open(saved.id).then(closeDialogs),
    }));
  const start = button({
    label: t("free.play"),
    icon: "play",
    look: "primary",
    run: () => play(session, { options }),
  });
  openDialog({
    title: t("modes"),
    body: [
      menu(ways),
      h("section", { class: "stack" }, h("h3", {}, t("free")), pickers, start),
      resumable.length > 0 &&
        h("section", { class: "stack" }, h("h3", {}, t("unfinished")), menu(resumable)),
      menu([
        { label: t("solver"), note: t("solver.note"), icon: "flask", to: "sort/solver" },
        { label: t("link.copy"), icon: "link", run: () => copyText(linkOf(game)) },
        { label: t("level.copy"), icon: "copy", run: () => copyText(formatLevel(game.view.tubes)) },
      ]),
    ],
  });
}
