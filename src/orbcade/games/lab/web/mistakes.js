// lab/mistakes: puzzles from the reviews of the player's own duels, the latest first.

import { hrefOf } from "shell/address.js";
import { button } from "shell/controls.js";
import { h } from "shell/dom.js";
import { formatMoment } from "shell/format.js";
import { icon } from "shell/icons.js";
import { scrollingPage, setSubtitle } from "shell/layout.js";
import { optionsAddress } from "shell/links.js";
import { request } from "shell/requests.js";
import { sectionsFromLast } from "shell/reviews.js";
import { recall, remember, THIS_VISIT_ONLY } from "shell/screen-state.js";
import { useStyle } from "shell/styles.js";
import { explain, t } from "shell/text.js";
import { fieldPicture, pairPicture } from "./pictures.js";
import { withRules } from "./wording.js";

/**
 * @import { MistakeView, PuzzleView, SectionReview } from "../../duel/web/protocol.js"
 * @import { LabSession } from "./types.js"
 */

const GAMES_A_REQUEST = 12;
/** Each takes a search, so the player asks for more. */
const ROUNDS_AT_A_TIME = 4;

async function* reviewedRounds() {
  /** @type {import("shell/protocol.js").HistoryPage["next"]} */
  let before = null;
  do {
    /** @type {import("shell/protocol.js").HistoryPage} */
    const page = await request("history", { game: "duel", before, limit: GAMES_A_REQUEST });
    for (const { id, settings } of page.games) {
      if (settings.mode !== "watch") yield* sectionsFromLast(id);
    }
    before = page.next;
  } while (before);
}

/**
 * @param {LabSession} session @param {MistakeView} mistake @param {PuzzleView} puzzle
 * @param {string} note
 */
async function puzzleCard(session, { field }, { link, chain, pairs }, note) {
  const wins = await session.results({ where: { puzzle: link }, result: "won", limit: 1 });
  const href = hrefOf(optionsAddress("lab", { seed: "review", puzzle: link }));
  const words = h(
    "span",
    { class: "about" },
    h("b", {}, t("goal.chain", { count: chain })),
    h("span", { class: "row" }, pairs.map(pairPicture)),
    h("small", { class: "soft" }, note),
    wins.length > 0 && h("span", { class: "solved" }, icon("check"), t("mistakes.solved")),
  );
  return h("li", {}, h("a", { class: "panel", href }, fieldPicture(field), words));
}

/** @param {import("./types.js").LabScreen} screen */
export async function mount({ session }) {
  await useStyle("games/lab/mistakes.css");
  setSubtitle(t("section.mistakes"));
  const list = h("ul", { class: "lab-mistakes" });
  const status = h("p", { class: "soft", role: "status" });
  const older = button({
    label: t("stats.older"),
    icon: "down",
    run: () => load(ROUNDS_AT_A_TIME),
  });
  const duel = button({ label: t("mistakes.duel"), icon: "play", look: "primary", to: "duel" });
  scrollingPage().append(
    h("h2", {}, t("section.mistakes")),
    h("p", { class: "soft" }, t("mistakes.about")),
    list,
    status,
    h("div", { class: "row" }, older, duel),
  );
  const rounds = reviewedRounds();
  const listed = new Set();
  let roundsRead = 0;

  /** @returns {Promise<boolean>} Whether there was a round left to read. */
  async function addRound() {
    const { value } = await rounds.next();
    if (!value) return false;
    const { seats, rules } = /** @type {SectionReview} */ (value.review);
    const note = withRules(formatMoment(value.summary.touched_at), rules);
    const own = seats.filter(({ seat }) => seat === (value.summary.seat ?? seat));
    for (const mistake of own.flatMap(({ costliest }) => costliest)) {
      if (!mistake.puzzle || listed.has(mistake.puzzle.link)) continue;
      listed.add(mistake.puzzle.link);
      list.append(await puzzleCard(session, mistake, mistake.puzzle, note));
    }
    roundsRead++;
    return true;
  }

  /** @param {number} count */
  async function load(count) {
    status.textContent = t("mistakes.working");
    try {
      let hasMore = true;
      for (let read = 0; hasMore && read < count; read++) hasMore = await addRound();
      older.hidden = !hasMore;
      status.textContent = listed.size > 0 ? "" : t("mistakes.none");
      duel.hidden = listed.size > 0;
    } catch (error) {
      older.hidden = true;
      status.textContent = explain(error);
    }
  }

  older.hidden = duel.hidden = true;
  load(Math.max(recall("rounds") ?? 0, ROUNDS_AT_A_TIME));
  remember("rounds", () => roundsRead, THIS_VISIT_ONLY);
}
