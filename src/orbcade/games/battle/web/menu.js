// The Modes dialog.

import { button, field, menu, segments } from "shell/controls.js";
import { openDialog } from "shell/dialog.js";
import { h } from "shell/dom.js";
import { formatOption } from "shell/format.js";
import { linkTo } from "shell/links.js";
import { report, toast } from "shell/notices.js";
import { copyText } from "shell/share.js";
import { t } from "shell/text.js";
import { openDaily } from "./daily.js";
import { playMode, restartAtPace, startGame } from "./deals.js";
import { nextPace, PACES, pickPace } from "./pace.js";

/** @import { BattleSession } from "./types.js" */

/**
 * @param {string} name
 * @param {string[]} values
 * @param {string} chosen
 * @param {(value: string) => unknown} onChange
 */
function pick(name, values, chosen, onChange) {
  const choices = values.map((value) => ({ value, label: formatOption(name, value) }));
  return segments(t(`option.${name}`), choices, chosen, onChange);
}

/**
 * A run that has not begun takes the new pace at once. One under way keeps its own.
 * @param {BattleSession} session
 * @param {string} pace
 */
async function changePace(session, pace) {
  const run =
    session.isOpen && !session.state.practice && !session.state.outcome ? session.state : null;
  if (run && run.view.moves === 0 && !(run.counted && run.turn > 0))
    return restartAtPace(session, pace);
  if (run && run.options.pace !== pace) toast(t("pace.next_run"));
  await pickPace(session, pace);
}

/** @param {BattleSession} session */
export function openMenu(session) {
  /** @param {string} mode */
  const play = (mode) => () => playMode(session, mode);
  /** @param {(session: BattleSession) => unknown} open */
  const instead = (open) => () => {
    dialog.close();
    return open(session);
  };
  const dialog = openDialog({
    title: t("modes"),
    body: [
      pick("pace", PACES, nextPace(session), (pace) => changePace(session, pace).catch(report)),
      menu([
        { label: t("daily"), note: t("menu.daily"), icon: "calendar", run: instead(openDaily) },
        { label: t("free_play"), note: t("menu.free"), icon: "shuffle", run: play("run") },
        {
          label: t("option.mode.gauntlet"),
          note: t("menu.gauntlet"),
          icon: "infinity",
          run: play("gauntlet"),
        },
        { label: t("trainer"), note: t("menu.trainer"), icon: "bolt", to: "trainer" },
        { label: t("seed.title"), note: t("menu.seed"), icon: "link", run: instead(openSeed) },
        { label: t("practice"), note: t("menu.practice"), icon: "flask", to: "battle/practice" },
        { label: t("numbers"), icon: "book", to: "battle/rules" },
      ]),
    ],
  });
}

/** @param {BattleSession} session */
function openSeed(session) {
  const game = session.isOpen ? session.state : null;
  let mode = `${game?.options.mode ?? "run"}`;
  const seed = h("input", { type: "text", autocomplete: "off", autocapitalize: "off" });
  const go = button({
    label: t("play"),
    look: "primary",
    run: () => startGame(session, { options: { mode }, seed: seed.value }),
  });
  seed.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && !event.isComposing && go.click(),
  );
  openDialog({
    title: t("seed.title"),
    body: [
      game && h("p", { class: "seed" }, t("seed.current", { seed: game.seed })),
      game &&
        button({
          label: t("copy.link"),
          icon: "link",
          run: () => copyText(linkTo("battle", game)),
        }),
      field(t("seed.field"), seed),
      pick("mode", ["run", "gauntlet"], mode, (picked) => {
        mode = picked;
      }),
      go,
    ],
  });
}
