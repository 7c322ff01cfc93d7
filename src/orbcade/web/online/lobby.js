// The card shown before and between rounds: who is here, the tally, and Ready.

import { routeUrl, sharedUrl } from "../address.js";
import { boot, manifestOf } from "../boot.js";
import { button } from "../controls.js";
import { confirmFirst } from "../dialog.js";
import { fill, h } from "../dom.js";
import { formatNumber } from "../format.js";
import { icon } from "../icons.js";
import { gamePiece } from "../pieces.js";
import { request } from "../requests.js";
import { reviewActions } from "../reviews.js";
import { navigate } from "../router.js";
import { copyText, shareText } from "../share.js";
import { t, words } from "../text.js";
import { userText, withNames } from "../user-text.js";
import { inviteOffer } from "./invite.js";
import { changedOptions, describePick, queueAddress, ratedPicks } from "./picks.js";
import { openNickname } from "./profile.js";
import { ratingBadge } from "./ratings.js";
import { grouped, say } from "./shared.js";

/** @import { RoomInfo } from "../protocol.js" */

/** @param {RoomInfo} room */
export function isInRatedMatch({ ratings, seat, is_match_over }) {
  return ratings !== null && seat !== null && !is_match_over;
}

/** Until both have come, the match is only called off. @param {RoomInfo} room */
export function losesByLeaving(room) {
  return isInRatedMatch(room) && room.has_begun;
}

/** Resolves to whether the player has left. */
export function confirmResigning() {
  const action = { label: say("leave"), run: () => request("leave") };
  return confirmFirst(say("resign.title"), say("resign.detail"), { ...action, look: "danger" });
}

/** As the fields are drawn: the player's own, or else seat 0, on the right. @param {RoomInfo} room */
function seatsFromLeft({ seat }) {
  return seat === 1 ? [0, 1] : [1, 0];
}

/** @param {RoomInfo} room */
export function tally(room) {
  return seatsFromLeft(room)
    .map((seat) => formatNumber(room.wins[seat]))
    .join(" : ");
}

/**
 * @param {RoomInfo} room
 * @param {number} seat
 */
function seatCard({ players, ratings, seat: ownSeat }, seat) {
  const [player, isOwn] = [players[seat], seat === ownSeat];
  if (!player) {
    const name = h("span", { class: "seat-name soft" }, say("seat.free"));
    return h("div", { class: "seat" }, h("span", { class: "vacancy" }, icon("plus")), name);
  }
  const status = player.ready ? "ready" : player.here ? "unready" : "away";
  return h(
    "div",
    { class: `seat ${status}` },
    gamePiece(seat),
    h(
      "span",
      { class: "seat-name" },
      userText(player.nickname),
      isOwn && h("small", {}, say("you")),
    ),
    ratings
      ? h("span", { class: "chip" }, ratingBadge(ratings[seat]))
      : h("span", { class: "chip" }, player.ready && icon("check"), say(`seat.${status}`)),
  );
}

/** @param {RoomInfo} room */
export function headline(room) {
  const { phase, players, seat, ratings, first_to, is_match_over } = room;
  if (is_match_over && room.match_winner === null) return say("match.off");
  if (phase !== "over" && !is_match_over) {
    if (ratings) return say("seek.found");
    return say(players.includes(null) ? "lobby.waiting" : "lobby.full");
  }
  const winner = is_match_over ? room.match_winner : room.winner;
  if (winner === null) return say("over.draw");
  const what = is_match_over ? "match" : first_to > 0 ? "round" : "over";
  if (seat !== null) return say(`${what}.${seat === winner ? "won" : "lost"}`);
  const name = players[winner]?.nickname;
  return name ? say(`${what}.winner`, { name }) : say("over");
}

/** @param {RoomInfo} room */
function notes(room) {
  const { phase, players, seat, ratings, is_match_over } = room;
  const isCalledOff = is_match_over && room.match_winner === null;
  const isAwaited = phase === "lobby" && players.some((player) => !player?.here);
  return [
    isCalledOff
      ? say("match.off.note")
      : phase === "over" && room.by_forfeit && say("over.forfeit"),
    room.has_handicap && !players.includes(null) && !is_match_over && say("over.handicap"),
    room.is_repeat && !isCalledOff && say("match.repeat"),
    ratings && !is_match_over && say(isAwaited ? "match.awaited" : "match.soon"),
    seat === null && say("watching"),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * The rules that differ from the usual ones.
 * @param {RoomInfo} room
 */
function ruleChips({ game, options, first_to, ratings }) {
  const offered = ratings ? ratedPicks(game) : manifestOf(game).options;
  const changed = changedOptions(offered, options).map((each) =>
    describePick(each, options, words),
  );
  const length = first_to > 0 ? [say("first_to", { count: first_to })] : [];
  return [...length, ...changed].map((text) => h("span", { class: "chip" }, text));
}

/** @param {string} code */
function invitation(code) {
  const link = sharedUrl(`room/${code}`);
  const canShare = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  const send = canShare
    ? button({ label: t("share"), icon: "share", run: () => shareText(link) })
    : button({ label: t("copy.link"), icon: "link", run: () => copyText(link) });
  const words = h(
    "div",
    { class: "stack" },
    h(
      "p",
      {},
      h("span", { class: "soft" }, say("room.code")),
      h("b", { class: "code" }, grouped(code, 3)),
    ),
    send,
  );
  const extra =
    boot.access === "local"
      ? inviteOffer()
      : h("img", {
          class: "qr",
          src: routeUrl(`room/${code}/qr.svg`),
          alt: say("room.picture"),
        });
  return h("div", { class: "invitation" }, words, extra);
}

export class Lobby {
  #room;
  #heading = h("h2", { id: "room-heading" });
  #note = h("p", { class: "soft" });
  #seats = h("div", { class: "seats" });
  #rules = h("div", { class: "row" });
  #replay = h("span", { style: { display: "contents" } });
  #rename = button({ label: say("nickname"), icon: "pencil", look: "quiet", run: openNickname });
  #invitation;
  #go;

  /** @param {RoomInfo} room */
  constructor(room) {
    this.#room = room;
    this.#invitation = invitation(room.code);
    this.#go = button({ label: "", look: "primary", run: () => this.#takeNextStep() });
    const leave = async () => {
      // In a rated match, the router asks first.
      if (!losesByLeaving(this.#room)) await request("leave");
      navigate("room");
    };
    const others = [
      this.#rename,
      this.#replay,
      button({ label: say("leave"), icon: "close", look: "quiet", run: leave }),
    ];
    this.element = h(
      "section",
      { class: "room-card lobby", "aria-labelledby": "room-heading" },
      h("div", { class: "stack" }, this.#heading, this.#note, this.#seats, this.#rules),
      h("div", { class: "stack" }, this.#invitation, this.#go, h("div", { class: "row" }, others)),
    );
  }

  get #own() {
    const { seat, players } = this.#room;
    return seat === null ? null : players[seat];
  }

  focus() {
    if (!this.#go.hidden) this.#go.focus({ preventScroll: true });
  }

  /** @param {RoomInfo} room */
  show(room) {
    this.#room = room;
    const { phase, players, seat, spectators, replay } = room;
    const hasFreeSeat = players.includes(null);
    const names = players.flatMap((player) => player?.nickname ?? []);
    fill(this.#heading, withNames(headline(room), names));
    this.#note.textContent = notes(room);
    const [left, right] = seatsFromLeft(room).map((at) => seatCard(room, at));
    fill(
      this.#seats,
      left,
      h("p", { class: "tally display" }, phase === "over" ? tally(room) : say("versus")),
      right,
    );
    const audience = spectators > 0 && say("spectators", { count: spectators });
    fill(
      this.#rules,
      ruleChips(room),
      audience && h("span", { class: "chip" }, icon("eye"), audience),
    );
    this.#invitation.hidden = !hasFreeSeat;
    const wasHidden = this.#go.hidden;
    this.#go.hidden = seat === null ? !hasFreeSeat : isInRatedMatch(room);
    if (wasHidden && room.ratings && this.element.isConnected) this.focus();
    this.element.classList.toggle("onlooker", this.#go.hidden);
    this.#go.classList.toggle("primary", !this.#own?.ready);
    fill(this.#go, say(this.#nextStep()));
    /** @type {import("../controls.js").Action} */
    const watch = { label: t("replay"), icon: "film", to: `replay/${replay}` };
    const actions = replay ? [...reviewActions(room.game, replay, room.rounds), watch] : [];
    const links = actions.map((action) => button({ ...action, look: "quiet" }));
    // The next round starts by itself, too soon for either.
    this.#rename.hidden = isInRatedMatch(room);
    fill(this.#replay, !isInRatedMatch(room) && links);
  }

  #nextStep() {
    if (!this.#own) return "seat.take";
    const { phase, ratings, first_to, is_match_over } = this.#room;
    if (ratings) return "anyone.again";
    if (this.#own.ready) return "ready.undo";
    if (phase !== "over") return "ready";
    return first_to > 0 && !is_match_over ? "round.next" : "rematch";
  }

  #takeNextStep() {
    if (!this.#own) return request("takeseat");
    if (this.#room.ratings) return navigate(queueAddress(this.#room.game, this.#room.options));
    return request("ready", { ready: !this.#own.ready });
  }
}
