// /room/CODE: keeps this tab in the room, and lays the room's news over the game.

import { confirmFirst } from "../dialog.js";
import { fill, h } from "../dom.js";
import { loadGame, mountGame } from "../game-screen.js";
import { root, setSubtitle } from "../layout.js";
import { announce } from "../notices.js";
import { celebrate } from "../particles.js";
import { cues } from "../sound.js";
import { explain } from "../text.js";
import { transport } from "../transport.js";
import { countdown, waiting } from "./countdowns.js";
import { showHostOrJoin } from "./host-or-join.js";
import { headline, Lobby } from "./lobby.js";
import { grouped, say } from "./shared.js";

/**
 * @import { Settings } from "../boot.js"
 * @import { Snapshot } from "../game-session.js"
 *
 * @typedef {{nickname: string, here: boolean, ready: boolean, patience_ms: number}} Player
 *
 * @typedef {object} Room
 * @property {string} code
 * @property {string} game
 * @property {Settings} options
 * @property {"lobby" | "countdown" | "playing" | "paused" | "over"} phase
 * @property {number | null} seat This tab's, or null for a spectator.
 * @property {(Player | null)[]} players
 * @property {number[]} wins
 * @property {boolean} has_handicap
 * @property {number} spectators
 * @property {number} starts_in_ms
 * @property {number | null} winner
 * @property {boolean} by_forfeit
 * @property {string | null} replay
 */

const TAB_KEY = "orbcade.room-key";
/** The last chain plays out, and a key still being hammered does not press Rematch. */
const ENDING_MS = 1400;
const HEARTBEAT_MS = 1000;

/** It lasts through a reload, and tells this tab from the profile's others. */
function tabKey() {
  const key =
    sessionStorage.getItem(TAB_KEY) ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
  sessionStorage.setItem(TAB_KEY, key);
  return key;
}

/** The server takes a player's silence for a lost signal, and pauses the round. */
function sendHeartbeats() {
  /** @type {number | null} */
  let seat = null;
  let timer = 0;
  const restartTimer = () => {
    clearInterval(timer);
    if (seat !== null) timer = setInterval(() => transport.send("pulse"), HEARTBEAT_MS);
  };
  transport.on("room", (/** @type {Room} */ room) => {
    if (room.seat === seat) return;
    seat = room.seat;
    restartTimer();
  });
  transport.on("update", ({ move }) => move.seat === seat && restartTimer());
}

/** The way home lies close to the controls, and a round cannot be paused. */
function guardWayHome() {
  let isInRound = false;
  transport.on("room", (/** @type {Room} */ { seat, phase }) => {
    isInRound = seat !== null && phase !== "lobby" && phase !== "over";
  });
  document.querySelector("header a[href='/']")?.addEventListener("click", (event) => {
    if (!isInRound) return;
    event.preventDefault();
    const run = () => location.assign("/");
    confirmFirst(say("leave.title"), say("leave.detail"), {
      label: say("leave"),
      look: "danger",
      run,
    });
  });
}

class RoomOverlay {
  element = h("div", { class: "room-overlay" });
  #lobby;
  /** @type {Room | null} */
  #last = null;
  #timers = new AbortController();
  #isEnding = false;

  /** @param {Lobby} lobby */
  constructor(lobby) {
    this.#lobby = lobby;
    // The game beneath listens for keys too, and would take Space and Enter from the buttons.
    this.element.addEventListener("keydown", (event) => event.stopPropagation());
  }

  /** @param {Room} room */
  show(room) {
    const before = this.#last;
    this.#last = room;
    const audience = room.spectators > 0 && say("spectators", { count: room.spectators });
    const name = say("room", { code: grouped(room.code, 3) });
    setSubtitle([name, audience].filter(Boolean).join(" · "));
    this.#lobby.show(room);
    if (before && room.phase === "over" && before.phase !== "over") this.#end(room);
    else if (before && room.phase === "lobby") this.#announceChanges(before, room);
    if (room.phase !== "countdown" || before?.phase !== "countdown") this.#draw(room);
  }

  /** @param {Room} room */
  #draw(room) {
    this.#timers.abort();
    this.#timers = new AbortController();
    const { signal } = this.#timers;
    const content = {
      lobby: () => this.#lobby.element,
      over: () => (this.#isEnding ? null : this.#lobby.element),
      countdown: () => countdown(room, signal),
      paused: () => waiting(room, signal),
      playing: () => null,
    }[room.phase]();
    this.element.dataset.phase = room.phase;
    this.element.hidden = !content;
    if (content === this.element.firstChild) return;
    fill(this.element, content);
    if (content === this.#lobby.element) this.#lobby.focus();
  }

  /** @param {Room} room */
  #end(room) {
    this.#isEnding = true;
    setTimeout(() => {
      this.#isEnding = false;
      if (this.#last?.phase === "over" || this.#last?.phase === "lobby") this.#draw(this.#last);
    }, ENDING_MS);
    announce(headline(room));
    if (room.seat === null || room.winner === null) return;
    if (room.seat !== room.winner) return cues.lose();
    cues.win();
    celebrate();
  }

  /**
   * @param {Room} before
   * @param {Room} room
   */
  #announceChanges(before, { players, seat }) {
    for (const [at, player] of players.entries()) {
      if (!player || at === seat) continue;
      const name = player.nickname;
      if (!before.players[at]) {
        announce(say("joined", { name }));
        cues.tap();
      } else if (player.ready && !before.players[at].ready) announce(say("is_ready", { name }));
    }
  }
}

/** @param {string} typed */
export async function mount(typed) {
  const key = tabKey();
  if (!typed) return showHostOrJoin(key);
  /** @returns {Promise<Room>} */
  const join = async () => {
    const room = await transport.request("join", { code: decodeURIComponent(typed), key });
    if (document.hidden) tellPresence();
    return room;
  };
  const tellPresence = () => transport.send("here", { here: !document.hidden });
  /** @param {unknown} error */
  const showRefusal = (error) => {
    history.replaceState(null, "", "/room");
    return showHostOrJoin(key, explain(error));
  };

  /** @type {Room} */
  let first;
  try {
    first = await join();
  } catch (error) {
    return showRefusal(error);
  }
  await loadGame(first.game, "view");
  const overlay = new RoomOverlay(new Lobby(first, join));
  root.after(overlay.element);
  transport.on("room", (room) => overlay.show(room));
  sendHeartbeats();
  guardWayHome();
  transport.on("connect", () => join().catch(() => location.reload()));
  document.addEventListener("visibilitychange", tellPresence);
  transport.next("snapshot").then(async (/** @type {Snapshot<unknown>} */ snapshot) => {
    await mountGame(snapshot.game, snapshot);
    await join();
  });
  // Joining again brings all that was missed while code was loading, here and just above.
  overlay.show(await join());
}
