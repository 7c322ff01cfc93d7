// The simulator's positions, with undo and redo. Python works out what each change leads to.

import { Emitter } from "shell/emitter.js";
import { spellPlacement } from "../wording.js";
import {
  asLink,
  fieldOf,
  freshSeed,
  momentsOf,
  poppedIn,
  restarted,
  simulatorAddress,
} from "./position.js";

/**
 * @import { Field } from "games/chains/types.js"
 * @import { GameSettings, JudgedTurn, PlacementView, StudyView } from "../protocol.js"
 * @import { LabSession } from "../types.js"
 * @import { Position } from "./position.js"
 */

/**
 * Emits `change`, with the turn that led to the new position if it should be played out.
 * @extends {Emitter<Record<"change", JudgedTurn | null>>}
 */
export class PositionHistory extends Emitter {
  /** @type {Position[]} */
  #entries = [];
  #index = -1;
  #session;
  /** @type {Promise<unknown>} */
  #lastChange = Promise.resolve();

  /** @param {LabSession} session */
  constructor(session) {
    super();
    this.#session = session;
  }

  get position() {
    return this.#entries[this.#index];
  }

  get field() {
    return fieldOf(this.position);
  }

  get pairsLeft() {
    return this.position.pairs.slice(this.position.at);
  }

  get address() {
    return simulatorAddress(this.position);
  }

  get canUndo() {
    return this.#index > 0;
  }

  get canRedo() {
    return this.#index < this.#entries.length - 1;
  }

  /** As JSON data. Entries share their turns, so each turn is written once and then numbered. */
  get packed() {
    const turns = [...new Set(this.#entries.flatMap((entry) => entry.turns))];
    const numbers = new Map(turns.map((turn, number) => [turn, number]));
    const entries = this.#entries.map((entry) => ({
      ...entry,
      turns: entry.turns.map((turn) => Number(numbers.get(turn))),
    }));
    return { turns, entries, index: this.#index };
  }

  /** @param {PositionHistory["packed"]} packed */
  restore({ turns, entries, index }) {
    this.#entries = entries.map((entry) => ({
      ...entry,
      turns: entry.turns.map((at) => turns[at]),
    }));
    this.#index = index;
  }

  /** The field as it stands, as the tools take it. */
  get fieldArgs() {
    return { columns: this.field.join(), rules: this.#rulesName };
  }

  /** The same with its pairs and goal. */
  get toolArgs() {
    const [goal, popped] = [this.position.goal?.text ?? "", poppedIn(this.position)];
    return { ...this.fieldArgs, pairs: this.pairsLeft.join(), goal, popped };
  }

  get #rulesName() {
    return /** @type {GameSettings["rules"]} */ (this.position?.rules.name ?? "standard");
  }

  /**
   * Open a link or a typed field. One that brings no pairs and no goal is dealt some pairs.
   * A typed field keeps the rules in use.
   * @param {string} link
   * @returns {Promise<Pick<StudyView, "first_overflow" | "notes">>}
   */
  open(link) {
    return this.#inTurn(async () => {
      const read = await this.#session.tool("read", { link, rules: this.#rulesName });
      let study = read;
      if (study.pairs.length === 0 && !study.goal) {
        const dealt = simulatorAddress({
          rules: study.rules,
          start: study.field,
          seed: freshSeed(),
        });
        study = await this.#session.tool("read", { link: asLink(dealt) });
      }
      const { field, first_overflow, notes: _, ...rest } = study;
      this.#writeLine({ start: field, ...rest }, 0);
      return { first_overflow, notes: read.notes };
    });
  }

  /** @param {PlacementView} placement */
  place(placement) {
    return this.#inTurn(async () => {
      if (this.pairsLeft.length === 0) return;
      const args = { ...this.toolArgs, placement: spellPlacement(placement) };
      const turn = await this.#session.tool("place", args);
      const { turns, at } = this.position;
      this.#write([{ ...this.position, turns: [...turns.slice(0, at), turn], at: at + 1 }]);
      this.emit("change", turn);
    });
  }

  /** @param {Field} field */
  repaint(field) {
    return this.#inTurn(() => {
      if (String(field) === String(this.field)) return;
      this.#write([restarted(this.position, field)]);
      this.emit("change", null);
    });
  }

  /** Lay turns ahead of the position, for Redo to play. @param {JudgedTurn[]} ahead */
  plan(ahead) {
    const { position } = this;
    // A line that lay ahead already keeps its entry, so that Undo brings it back.
    if (position.at === position.turns.length) this.#index--;
    const turns = [...position.turns.slice(0, position.at), ...ahead];
    this.#writeLine({ ...position, turns }, position.at);
  }

  undo() {
    return this.#inTurn(() => {
      if (!this.canUndo) return;
      const undone = this.#entries[this.#index--];
      const { turns, at } = this.position;
      // The change that is undone had replaced the rest of a line, which now goes back before it.
      if (at < turns.length && undone.turns[at] !== turns[at]) {
        this.#entries.splice(this.#index + 1, 0, ...momentsOf(this.position, at + 1));
      }
      this.emit("change", null);
    });
  }

  redo() {
    return this.#inTurn(() => {
      if (!this.canRedo) return;
      const before = this.position;
      const { start, turns, at } = this.#entries[++this.#index];
      const isNextTurn = String(start) === String(before.start) && at === before.at + 1;
      this.emit("change", isNextTurn ? turns[at - 1] : null);
    });
  }

  /** @param {Position} position @param {number} first */
  #writeLine(position, first) {
    this.#write(momentsOf(position, first));
    this.#index += position.at - first;
    this.emit("change", null);
  }

  /** @param {Position[]} entries They replace whatever could have been redone. */
  #write(entries) {
    this.#entries.splice(++this.#index, Number.POSITIVE_INFINITY, ...entries);
  }

  /**
   * Changes wait for the one before, so that quick keys act in order.
   * @template T
   * @param {() => T | Promise<T>} change
   */
  #inTurn(change) {
    const done = this.#lastChange.then(change);
    this.#lastChange = done.catch(() => {});
    return done;
  }
}
