// match/GAME: waiting in the queue for a rated match.

import { boot } from "../boot.js";
import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { formatClock } from "../format.js";
import { loadGame } from "../game-screen.js";
import { scrollingPage, setAccent, setTitle, showMissingPage } from "../layout.js";
import { wait } from "../lifetime.js";
import { dealInLink, optionsAddress } from "../links.js";
import { announce } from "../notices.js";
import { gamePiece } from "../pieces.js";
import { request } from "../requests.js";
import { redirect } from "../router.js";
import { chime } from "../sound.js";
import { explain, wordsOf } from "../text.js";
import { describePick, ratedPicks } from "./picks.js";
import { openNickname } from "./profile.js";
import { ownRating } from "./ratings.js";
import { isPassing, loadOnlineStyleAndWords, say } from "./shared.js";

/**
 * @import { Settings } from "../boot.js"
 * @import { SeekStatus } from "../protocol.js"
 */

const ASK_EVERY_MS = 900;
/** Two pages that ask at the same moment pass each other by, so they must not stay in step. */
const JITTER_MS = 200;

class SearchCard {
  #game;
  #heading = h("h2", {}, say("seek"));
  #timer = h("p", { class: "seek-timer display", role: "timer" }, formatClock(0));
  #note = h("p", { class: "soft" }, say("anyone.note"));
  #rating = h("p", { class: "soft" });
  #offer = h("div", { class: "stack bot-offer", hidden: true });

  /** @param {string} game @param {string[]} picks In words. */
  constructor(game, picks) {
    this.#game = game;
    const orbs = h("div", { class: "seek-orbs" }, gamePiece(0), gamePiece(1));
    this.element = h(
      "section",
      { class: "room-card seeking" },
      orbs,
      this.#heading,
      this.#timer,
      this.#note,
      picks.map((text) => h("p", {}, h("span", { class: "chip" }, text))),
      this.#rating,
      this.#offer,
      h(
        "div",
        { class: "row" },
        button({ label: say("nickname"), icon: "pencil", look: "quiet", run: openNickname }),
        button({
          label: say("seek.stop"),
          icon: "close",
          look: "quiet",
          run: () => redirect("room"),
        }),
      ),
    );
  }

  /** @param {SeekStatus} status */
  show({ waited_ms, rating, bot }) {
    this.#timer.textContent = formatClock(waited_ms);
    this.#rating.textContent = ownRating(rating);
    if (!bot || !this.#offer.hidden) return;
    const run = () => redirect(optionsAddress(this.#game, bot));
    const play = button({ label: say("bot.play"), icon: "play", look: "primary", run });
    fill(this.#offer, h("p", {}, say("bot.offer")), play);
    this.#offer.hidden = false;
    announce(say("bot.offer"));
  }

  /** @param {string} heading @param {string} [note] */
  end(heading, note = "") {
    this.element.classList.remove("seeking");
    this.#heading.textContent = heading;
    this.#note.textContent = note;
    this.#timer.textContent = "";
    this.#offer.hidden = true;
    setTitle(heading);
    announce(`${heading} ${note}`);
  }
}

/** @param {string} game @param {Settings} options @param {SearchCard} card */
async function search(game, options, card) {
  for (;;) {
    try {
      const status = await request("seek", { game, options });
      if (status.room) return enter(status.room, card);
      card.show(status);
    } catch (error) {
      if (!isPassing(error)) return card.end(say("seek.failed"), explain(error));
    }
    await wait(ASK_EVERY_MS + Math.random() * JITTER_MS);
  }
}

/** @param {string} code @param {SearchCard} card */
function enter(code, card) {
  card.end(say("seek.found"));
  chime(4);
  redirect(`room/${code}`);
}

/** @param {import("../router.js").Route} route */
export async function mount({ part, query }) {
  const manifest = boot.games.find(({ name, rooms }) => rooms?.rated && (!part || name === part));
  if (!manifest) return showMissingPage();
  const game = manifest.name;
  const [gameWords] = await Promise.all([
    wordsOf(`games/${game}`),
    loadOnlineStyleAndWords(),
    loadGame(game, "view"),
  ]);
  const offered = ratedPicks(game);
  const options = dealInLink({ ...manifest, options: offered }, query)?.options ?? {};
  const picks = offered.map((option) => describePick(option, options, gameWords));
  setTitle(say("anyone"));
  setAccent(manifest.hue);
  const [page, card] = [scrollingPage(), new SearchCard(game, picks)];
  page.classList.add("seek-page");
  page.append(card.element);
  search(game, options, card);
}
