// A quiet looping theme. Danger quickens and brightens it, and fades in a pulse beneath.

import { audible, toneInto } from "./audio.js";
import { every, onUnmount } from "./lifetime.js";

/**
 * @typedef {object} Theme
 * @property {number} beatsAMinute
 * @property {number[][]} chords MIDI notes, the root first. Each lasts a bar of eight steps.
 * @property {(number | null)[]} melody A note or a rest for each step. It loops on its own.
 * @property {OscillatorType} [wave] The melody's.
 */

const STEPS_A_BAR = 8;
const TICK_MS = 100;
const LOOKAHEAD_SECONDS = 0.3;
const DANGER_EASING = 0.06;
const DANGER_HASTE = 0.25;

/** @type {BiquadFilterNode | undefined} */
let brightness;
let [wantedDanger, danger, step, nextStepAt] = [0, 0, 0, 0];

/**
 * It begins once the player has touched the page, and lasts as long as the screen.
 * @param {Theme} theme
 */
export function playTheme(theme) {
  every(TICK_MS, () => scheduleAhead(theme));
  onUnmount(() => {
    [wantedDanger, danger, step] = [0, 0, 0];
  });
}

/** @param {number} level From 0, calm, to 1. The music takes a few seconds to follow. */
export function setDanger(level) {
  wantedDanger = Math.min(Math.max(level, 0), 1);
}

/** @param {AudioNode} bus */
function createEcho(bus) {
  const filter = new BiquadFilterNode(bus.context, { frequency: 1400 });
  const echo = new DelayNode(bus.context, { delayTime: 0.33 });
  const decay = new GainNode(bus.context, { gain: 0.3 });
  filter.connect(bus);
  filter.connect(echo).connect(decay).connect(echo);
  decay.connect(bus);
  return filter;
}

/** @param {Theme} theme */
function scheduleAhead(theme) {
  const bus = audible("music");
  if (!bus) return;
  const now = bus.context.currentTime;
  danger += (wantedDanger - danger) * DANGER_EASING;
  brightness ??= createEcho(bus);
  brightness.frequency.setTargetAtTime(1400 + 2600 * danger, now, 0.2);
  const stepSeconds = 30 / (theme.beatsAMinute * (1 + DANGER_HASTE * danger));
  for (nextStepAt = Math.max(nextStepAt, now); nextStepAt < now + LOOKAHEAD_SECONDS; step++) {
    playStep(theme, brightness, nextStepAt - now, stepSeconds);
    nextStepAt += stepSeconds;
  }
}

/**
 * @param {Theme} playing
 * @param {AudioNode} output
 * @param {number} delay
 * @param {number} stepSeconds
 */
function playStep({ chords, melody, wave = "triangle" }, output, delay, stepSeconds) {
  const chord = chords[Math.floor(step / STEPS_A_BAR) % chords.length];
  const [bass, bar] = [chord[0] - 12, STEPS_A_BAR * stepSeconds];
  if (step % STEPS_A_BAR === 0) {
    for (const note of chord) {
      toneInto(output, { note, delay, attack: bar / 4, seconds: bar * 2, volume: 0.1 });
    }
  }
  if (step % 4 === 0) toneInto(output, { note: bass, delay, seconds: bar * 0.7, volume: 0.22 });
  const note = melody[step % melody.length];
  if (note !== null) toneInto(output, { note, delay, wave, seconds: bar / 2, volume: 0.14 });
  if (danger > 0.05) {
    // Every other pulse is a semitone up, which is what makes it uneasy.
    const pulse = { note: bass + (step % 2), seconds: stepSeconds, volume: 0.13 * danger };
    toneInto(output, { ...pulse, delay, wave: "sawtooth" });
  }
}
