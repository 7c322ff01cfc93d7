// The Modes dialog: the journey, the daily, free play, the collection and the solver.

import { button, menu } from "shell/controls.js";
import { closeDialogs, openDialog } from "shell/dialog.js";
import { fill, h } from "shell/dom.js";
import { formatClock } from "shell/format.js";
import { followMidnight } from "shell/midnight.js";
import { rankingAction } from "shell/ranking.js";
import { request } from "shell/requests.js";
import { copyText } from "shell/share.js";
import { t } from "shell/text.js";
import { freeOptions, journeyProgress, linkOf, nameOf, unfinishedFreeLevel } from "./deals.js";
import { freePlayPickers } from "./free-play.js";
import { openCollection } from "./journey/collection.js";
import { openMap } from "./journey/map.js";
import { formatLevel } from "./level.js";

/**
 * @import { Action } from "shell/controls.js"
 * @import { Deal } from "shell/links.js"
 * @import { SortScreen, SortSession } from "./level.js"
 */

/**
 * @param {SortSession} session
 * @param {Deal} deal
 */
async function play(session, deal) {
  await session.deal(deal);
  closeDialogs();
}

/**
 * The journey and the daily. The daily's button names its day, so it is drawn again at midnight.
 * @param {SortSession} session
 * @param {HTMLElement} host
 * @param {Action} journey
 */
async function showWays(session, host, journey) {
  const { today, ends_in_ms, games } = await request("overview");
  const { status, streak } = games.sort.daily ?? { status: "new", streak: 0 };
  const notes = { new: "daily.note", begun: "continue", done: "daily.done" };
  const note = t(notes[status], { time: formatClock(ends_in_ms) });
  /** @type {Action} */
  const daily = {
    label: t("daily"),
    note: streak > 0 ? `${note} · ${t("streak", { count: streak })}` : note,
    icon: "calendar",
    run: () => play(session, { daily: today }),
  };
  const ranking = rankingAction("sort", today);
  fill(host, menu(ranking ? [journey, daily, ranking] : [journey, daily]));
  const stop = followMidnight(
    () => session.daily(),
    { today, ends_in_ms },
    () => {
      stop();
      return host.isConnected && showWays(session, host, journey);
    },
  );
}

/** @param {SortScreen} screen */
export async function openModes({ session, manifest }) {
  const [journey, unfinished] = await Promise.all([
    journeyProgress(),
    unfinishedFreeLevel(session),
  ]);
  const ways = h("div");
  await showWays(session, ways, {
    label: t("journey"),
    note: t("journey.level", { number: journey.next }),
    icon: "flag",
    run: () => openMap(session),
  });
  const game = session.state;
  const options = freeOptions();
  const prepare = () => session.prepare({ options });
  const pickers = freePlayPickers(manifest, options, prepare);
  prepare();

  const resume =
    unfinished &&
    menu([
      {
        label: t("continue"),
        note: nameOf(unfinished),
        icon: "clock",
        run: () => session.open(unfinished.id).then(closeDialogs),
      },
    ]);
  const start = button({
    label: t("free.play"),
    icon: "play",
    look: "primary",
    run: () => play(session, { options }),
  });
  openDialog({
    title: t("modes"),
    body: [
      ways,
      h(
        "section",
        { class: "stack" },
        h("h3", {}, t("free")),
        resume,
        pickers,
        h("div", { class: "stack free-start" }, start),
      ),
      menu([
        {
          label: t("collection"),
          note: t("collection.stars", { count: journey.stars }),
          icon: "star",
          run: () => openCollection(journey),
        },
        { label: t("solver"), note: t("solver.note"), icon: "flask", to: "sort/solver" },
        { label: t("link.copy"), icon: "link", run: () => copyText(linkOf(game)) },
        { label: t("level.copy"), icon: "copy", run: () => copyText(formatLevel(game.view.tubes)) },
      ]),
    ],
  });
}
