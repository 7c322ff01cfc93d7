// The music of the mounted screen. Danger quickens and brightens it, and fades in a pulse beneath.

import { audible } from "./audio.js";
import { onUnmount, screenSignal } from "./lifetime.js";
import { FADE_OUT_MS, Sequencer } from "./music/sequencer.js";

/** @import { Score } from "./music/score.js" */

const TICK_MS = 100;
const LOOKAHEAD_SECONDS = 0.4;
/** If the next screen asks for the same score this soon, it plays on unbroken. */
const LINGER_MS = 700;

const mood = { danger: 0, isMuffled: false };
/** @type {WeakMap<Score, number>} So that short games do not all hear the same first minute. */
const passageReached = new WeakMap();

/** @type {Score | null} */
let theme = null;
/** @type {Sequencer | null} */
let sequencer = null;
let [ticker, stopTimer] = [0, 0];
/** @type {AbortSignal | null} The screen that asked last. */
let screen = null;

/**
 * It begins once the player has touched the page, and lasts as long as the screen. Another score
 * cross-fades with it, and the same one again changes nothing.
 * @param {Score} score
 */
export function playTheme(score) {
  theme = score;
  if (screen === screenSignal()) return;
  screen = screenSignal();
  clearTimeout(stopTimer);
  ticker ||= setInterval(tick, TICK_MS);
  onUnmount(() => {
    Object.assign(mood, { danger: 0, isMuffled: false });
    stopTimer = setTimeout(stop, LINGER_MS);
  });
}

/** @param {number} level From 0, calm, to 1. The music takes a few seconds to follow. */
export function setDanger(level) {
  mood.danger = Math.min(Math.max(level, 0), 1);
}

/** Make the music soft, dull and calm, as while a game is paused. @param {boolean} isMuffled */
export function muffleMusic(isMuffled) {
  mood.isMuffled = isMuffled;
}

function tick() {
  const bus = audible("music");
  if (!bus || !theme) return;
  if (sequencer?.score !== theme) {
    stopSequencer();
    sequencer = new Sequencer(theme, bus, passageReached.get(theme));
  }
  sequencer.playUntil(bus.context.currentTime + LOOKAHEAD_SECONDS, mood);
}

function stopSequencer() {
  if (!sequencer) return;
  const leaving = sequencer;
  sequencer = null;
  passageReached.set(leaving.score, leaving.passage);
  leaving.fadeOut();
  setTimeout(() => leaving.disconnect(), FADE_OUT_MS);
}

function stop() {
  clearInterval(ticker);
  [theme, ticker] = [null, 0];
  stopSequencer();
}
