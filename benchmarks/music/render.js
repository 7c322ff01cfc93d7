// Runs the page's own mixer, music and effects on an OfflineAudioContext, and saves what they play.

import { audible } from "shell/audio.js";
import { endScreen } from "shell/lifetime.js";
import { arrange, meterOf, secondsAnEighth } from "shell/music/score.js";
import { Sequencer } from "shell/music/sequencer.js";
import { muffleMusic, playTheme, setDanger } from "shell/music.js";
import { chime, cues, tone } from "shell/sound.js";
import { PIECES } from "/pieces.js";

const CHUNK_SECONDS = 1;
const TICK_SECONDS = 0.1;

/** Give the mixer an offline context, and wake it. @param {number} seconds @param {number} rate */
function openMixer(seconds, rate) {
  const context = new OfflineAudioContext(2, Math.ceil(seconds * rate), rate);
  Object.defineProperty(context, "state", { value: "running" });
  window.AudioContext = new Proxy(AudioContext, { construct: () => context });
  dispatchEvent(new Event("keydown"));
  return context;
}

/**
 * Render, stopping for `step` every so often, and download the channels as 32-bit floats.
 * @param {OfflineAudioContext} context @param {number} interval @param {(time: number) => void} step
 */
async function render(context, interval, step) {
  const { suspend, resume } = OfflineAudioContext.prototype;
  for (let count = 1; (count + 1) * interval < context.length / context.sampleRate; count++) {
    suspend.call(context, count * interval).then(() => {
      step(count * interval);
      resume.call(context);
    });
  }
  step(0);
  const buffer = await context.startRendering();
  const href = URL.createObjectURL(new Blob([buffer.getChannelData(0), buffer.getChannelData(1)]));
  Object.assign(document.createElement("a"), { href, download: "samples" }).click();
}

/** For each piece, the seconds at which its passages end. */
export function passageEnds() {
  const ends = Object.entries(PIECES).map(([name, score]) => {
    const bar = meterOf(score).eighthsABar * secondsAnEighth(score);
    let end = 0;
    return [name, score.form.map((passage) => (end += arrange(score, passage).length * bar))];
  });
  return Object.fromEntries(ends);
}

/** @param {{name: string, danger: number, seconds: number, rate: number}} options */
export function piece({ name, danger, seconds, rate }) {
  const context = openMixer(seconds, rate);
  const sequencer = new Sequencer(PIECES[name], audible("music"));
  const mood = { danger, isMuffled: false };
  return render(context, CHUNK_SECONDS, (time) =>
    sequencer.playUntil(time + 2 * CHUNK_SECONDS, mood),
  );
}

/** @param {{name: "chime" | "win", seconds: number, rate: number}} options */
export function effect({ name, seconds, rate }) {
  const play = { chime: () => chime(0), win: cues.win }[name];
  return render(openMixer(seconds, rate), 0.5, (time) => time === 0.5 && play());
}

/** Put the page's timers on the audio's clock. Returns a function that runs those that are due. */
function useTimersOf(context) {
  const timers = new Map();
  let lastId = 0;
  const starter = (repeats) => (run, ms) => {
    timers.set(++lastId, { run, ms, repeats, due: context.currentTime + ms / 1000 });
    return lastId;
  };
  const clear = (id) => timers.delete(id);
  Object.assign(window, { setTimeout: starter(false), clearTimeout: clear });
  Object.assign(window, { setInterval: starter(true), clearInterval: clear });
  return () => {
    for (const [id, timer] of timers) {
      if (timer.due > context.currentTime + TICK_SECONDS / 2) continue;
      if (timer.repeats) timer.due = context.currentTime + timer.ms / 1000;
      else timers.delete(id);
      timer.run();
    }
  };
}

/** @param {boolean} hidden */
function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

/**
 * Play through `music.js`, as a screen does.
 * @param {{script: [number, string, any][], seconds: number, rate: number}} options
 */
export function interruptions({ script, seconds, rate }) {
  const context = openMixer(seconds, rate);
  // The render goes on while the tab is hidden, to show that the mixer is silent by then.
  Object.assign(context, { suspend() {}, resume() {} });
  const runTimers = useTimersOf(context);
  let stalledUntil = 0;
  const actions = {
    play: (name) => playTheme(PIECES[name]),
    danger: setDanger,
    pause: muffleMusic,
    hide: setHidden,
    leave: endScreen,
    stall: (length) => (stalledUntil = context.currentTime + length),
    click: () => tone({ note: 100, attack: 0, seconds: 0.0005, volume: 0.02 }),
  };
  return render(context, TICK_SECONDS, (time) => {
    for (const [at, action, argument] of script) {
      if (Math.abs(at - time) < TICK_SECONDS / 2) actions[action](argument);
    }
    if (time >= stalledUntil) runTimers();
  });
}
