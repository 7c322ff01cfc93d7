// The whole picture: it draws a view, and acts out events. Play, practice and replays share it.

import { fill, h } from "shell/dom.js";
import { formatNumber } from "shell/format.js";
import { icon } from "shell/icons.js";
import { wait } from "shell/lifetime.js";
import { animate, bump, shake } from "shell/motion.js";
import { sparks } from "shell/particles.js";
import { t } from "shell/text.js";
import { Arena } from "./arena.js";
import { BoardScene } from "./board-scene.js";
import { Meter } from "./meter.js";
import { LEAF } from "./orbs.js";
import { fetchArt } from "./portrait.js";
import { sounds } from "./sounds.js";
import { combosIn, drawSum } from "./sum.js";

/**
 * @import { Act, SceneEvent } from "./board-scene.js"
 * @import { BattleView, TotalEvent } from "./protocol.js"
 */

/** Milliseconds at normal speed. */
const BEAT = { flight: 380, flinch: 420, strike: 760, defeat: 1000 };
/** The combos that earn each word of praise. */
const PRAISE = [5, 7, 9, 12];

export class Scene extends BoardScene {
  arena = new Arena();
  life = new Meter();
  score = h("dl", { class: "score" });
  status = h("div", { class: "status" }, icon("heart"), this.life.element, this.score);
  element = h("div", { class: "battle" }, this.arena.element, this.status, this.grid.element);

  /** @type {BattleView | null} */
  #view = null;

  /** @param {BattleView} view */
  show(view) {
    this.skip();
    this.#view = view;
    this.grid.show(view.board);
    this.arena.show(view.enemy, view.enemy_hp, stageLabel(view));
    this.arena.showCountdown(view.countdown, view.enemy.hit);
    this.life.reset(t("your_hp"), view.max_hp, view.hp);
    this.showScore(view);
  }

  /** @param {BattleView} view */
  showScore({ moves, par, stages }) {
    const toBeat = par ? formatNumber(stages ? par.moves : par.stages) : "…";
    fill(
      this.score,
      h("div", {}, h("dt", {}, t("measure.moves")), h("dd", {}, formatNumber(moves))),
      h("div", {}, h("dt", {}, t(stages ? "par" : "par.stages")), h("dd", {}, toBeat)),
    );
  }

  /** @type {BoardScene["play"]} */
  play(events, settle, speed) {
    for (const event of events) if (event.type === "stage") fetchArt(event.enemy.kind);
    const finish = () => {
      settle();
      fill(this.arena.note, drawSum(events));
    };
    return super.play(events, finish, speed);
  }

  /**
   * @param {SceneEvent} event
   * @param {Act} act
   */
  async perform(event, act) {
    const { arena } = this;
    const ms = (/** @type {keyof typeof BEAT} */ beat) => BEAT[beat] / act.speed;
    const soFar = act.events.slice(0, act.events.indexOf(event) + 1);
    if (["drag", "combo", "pop", "total"].includes(event.type)) fill(arena.note, drawSum(soFar));
    switch (event.type) {
      case "total":
        return this.#attack(event, act);
      case "strike":
        arena.meter.set(event.enemy_hp);
        this.life.set(event.hp);
        return wait(combosIn(soFar).length > 0 ? ms("flinch") : 0);
      case "hit":
        arena.showCountdown(0, event.damage);
        arena.portrait.strike(ms("strike"));
        await wait(ms("strike") / 2);
        if (!act.isOver) this.#showHit(event.damage, event.hp);
        return wait(ms("strike") / 2);
      case "shift":
        sounds.shift();
        arena.showColors(event.enemy);
        return bump(arena.colors);
      case "defeat":
        sounds.defeat();
        arena.portrait.fall(ms("defeat") * 0.6);
        sparks(arena.portrait.element, "#ffe9a8", 22);
        this.#showHeal(event.heal);
        this.life.set(event.hp);
        return wait(ms("defeat"));
      case "stage":
        sounds.arrive();
        arena.show(event.enemy, event.enemy.max_hp, stageLabel({ ...this.#view, ...event }));
        arena.portrait.arrive(ms("strike"));
        return wait(ms("strike"));
      default:
        return super.perform(event, act);
    }
  }

  /**
   * @param {TotalEvent} total
   * @param {Act} act
   */
  async #attack({ combos, damage, heal, blocked }, act) {
    const { arena, grid } = this;
    const attacks = combosIn(act.events).filter(({ orb }) => orb !== LEAF);
    const duration = BEAT.flight / act.speed;
    const praise = PRAISE.filter((least) => combos >= least).length;
    if (praise > 0 && !blocked) {
      arena.float(grid.element, t(`praise.${praise}`), "praise");
      sounds.praise(praise);
    }
    await Promise.all(
      attacks.map(({ cells, orb }, index) =>
        arena.launch(grid.cells[cells[1]], orb, { duration, delay: (index * duration) / 10 }),
      ),
    );
    if (act.isOver) return;
    if (heal > 0) this.#showHeal(heal);
    if (blocked) {
      sounds.blocked();
      arena.float(arena.portrait.element, t("blocked"), "blocked");
    } else if (damage > 0) {
      sounds.strike();
      arena.portrait.flinch(BEAT.flinch / act.speed);
      arena.float(arena.portrait.element, formatNumber(damage), "damage");
    }
  }

  /** @param {number} heal */
  #showHeal(heal) {
    if (!this.life.element.isConnected) return;
    sounds.heal();
    this.arena.float(this.life.element, `+${formatNumber(heal)}`, "heal");
  }

  /**
   * @param {number} damage
   * @param {number} hp
   */
  #showHit(damage, hp) {
    sounds.hurt();
    this.life.set(hp);
    this.arena.float(this.life.element, `−${formatNumber(damage)}`, "hurt");
    shake(this.grid.element);
    animate(this.grid.element, { boxShadow: ["0 0 44px 10px #ff3355", "0 0 0 0 #ff335500"] }, 600);
  }
}

/** @param {{stage: number, stages?: number | null}} view */
function stageLabel({ stage, stages }) {
  if (!stages) return t("stage", { stage: stage + 1 });
  return t("stage_of", { stage: Math.min(stage + 1, stages), stages });
}
