// The whole match on screen. It draws views and animates events, in play and in replays alike.

import { h } from "shell/dom.js";
import { formatNumber } from "shell/format.js";
import { animate, EASE_SPRING } from "shell/motion.js";
import { centerOverOwnBoard } from "shell/overlay.js";
import { t } from "shell/text.js";
import { isEndless, ruleSetOf, traitsOf } from "../rules.js";
import { Attacks } from "./attacks.js";
import { backdrop, OPPONENTS, opponentName, PLAYERS } from "./characters.js";
import { SidePanel } from "./side.js";
import { sounds } from "./sounds.js";
import { Status } from "./status.js";

/** @import { DuelView, FallingView, GameEvent, GameSettings, SettleEvent } from "../protocol.js" */

const COUNTS = 3;
const GO_MS = 450;
const PAIRS_A_STAGE = 40;
const SCENE_CHANGE_MS = 1200;

/**
 * The character and the name in a seat.
 * @param {number} seat @param {GameSettings} settings @param {number} level
 * @param {string[] | null} [nicknames]
 */
export function occupant(seat, settings, level, nicknames = null) {
  const { people } = traitsOf(settings);
  if (people.length === 2) {
    return {
      character: PLAYERS[seat],
      name: nicknames?.[seat] || t("player", { number: seat + 1 }),
    };
  }
  if (people.includes(seat)) return { character: PLAYERS[0], name: t("you") };
  const own = seat === 0 ? settings.challenger : level;
  return { character: OPPONENTS[own - 1], name: opponentName(own) };
}

/**
 * Whose backdrop is shown. With no opponent, they take turns.
 * @param {GameSettings} settings @param {DuelView} view
 */
function hostOf(settings, { level, round, sides }) {
  if (traitsOf(settings).is_open_ended) return OPPONENTS[(round - 1) % OPPONENTS.length];
  if (!isEndless(settings)) return OPPONENTS[level - 1];
  return OPPONENTS[Math.floor(sides[0].number / PAIRS_A_STAGE) % OPPONENTS.length];
}

export class Board {
  /** A place for the page's own buttons. */
  tools = h("div", { class: "duel-tools" });
  #countdown = h("p", { class: "duel-countdown", "aria-hidden": true });
  #attacks;
  #host;
  #scenery;
  #settings;
  #status;
  #view;

  /**
   * A board lasts for one opponent.
   * @param {GameSettings} settings @param {DuelView} view
   * @param {{seats: number[], names?: string[] | null}} viewer The seats that are steered here.
   */
  constructor(settings, view, { seats, names }) {
    const near = seats.length === 1 ? seats[0] : 0;
    const leftToRight = view.sides.length === 1 ? [0] : [1 - near, near];
    this.#settings = settings;
    this.#view = view;
    this.#status = new Status(settings, leftToRight);
    this.level = view.level;
    this.sides = view.sides.map((_, seat) => {
      const { character, name } = occupant(seat, settings, view.level, names);
      return new SidePanel(character, name, seat === near, ruleSetOf(settings));
    });
    const layout = view.sides.length === 1 ? "alone" : seats.length === 1 ? "focused" : "even";
    this.grid = h(
      "div",
      { class: `duel-grid ${layout}` },
      leftToRight.map((seat) => this.sides[seat].element),
      this.#status.element,
      this.tools,
    );
    this.#host = hostOf(settings, view);
    this.grid.querySelector(".focused .near .chain-field")?.setAttribute("data-own-board", "");
    this.#scenery = backdrop(this.#host);
    for (const { stand } of this.sides) stand.setStage(this.#host);
    this.element = h("div", { class: "duel" }, this.#scenery, this.grid, this.#countdown);
    this.#attacks = new Attacks(this.element, this.sides, settings.step_ms);
    this.show(view);
  }

  /** The ID of the opponent whose stage is shown. */
  get stage() {
    return this.#host.id;
  }

  /** Jump to a view. @param {DuelView} view */
  show(view) {
    for (const seat of view.sides.keys()) this.#showField(view, seat);
    this.#follow(view, { isJump: true });
  }

  /** Like `show`, but a chain that was paused plays on. @param {DuelView} view */
  resume(view) {
    for (const [seat, { field }] of view.sides.entries()) {
      const isShown = String(field) === String(this.sides[seat].field.field);
      if (!isShown) this.#showField(view, seat);
    }
    this.#follow(view);
  }

  /** @param {DuelView} view @param {GameEvent[]} events What led to it. */
  play(view, events) {
    for (const event of events) {
      if (event.type === "round") this.show(view);
      if (event.type === "settle") this.#settle(event);
      if (event.type !== "lock") continue;
      const { field } = this.sides[event.seat];
      field.land(event);
      field.pop(event.steps, event.at, this.#settings.step_ms);
    }
    this.#follow(view);
  }

  /**
   * @param {number} now
   * @param {(seat: number) => FallingView | null | undefined} [steered] The pairs steered here.
   */
  render(now, steered = () => undefined) {
    const isOver = this.#view.verdict !== null;
    for (const [seat, side] of this.sides.entries()) {
      side.render(now, isOver ? null : steered(seat));
    }
    this.#attacks.render(now);
    const played = (this.#view.verdict?.at ?? now) - this.#view.round_at;
    this.#status.render(played + (this.#settings.elapsed_ms ?? 0));
  }

  /** Show 3, 2, 1 and go, or nothing. @param {number} leftMs @param {number} totalMs */
  countDown(leftMs, totalMs) {
    const count = Math.min(Math.ceil((leftMs / totalMs) * COUNTS), COUNTS);
    const isIdle = totalMs === 0 || leftMs < -GO_MS;
    const text = isIdle ? "" : count > 0 ? formatNumber(count) : t("go");
    if (text === this.#countdown.textContent) return;
    this.#countdown.textContent = text;
    if (!text) return;
    centerOverOwnBoard(this.#countdown);
    sounds.count(count <= 0);
    animate(this.#countdown, { scale: [2, 1] }, { duration: 320, easing: EASE_SPRING });
  }

  /** A chain is drawn at the moment that is rendered next. @param {DuelView} view @param {number} seat */
  #showField({ sides, verdict }, seat) {
    const [{ field, firing }, shown] = [sides[seat], this.sides[seat].field];
    if (!firing || verdict) shown.show(field);
    else shown.joinChain(firing.landed, firing.chain, firing.at, this.#settings.step_ms);
  }

  /** @param {DuelView} view */
  #follow(view, { isJump = false } = {}) {
    this.#view = view;
    this.#setScene(hostOf(this.#settings, view));
    this.#status.follow(view, isJump);
    this.#attacks.follow(view);
    for (const [seat, side] of view.sides.entries()) {
      const ending = view.verdict && (view.verdict.winner === seat ? "won" : "lost");
      this.sides[seat].follow(side, ending, view.verdict?.forfeit ?? false);
    }
  }

  /** @param {import("./characters.js").Character} host */
  async #setScene(host) {
    if (host === this.#host) return;
    const old = this.#scenery;
    [this.#host, this.#scenery] = [host, backdrop(host)];
    old.after(this.#scenery);
    for (const { stand } of this.sides) stand.setStage(host);
    await animate(this.#scenery, { opacity: [0, 1] }, SCENE_CHANGE_MS);
    old.remove();
  }

  /** @param {SettleEvent} event */
  #settle({ seat, at, steps, sent, dropped, all_clear, field }) {
    if (dropped) this.sides[seat].field.dropGarbage(field, at, this.#settings.garbage_ms);
    if (steps) this.sides[seat].stand.figure.react(sent || steps > 1 ? "striking" : "glad");
    if (sent) sounds.attack();
    if (all_clear) sounds.allClear();
  }
}
