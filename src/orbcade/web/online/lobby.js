// The card shown before and between rounds: who is here, the tally, and Ready.

import { resourceUrl, sharedUrl } from "../address.js";
import { boot, manifestOf } from "../boot.js";
import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { formatNumber, formatOption } from "../format.js";
import { icon } from "../icons.js";
import { request } from "../requests.js";
import { navigate } from "../router.js";
import { copyText, shareText } from "../share.js";
import { t } from "../text.js";
import { openNickname } from "./profile.js";
import { grouped, onlyLocal, say, seatOrb } from "./shared.js";

/** @import { RoomInfo, RoomPlayerInfo } from "../protocol.js" */

/**
 * @param {RoomPlayerInfo | null} player
 * @param {number} seat
 * @param {boolean} isOwn
 */
function seatCard(player, seat, isOwn) {
  if (!player) {
    const name = h("span", { class: "seat-name soft" }, say("seat.free"));
    return h("div", { class: "seat" }, h("span", { class: "vacancy" }, icon("plus")), name);
  }
  const status = player.ready ? "ready" : player.here ? "unready" : "away";
  return h(
    "div",
    { class: `seat ${status}` },
    seatOrb(seat),
    h(
      "span",
      { class: "seat-name" },
      h("bdi", {}, player.nickname),
      isOwn && h("small", {}, say("you")),
    ),
    h("span", { class: "chip" }, player.ready && icon("check"), say(`seat.${status}`)),
  );
}

/** @param {RoomInfo} room */
export function headline({ phase, players, seat, winner }) {
  if (phase !== "over") return say(players.includes(null) ? "lobby.waiting" : "lobby.full");
  if (winner === null) return say("over.draw");
  if (seat !== null) return say(seat === winner ? "over.won" : "over.lost");
  const name = players[winner]?.nickname;
  return name ? say("over.winner", { name }) : say("over");
}

/**
 * The rules that differ from the usual ones.
 * @param {RoomInfo} room
 */
function ruleChips({ game, options }) {
  return manifestOf(game)
    .options.filter((option) => option.name in options && options[option.name] !== option.default)
    .map(({ name }) => `${t(`option.${name}`)}: ${formatOption(name, options[name])}`)
    .map((text) => h("span", { class: "chip" }, text));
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
      ? h("p", { class: "soft fine" }, onlyLocal())
      : h("img", {
          class: "qr",
          src: resourceUrl(`room/${code}/qr.svg`),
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
  #invitation;
  #go;

  /** @param {RoomInfo} room */
  constructor(room) {
    this.#room = room;
    this.#invitation = invitation(room.code);
    const run = () =>
      this.#own ? request("ready", { ready: !this.#own.ready }) : request("takeseat");
    this.#go = button({ label: "", look: "primary", run });
    const leave = async () => {
      await request("leave");
      navigate("room");
    };
    const others = [
      button({ label: say("nickname"), icon: "pencil", look: "quiet", run: openNickname }),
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
    const { phase, players, seat, wins, spectators, replay } = room;
    const hasFreeSeat = players.includes(null);
    this.#heading.textContent = headline(room);
    const notes = [
      phase === "over" && room.by_forfeit && say("over.forfeit"),
      room.has_handicap && !hasFreeSeat && say("over.handicap"),
      seat === null && say("watching"),
    ];
    this.#note.textContent = notes.filter(Boolean).join(" ");
    const [first, second] = players.map((player, at) => seatCard(player, at, at === seat));
    // Seat 0 plays on the right.
    const score = phase === "over" ? [...wins].reverse().map((count) => formatNumber(count)) : null;
    fill(
      this.#seats,
      second,
      h("p", { class: "tally display" }, score?.join(" : ") ?? say("versus")),
      first,
    );
    const audience = spectators > 0 && say("spectators", { count: spectators });
    fill(
      this.#rules,
      ruleChips(room),
      audience && h("span", { class: "chip" }, icon("eye"), audience),
    );
    this.#invitation.hidden = !hasFreeSeat;
    this.#go.hidden = seat === null && !hasFreeSeat;
    this.element.classList.toggle("onlooker", this.#go.hidden);
    this.#go.classList.toggle("primary", !this.#own?.ready);
    fill(this.#go, say(this.#nextStep()));
    const link =
      replay && button({ label: t("replay"), icon: "film", look: "quiet", to: `replay/${replay}` });
    fill(this.#replay, link);
  }

  #nextStep() {
    if (!this.#own) return "seat.take";
    if (this.#own.ready) return "ready.undo";
    return this.#room.phase === "over" ? "rematch" : "ready";
  }
}
