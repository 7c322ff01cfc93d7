// duel/review?id=ID&section=1: a round's accuracy, its graph and its costliest placements.
// A room's rounds are games of their own, so `rounds=ID,ID` names all those of a match.

import { ballElement } from "games/chains/field/balls.js";
import { button, segments, setEnabled } from "shell/controls.js";
import { fill, h } from "shell/dom.js";
import { formatNumber, formatPercent } from "shell/format.js";
import { describeMode, joinParts } from "shell/game-info.js";
import { replaceAddress } from "shell/history.js";
import {
  headerButton,
  scrollingPage,
  setPageActions,
  setSubtitle,
  showMissingPage,
} from "shell/layout.js";
import { wait } from "shell/lifetime.js";
import { motionIsReduced } from "shell/motion.js";
import { announce } from "shell/notices.js";
import { noticePiece } from "shell/pieces.js";
import { reviewAddress, reviewedSection } from "shell/reviews.js";
import { recall, remember, THIS_VISIT_ONLY } from "shell/screen-state.js";
import { useStyle } from "shell/styles.js";
import { explain, t } from "shell/text.js";
import { occupant } from "../board/board.js";
import { portrait } from "../board/characters.js";
import { roundGraph } from "./graph.js";
import { mistakeCard } from "./mistake-card.js";

/**
 * @import { ReviewedSection } from "shell/protocol.js"
 * @import { GameSettings, SeatReviewView, SectionReview } from "../protocol.js"
 * @typedef {Omit<ReviewedSection, "review" | "settings">
 *   & {review: SectionReview, settings: GameSettings}} Section
 */

const VERDICTS = ["good", "inaccuracy", "mistake", "blunder"];

/** @param {SeatReviewView} judged @param {ReturnType<typeof occupant>} player */
function accuracyPanel({ accuracy, counts }, { character, name }) {
  const figure = [h("b", {}, formatPercent(accuracy / 100)), h("small", {}, t("review.accuracy"))];
  const rows = VERDICTS.map((verdict) =>
    h(
      "div",
      {},
      h("dt", {}, h("i", { class: `duel-verdict ${verdict}` }), t(`review.count.${verdict}`)),
      h("dd", {}, formatNumber(counts[verdict])),
    ),
  );
  return h(
    "section",
    { class: "duel-accuracy panel" },
    h("h2", {}, portrait(character), h("span", {}, name)),
    h("p", { class: "dial", style: { "--share": accuracy / 100 } }, figure),
    h("dl", {}, rows),
  );
}

/**
 * The game's own screen has the next round, the next rated match or "Play again".
 * @param {Section} reviewed @param {SeatReviewView} judged
 */
function waysOn({ summary: { id, kind, seat } }, { costliest }) {
  // Only a room's round has a seat, and it cannot be opened outside its room.
  const hasScreen = kind === "played" && seat === null;
  const [label, to] = hasScreen ? [t("review.to_game"), `duel?game=${id}`] : [t("play"), "duel"];
  return h(
    "p",
    { class: "row ways-on" },
    button({ label, icon: "play", to }),
    costliest.some(({ puzzle }) => puzzle) &&
      button({ label: t("review.puzzles"), icon: "flask", to: "lab/mistakes" }),
  );
}

/**
 * @param {string} id
 * @param {number} [number] By default, the last section in which the player placed a pair.
 * @param {number} [at] A time in that section or a later one, since a long round has several.
 */
async function findSection(id, number, at = 0) {
  /** @param {number} [which] */
  const load = async (which) => /** @type {Section} */ (await reviewedSection(id, which));
  let found = await load(number);
  if (number === undefined && found.review.seats.length === 0 && found.section > 0) {
    return load(found.section - 1);
  }
  while (found.review.ended_at < at && found.section < found.sections - 1) {
    found = await load(found.section + 1);
  }
  return found;
}

class ReviewPage {
  #id;
  #rounds;
  /** @type {number | undefined} The section that was last asked for. */
  #wanted;
  #sections = 1;
  /** @type {number | null} */
  #seat = recall("seat");
  #title = h("h2");
  #earlier = this.#pageButton(-1);
  #later = this.#pageButton(1);
  #pager = h("div", { class: "pager", hidden: true }, this.#earlier, this.#title, this.#later);
  #seats = h("div", { class: "seats" });
  #body = h("div", { class: "body" });

  /** @param {string} id @param {string[]} rounds */
  constructor(id, rounds) {
    this.#id = id;
    this.#rounds = rounds.includes(id) ? rounds : [id];
    const page = scrollingPage();
    page.classList.add("duel-review");
    page.append(h("div", { class: "choices" }, this.#pager, this.#seats), this.#body);
    remember("seat", () => this.#seat, THIS_VISIT_ONLY);
  }

  /** @param {number} [number] @param {number} [at] Both as `findSection` takes them. */
  async open(number, at) {
    const id = this.#id;
    this.#wanted = number;
    const isWanted = () => id === this.#id && number === this.#wanted;
    setPageActions([
      headerButton({ label: t("play"), icon: "modes", to: "duel" }),
      headerButton({ label: t("replay"), icon: "film", to: `replay/${id}` }),
    ]);
    const orbs = [..."PGY"].map(ballElement);
    const waiting = h("div", { class: "waiting" }, orbs);
    this.#notice(waiting, h("p", { role: "status" }, t("review.working")));
    try {
      const section = await findSection(id, number, at);
      if (isWanted()) this.#show(section);
    } catch (error) {
      if (!isWanted()) return;
      const play = button({ label: t("play"), icon: "play", look: "primary", to: "duel" });
      this.#notice(noticePiece(), h("p", { role: "alert" }, explain(error)), play);
    }
  }

  /** @param {number} step */
  #pageButton(step) {
    return button({
      label: t(step < 0 ? "review.earlier" : "review.later"),
      icon: step < 0 ? "left" : "right",
      iconOnly: true,
      run: () => this.#turnPage(step),
    });
  }

  /** Past a game's first or last section comes the match's next round. @param {number} step */
  #turnPage(step) {
    const section = (this.#wanted ?? 0) + step;
    if (section >= 0 && section < this.#sections) return this.open(section);
    const id = this.#rounds[this.#rounds.indexOf(this.#id) + step];
    if (!id) return;
    [this.#id, this.#sections] = [id, 1];
    return this.open(step < 0 ? undefined : 0);
  }

  /** @param {...Element} parts */
  #notice(...parts) {
    fill(this.#body, h("div", { class: "notice-page" }, parts));
  }

  /** @param {Section} reviewed */
  #show(reviewed) {
    const { summary, settings, section, sections, review } = reviewed;
    [this.#wanted, this.#sections] = [section, sections];
    replaceAddress(reviewAddress("duel", this.#id, section, this.#rounds));
    setSubtitle(joinParts([t("review"), describeMode(summary)]), summary.names.length > 0);
    const roundsBefore = this.#rounds.indexOf(this.#id);
    const round = { round: roundsBefore + review.round };
    this.#title.textContent = t(review.is_from_start ? "review.round" : "review.round_on", round);
    this.#pager.hidden = sections === 1 && this.#rounds.length === 1;
    setEnabled(this.#earlier, section > 0 || roundsBefore > 0);
    setEnabled(this.#later, section < sections - 1 || this.#id !== this.#rounds.at(-1));

    const players = review.graph.map((_, seat) =>
      occupant(seat, settings, review.level, summary.names),
    );
    const choices = review.seats.map(({ seat }) => ({ value: seat, label: players[seat].name }));
    /** @param {number | null} seat */
    const pick = (seat) => {
      const judged = review.seats.find((each) => each.seat === seat) ?? review.seats[0];
      if (!judged) return this.#notice(noticePiece(), h("p", {}, t("review.empty")));
      this.#seat = judged.seat;
      this.#showSeat(reviewed, judged, players);
    };
    pick(this.#seat ?? summary.seat);
    const picker =
      choices.length > 1 && segments(t("review.whose"), choices, this.#seat ?? 0, pick);
    fill(this.#seats, picker);
  }

  /**
   * @param {Section} reviewed @param {SeatReviewView} judged
   * @param {ReturnType<typeof occupant>[]} players
   */
  #showSeat(reviewed, judged, players) {
    const { review, section } = reviewed;
    const address = reviewAddress("duel", this.#id, section, this.#rounds);
    const source = { id: this.#id, address };
    const cards = judged.costliest.map((each, place) => mistakeCard(each, place, review, source));
    const behavior = motionIsReduced() ? "auto" : "smooth";
    const names = players.map(({ name }) => name);
    fill(
      this.#body,
      accuracyPanel(judged, players[judged.seat]),
      roundGraph(review, judged, names, (place) => cards[place].scrollIntoView({ behavior })),
      h("h2", {}, t(cards.length > 0 ? "review.costliest" : "review.flawless")),
      cards.length > 0 && h("ol", { class: "cards" }, cards),
      waysOn(reviewed, judged),
      h("p", { class: "soft about" }, t("review.about")),
    );
    announce(`${t("review.accuracy")}: ${formatPercent(judged.accuracy / 100)}`);
  }
}

/** @param {import("../types.js").DuelScreen} screen */
export async function mount({ query }) {
  const id = query.get("id");
  if (!id) return showMissingPage();
  await useStyle("games/duel/review/style.css");
  setSubtitle(t("review"));
  const rounds = query.get("rounds")?.split(",") ?? [];
  const linked = Number(query.get("section"));
  const number = linked >= 1 ? Math.floor(linked) - 1 : undefined;
  const opening = new ReviewPage(id, rounds).open(number, Number(query.get("at")));
  // A review that is at hand is drawn before the router puts the scroll back.
  await Promise.race([opening, wait(0)]);
}
