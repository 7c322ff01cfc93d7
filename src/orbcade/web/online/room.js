// room/CODE: keeps this tab in the room, and shows the room's state over the game.

import { closeDialogs, confirmFirst, dialogs } from "../dialog.js";
import { fill, h } from "../dom.js";
import { loadGame, mountRound, showGameHeader } from "../game-screen.js";
import { replaceAddress } from "../history.js";
import { root, setSubtitle } from "../layout.js";
import { guardLeaving } from "../leave-guard.js";
import { after, every, listen, onUnmount, screenSignal, wait } from "../lifetime.js";
import { showNewAchievements } from "../new-achievements.js";
import { announce } from "../notices.js";
import { playOut, VERDICT_MS } from "../play-out.js";
import { onPush, request } from "../requests.js";
import { playFanfare } from "../result.js";
import { redirect, remount } from "../router.js";
import { recall, remember, THIS_VISIT_ONLY } from "../screen-state.js";
import { cues } from "../sound.js";
import { randomKey, readTabStorage, writeTabStorage } from "../tab-storage.js";
import { explain } from "../text.js";
import { transport } from "../transport.js";
import { countdown, waiting } from "./countdowns.js";
import { showHostOrJoin } from "./host-or-join.js";
import { confirmResigning, headline, Lobby, losesByLeaving, tally } from "./lobby.js";
import { queueAddress } from "./picks.js";
import { grouped, isPassing, loadOnlineStyleAndWords, say } from "./shared.js";

/** @import { RoomInfo, Snapshot } from "../protocol.js" */

const TAB_KEY = "room-key";
const REQUEUE_MS = 2500;
const HEARTBEAT_MS = 1000;
const RETRY_MS = 1000;
const MOST_TRIES = 5;
const STARTING = ["countdown", "playing"];

/** It lasts through a reload, and tells this tab from the profile's others. */
function tabKey() {
  const key = readTabStorage(TAB_KEY) ?? randomKey();
  writeTabStorage(TAB_KEY, key);
  return key;
}

/** Text that is no valid encoding is left as it is, and names no room. @param {string} part */
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/**
 * The server takes a player's silence for a lost signal, and pauses the round.
 * @param {() => number | null} seat This tab's.
 */
function sendHeartbeats(seat) {
  const start = () => every(HEARTBEAT_MS, () => seat() !== null && transport.send("pulse"));
  let stop = start();
  /** @param {{move: {seat: number}}} push */
  const restart = ({ move }) => {
    if (move.seat !== seat()) return;
    stop();
    stop = start();
  };
  onPush("update", restart);
  onPush("patch", restart);
}

/**
 * Home and the swipe for Back are close to the controls, and a round cannot be paused.
 * @param {RoomInfo} room
 */
function leavingQuestion(room) {
  const { seat, phase } = room;
  if (losesByLeaving(room)) return confirmResigning;
  if (seat === null || phase === "lobby" || phase === "over") return null;
  const action = { label: say("leave"), look: /** @type {const} */ ("danger") };
  return () => confirmFirst(say("leave.title"), say("leave.detail"), action);
}

/** @param {RoomInfo} before @param {RoomInfo} room */
function wasStoodUp(before, { ratings, seat, has_begun, is_match_over }) {
  return ratings !== null && seat !== null && !has_begun && is_match_over && !before.is_match_over;
}

/**
 * A server whose database is restarting must not cost a player the room.
 * @template Reply
 * @param {() => Promise<Reply>} ask
 */
async function patiently(ask) {
  for (let tries = 1; ; tries++) {
    try {
      return await ask();
    } catch (error) {
      if (!isPassing(error) || tries === MOST_TRIES) throw error;
    }
    await wait(RETRY_MS);
  }
}

class RoomOverlay {
  element = h("div", { class: "room-overlay" });
  #lobby;
  /** @type {RoomInfo | null} */
  #last = null;
  #timers = new AbortController();
  /** @type {AbortController | null} While a round's end plays out. */
  #ending = null;

  /** @param {Lobby} lobby */
  constructor(lobby) {
    this.#lobby = lobby;
    // The game beneath listens for keys too, and would take Space and Enter from the buttons.
    this.element.addEventListener("keydown", (event) => event.stopPropagation());
  }

  /** @param {RoomInfo} room */
  show(room) {
    const before = this.#last;
    this.#last = room;
    if (room.phase !== "over") this.#ending?.abort();
    const audience = room.spectators > 0 && say("spectators", { count: room.spectators });
    const name = room.ratings ? say("rated") : say("room", { code: grouped(room.code, 3) });
    const score = room.first_to > 0 && tally(room);
    setSubtitle([score, name, audience].filter(Boolean).join(" · "));
    this.#lobby.show(room);
    if (before && room.phase === "over" && before.phase !== "over") this.#end(before, room);
    else if (before && room.phase === "lobby") this.#announceChanges(before, room);
    if (room.phase !== "countdown" || before?.phase !== "countdown") this.#draw(room);
  }

  /** @param {RoomInfo} room */
  #draw(room) {
    this.#timers.abort();
    this.#timers = new AbortController();
    const { signal } = this.#timers;
    const content = {
      lobby: () => this.#lobby.element,
      over: () => (this.#ending ? null : this.#lobby.element),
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

  /** @param {RoomInfo} before @param {RoomInfo} room */
  async #end(before, room) {
    announce(headline(room));
    if (room.seat !== null && room.winner !== null) {
      playFanfare(room.seat === room.winner ? "won" : "lost");
    }
    if (wasStoodUp(before, room)) return;
    this.#ending = new AbortController();
    await playOut(VERDICT_MS, this.#ending.signal);
    this.#ending = null;
    showNewAchievements();
    if (this.#last?.phase === "over") this.#draw(this.#last);
  }

  /**
   * @param {RoomInfo} before
   * @param {RoomInfo} room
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

/** @param {import("../router.js").Route} route */
export async function mount({ part: typed }) {
  const key = tabKey();
  await loadOnlineStyleAndWords();
  if (!typed) return showHostOrJoin();
  /** A spectator stays one through a reconnection or a reload, even if a seat is free. */
  let isWatching = recall("watching") === true;
  remember("watching", () => isWatching, THIS_VISIT_ONLY);
  let code = decoded(typed);
  /** @returns {Promise<RoomInfo>} */
  const join = async () => {
    const joined = await patiently(() => request("join", { code, key, watch: isWatching }));
    isWatching = joined.seat === null;
    if (document.hidden) tellPresence();
    return joined;
  };
  const tellPresence = () => transport.send("here", { here: !document.hidden });

  /** @type {RoomInfo} */
  let room;
  try {
    ({ code } = await request("findroom", { code }));
    transport.routeTo(code);
    room = await join();
  } catch (error) {
    transport.routeTo(null);
    replaceAddress("room");
    return showHostOrJoin(explain(error));
  }
  guardLeaving(() => leavingQuestion(room));
  sendHeartbeats(() => room.seat);
  const view = await loadGame(room.game, "view");
  showGameHeader(room.game);
  const overlay = new RoomOverlay(new Lobby(room));
  root.after(overlay.element);
  onUnmount(() => overlay.element.remove());
  /** @param {RoomInfo} latest */
  const show = (latest) => {
    const isStarting = latest.phase !== room.phase && STARTING.includes(latest.phase);
    if (room.seat === null && latest.seat !== null) tellPresence();
    if (wasStoodUp(room, latest))
      after(REQUEUE_MS, () => redirect(queueAddress(room.game, room.options)));
    room = latest;
    isWatching = room.seat === null;
    if (isStarting && !isWatching) closeDialogs();
    overlay.show(room);
  };
  // Nobody is ready behind a dialog. This fails only if the seat was left, which does the same.
  const withdrawReady = () => isWatching || request("ready", { ready: false }).catch(() => {});
  dialogs.on("open", withdrawReady, screenSignal());
  onPush("room", show);
  onPush("connect", () => join().catch(remount));
  listen("visibilitychange", tellPresence);
  /** @type {Promise<unknown> | undefined} */
  let roundMounted;
  onPush("snapshot", (/** @type {Snapshot<unknown>} */ round) => {
    roundMounted ??= mountRound(view, round).then(join);
  });
  // Joining again brings all that was missed while code was loading, here and just above.
  show(await join());
  await roundMounted;
}
