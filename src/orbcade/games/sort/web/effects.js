// What a move looks and sounds like, in play and in replays.

import { wait } from "shell/lifetime.js";
import { bump, motionIsReduced } from "shell/motion.js";
import { ORBS } from "shell/orbs.js";
import { sparks } from "shell/particles.js";
import { buzz, chime, noise, tone } from "shell/sound.js";
import { FLIGHT_MS, SPACING_MS, TOUCHDOWN } from "./flight.js";
import { isFinished, orbName } from "./level.js";
import { FLOW_END, FLOW_START, POUR_MS } from "./pouring.js";

/**
 * @import { Board } from "./board.js"
 * @import { Update } from "./level.js"
 */

/** A tube rings higher as it fills, like a real one. */
const FILL_NOTES = [67, 69, 72, 74, 76, 79, 81, 84];
const BUBBLES = 5;

export const sounds = {
  lift: () => tone({ note: 72, glideTo: 79, seconds: 0.09, volume: 0.2 }),
  putBack: () => tone({ note: 76, glideTo: 69, seconds: 0.09, volume: 0.16 }),
  rewind: () => tone({ note: 74, glideTo: 62, seconds: 0.18, wave: "triangle", volume: 0.16 }),
  /**
   * @param {number} balls How many the tube now holds.
   * @param {number} [delay] In seconds.
   */
  land(balls, delay = 0) {
    tone({ note: FILL_NOTES[balls - 1], delay, seconds: 0.2, volume: 0.26 });
    noise({ hertz: 3200, delay, seconds: 0.03, volume: 0.14 });
  },
  /**
   * Bubbles that rise in pitch with the level.
   * @param {number} layers How many the tube now holds.
   * @param {number} seconds The whole pour's.
   */
  pour(layers, seconds) {
    for (let bubble = 0; bubble < BUBBLES; bubble++) {
      const note = FILL_NOTES[layers - 1] - 12 + bubble * 1.5;
      const delay = seconds * (FLOW_START + ((FLOW_END - FLOW_START) * bubble) / BUBBLES);
      tone({ note, glideTo: note + 7, delay, seconds: 0.08, volume: 0.2 });
    }
  },
  reveal: () => tone({ note: 86, glideTo: 93, delay: 0.08, seconds: 0.16, volume: 0.1 }),
};

/**
 * Animate a move. Resolves when it has played out, which input never has to wait for.
 * @param {Board} board
 * @param {Pick<Update, "events" | "view">} frame
 * @param {number} [speed]
 */
export async function playFrame(board, { events, view }, speed = 1) {
  const { delay, landed } = board.flyTo(view.tubes, speed);
  const travel = view.pour ? POUR_MS * FLOW_END : FLIGHT_MS * TOUCHDOWN;
  const touchdown = motionIsReduced() ? 0 : delay + travel / speed;
  const moved = events.filter(({ type }) => type === "moved").length;
  for (const [order, event] of events.entries()) {
    if (event.type === "moved") {
      const balls = view.tubes[event.to - 1].length - (moved - 1 - order);
      sounds.land(balls, (touchdown + (order * SPACING_MS) / speed) / 1000);
    } else if (event.type === "poured") {
      sounds.pour(view.tubes[event.to - 1].length, POUR_MS / speed / 1000);
    } else if (event.type === "revealed") sounds.reveal();
    else if (event.type === "tube_added") {
      bump(board.tubes[event.tube - 1]);
      chime(4);
    } else if (event.type === "finished") {
      const [tube, { light }] = [board.tubes[event.tube - 1], ORBS[orbName(event.color)]];
      const finished = view.tubes.filter((each) => isFinished(each, view.capacity)).length;
      chime(finished + 2, touchdown / 1000 + 0.12);
      wait(touchdown + 120).then(() => {
        const cork = tube.querySelector(".finished > .cork");
        if (cork?.isConnected) sparks(cork, light, 14);
        buzz(25);
      });
    } else if (event.type !== "solved") sounds.rewind();
  }
  await landed;
  if (events.some(({ type }) => type === "solved")) await board.cheer();
}
