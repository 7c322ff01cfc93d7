// The mixer: one bus for effects and one for music, silent until the player first touches the page.

import { preference, preferenceChanges } from "./preferences.js";

export const DEFAULT_VOLUMES = { effects: 70, music: 40 };

/** @typedef {keyof typeof DEFAULT_VOLUMES} Bus */

/** Suspending in mid-wave would click, so a hidden tab fades out first. */
const HIDING_TIME_CONSTANT = 0.03;
const SUSPEND_AFTER_MS = 300;

/** @type {{context: AudioContext, master: GainNode, buses: Record<Bus, GainNode>} | null} */
let mixer = null;
/** @type {AudioBuffer | undefined} */
let hiss;

/** @param {Bus} bus */
export function volumeOf(bus) {
  return preference(`volume.${bus}`, DEFAULT_VOLUMES[bus]);
}

/**
 * @param {AudioNode} output
 * @param {Bus} bus
 */
function createBus(output, bus) {
  // Squared, because loudness is not heard in a straight line.
  const level = () => (volumeOf(bus) / 100) ** 2;
  const node = new GainNode(output.context, { gain: level() });
  preferenceChanges.on(`volume.${bus}`, () => {
    node.gain.setTargetAtTime(level(), output.context.currentTime, 0.05);
  });
  node.connect(output);
  return node;
}

function wake() {
  if (!mixer) {
    const context = new AudioContext();
    const limiter = new DynamicsCompressorNode(context, { threshold: -10 });
    const master = new GainNode(context);
    limiter.connect(master).connect(context.destination);
    const buses = { effects: createBus(limiter, "effects"), music: createBus(limiter, "music") };
    mixer = { context, master, buses };
  }
  if (!document.hidden && mixer.context.state !== "running") mixer.context.resume();
}

function followVisibility() {
  if (!mixer) return;
  const { context, master } = mixer;
  master.gain.setTargetAtTime(document.hidden ? 0 : 1, context.currentTime, HIDING_TIME_CONSTANT);
  if (document.hidden) setTimeout(() => document.hidden && context.suspend(), SUSPEND_AFTER_MS);
  else context.resume();
}

for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
  addEventListener(gesture, () => navigator.userActivation?.isActive !== false && wake(), true);
}
document.addEventListener("visibilitychange", followVisibility);

/**
 * Where to connect a sound, or null while it could not be heard.
 * @param {Bus} bus
 */
export function audible(bus) {
  if (document.hidden) return null;
  return mixer?.context.state === "running" && volumeOf(bus) > 0 ? mixer.buses[bus] : null;
}

/**
 * @typedef {object} Voice
 * @property {number} [seconds]
 * @property {number} [volume] From 0 to 1.
 * @property {number} [delay] Seconds from now.
 * @property {number} [attack] Seconds to reach full volume.
 *
 * @typedef {Voice & {note: number, glideTo?: number, wave?: OscillatorType}} Tone
 *   Notes are MIDI numbers: 60 is middle C, and 12 more is an octave.
 */

/** @param {number} note */
export const hertz = (note) => 440 * 2 ** ((note - 69) / 12);

/** White noise, until it is stopped. @param {BaseAudioContext} context */
export function noiseSource(context) {
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = hiss.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  }
  return new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
}

/**
 * Start a source, shape its volume, and stop it.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output
 * @param {Voice} voice
 */
export function voiceInto(source, output, voice) {
  const { seconds = 0.18, volume = 0.3, delay = 0, attack = 0.005 } = voice;
  const start = output.context.currentTime + delay;
  const envelope = new GainNode(output.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(Math.max(volume, 0.001), start + attack);
  envelope.gain.exponentialRampToValueAtTime(0.0005, start + attack + seconds);
  source.connect(envelope).connect(output);
  source.start(start);
  source.stop(start + attack + seconds);
}

/**
 * @param {AudioNode} output
 * @param {Tone} tone
 */
export function toneInto(output, tone) {
  const { note, glideTo, wave = "sine", delay = 0, seconds = 0.18 } = tone;
  const oscillator = new OscillatorNode(output.context, { type: wave, frequency: hertz(note) });
  if (glideTo !== undefined) {
    const start = output.context.currentTime + delay;
    oscillator.frequency.setValueAtTime(hertz(note), start);
    oscillator.frequency.exponentialRampToValueAtTime(hertz(glideTo), start + seconds);
  }
  voiceInto(oscillator, output, tone);
}
