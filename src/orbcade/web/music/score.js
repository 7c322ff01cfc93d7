// Turns a written score into notes. The notation is in docs/music.md.

/**
 * @import { DrumName, InstrumentName } from "./instruments.js"
 *
 * @typedef {object} Score
 * @property {string} key A tonic and a mode: "D dorian".
 * @property {string} [accidentals] The notes that it borrows from outside the key.
 * @property {string} meter Such as "4/4". In 6/8 and 9/8 a beat is three eighths.
 * @property {number} beatsAMinute
 * @property {number} [swing] How late every second eighth comes, as a share of an eighth.
 * @property {number} echo From 0 to about 0.5.
 * @property {number} trimDb Brings it to the loudness of the others.
 * @property {Record<string, string>} sections Bars, each a `[chord]` and its melody.
 * @property {Record<string, Part>} parts Accompaniments, which follow any section's chords.
 * @property {Passage[]} form
 *
 * @typedef {[instrument: InstrumentName, lowest: string, bars: string] | string} Part
 *   A string alone is for the drums.
 *
 * @typedef {object} Passage One playing of a section.
 * @property {string} play The section.
 * @property {string} over The parts.
 * @property {InstrumentName} [lead] Plays the melody. Without one the parts play alone.
 * @property {InstrumentName} [second] Joins the melody's long notes, on a chord tone below.
 * @property {number} [octave] Moves the melody.
 * @property {number} [transpose] Moves everything, in semitones.
 * @property {number} [bars] Plays only the first so many.
 * @property {string} [fill] The drums of the last bar.
 *
 * @typedef {object} Note
 * @property {InstrumentName} instrument
 * @property {"lead" | "second" | "part" | "drum"} role
 * @property {number} pitch A MIDI number, or 0 for a drum.
 * @property {number} at In eighths from the start of the bar.
 * @property {number} length In eighths.
 * @property {number} velocity From 0 to 1.
 *
 * @typedef {{root: number, intervals: number[]}} Chord The root is a pitch class: C is 0.
 * @typedef {{chord: Chord, notes: Note[]}} Bar
 * @typedef {{symbol: string, at: number, length: number}} Event
 */

/** @type {Record<string, number>} */
const LETTERS = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
/** @type {Record<string, number>} */
const ACCIDENTALS = { "": 0, "#": 1, b: -1 };
/** @type {Record<string, number[]>} */
const CHORDS = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  7: [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  sus: [0, 5, 7],
  dim: [0, 3, 6],
};
/** @type {Record<string, [index: number, semitones: number]>} Places in a chord, by interval. */
const CHORD_TONES = { 1: [0, 0], 3: [1, 0], 5: [2, 0], 7: [3, 0], 8: [0, 12], 10: [1, 12] };
/** @type {Record<string, DrumName>} */
const DRUMS = { k: "kick", s: "snare", b: "brush", h: "hat", t: "tom", w: "block", v: "lowBlock" };
const VELOCITIES = { lead: 1, second: 0.5, part: 0.5, drum: 1 };

/** @param {Score} score */
export function meterOf({ meter }) {
  const [count, unit] = meter.split("/").map(Number);
  return { eighthsABar: (count * 8) / unit, eighthsABeat: unit === 8 && count % 3 === 0 ? 3 : 2 };
}

/** @param {Score} score */
export function secondsAnEighth(score) {
  return 60 / score.beatsAMinute / meterOf(score).eighthsABeat;
}

/**
 * The lowest pitch of a pitch class that is not under `lowest`.
 * @param {number} pitchClass @param {number} lowest
 */
export function pitchFrom(pitchClass, lowest) {
  return lowest + ((((pitchClass - lowest) % 12) + 12) % 12);
}

/** @param {string} name Such as "F#4". */
function parsePitch(name) {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note.`);
  return LETTERS[letter] + ACCIDENTALS[accidental] + 12 * (Number(octave) + 1);
}

/** @param {string} name Such as "F#m7". @returns {Chord} */
function parseChord(name) {
  const [, root, quality] = /^([A-G][#b]?)(.*)$/.exec(name) ?? [];
  if (!CHORDS[quality]) throw new Error(`"${name}" is not a chord.`);
  return { root: parsePitch(`${root}0`) % 12, intervals: CHORDS[quality] };
}

/**
 * A bar's symbols share it evenly. A dash holds the one before, and a dot is a rest.
 * @param {string} text @param {number} eighthsABar
 */
function parseRhythm(text, eighthsABar) {
  const symbols = text.trim().split(/\s+/);
  const length = eighthsABar / symbols.length;
  if (!Number.isInteger(2 * length) || symbols[0] === "-") {
    throw new Error(`"${text.trim()}" does not fill a bar of ${eighthsABar} eighths.`);
  }
  /** @type {Event[]} */
  const events = [];
  for (const [index, symbol] of symbols.entries()) {
    if (symbol === "-") events[events.length - 1].length += length;
    else events.push({ symbol, at: index * length, length });
  }
  return events.filter(({ symbol }) => symbol !== ".");
}

/** @param {string} symbol @param {Chord} chord @param {number} lowest */
function chordPitches(symbol, { root, intervals }, lowest) {
  // Keeping every chord within one octave moves each voice by the smallest step.
  if (symbol === "*") return intervals.map((interval) => pitchFrom(root + interval, lowest));
  if (!CHORD_TONES[symbol]) throw new Error(`"${symbol}" is not a chord tone.`);
  const [index, semitones] = CHORD_TONES[symbol];
  return [pitchFrom(root, lowest) + (intervals[index] ?? 12) + semitones];
}

/** The highest chord tone that is at least a third under a pitch. @param {number} pitch @param {Chord} chord */
function harmonize(pitch, { root, intervals }) {
  return Math.max(...intervals.map((interval) => pitchFrom(root + interval, pitch - 14)));
}

/**
 * @template T
 * @param {Record<string, T>} table @param {string} name
 */
function named(table, name) {
  if (!(name in table)) throw new Error(`The score has no "${name}".`);
  return table[name];
}

/** @param {Event[]} events @param {Chord} chord @param {Passage} passage @returns {Note[]} */
function melodyNotes(events, chord, { lead, second, octave = 0, transpose = 0 }) {
  return events.flatMap(({ symbol, at, length }) => {
    const pitch = parsePitch(symbol) + 12 * octave + transpose;
    const note = { at, length, velocity: 1 };
    /** @type {Note[]} */
    const notes = lead ? [{ ...note, role: "lead", instrument: lead, pitch }] : [];
    if (second && length >= 2) {
      notes.push({ ...note, role: "second", instrument: second, pitch: harmonize(pitch, chord) });
    }
    return notes;
  });
}

/** @param {Part} part @param {Chord} chord @param {number} barNumber @param {number} eighthsABar @returns {Note[]} */
function partNotes(part, chord, barNumber, eighthsABar) {
  const bars = (typeof part === "string" ? part : part[2]).split("|");
  const events = parseRhythm(bars[barNumber % bars.length], eighthsABar);
  if (typeof part === "string") {
    return events.flatMap(({ symbol, ...time }) =>
      [...symbol].map((letter) => {
        const instrument = named(DRUMS, letter);
        return { ...time, role: "drum", instrument, pitch: 0, velocity: 1 };
      }),
    );
  }
  const [instrument, lowest] = part;
  return events.flatMap(({ symbol, ...time }) => {
    const pitches = chordPitches(symbol, chord, parsePitch(lowest));
    const velocity = 1 / Math.sqrt(pitches.length);
    return pitches.map((pitch) => ({ ...time, role: "part", instrument, pitch, velocity }));
  });
}

/**
 * Stress the beats, swell toward the middle of the passage, and swing.
 * @param {Note} note @param {Score} score @param {number} progress Through the passage, from 0 to 1.
 */
function phrased(note, score, progress) {
  const stress = note.at === 0 ? 1 : note.at % meterOf(score).eighthsABeat === 0 ? 0.9 : 0.75;
  const swell = 0.88 + 0.12 * Math.sin(Math.PI * progress);
  const [at, end] = [note.at, note.at + note.length].map((eighths) => swung(eighths, score));
  const velocity = note.velocity * VELOCITIES[note.role] * stress * swell;
  return { ...note, at, length: end - at, velocity };
}

/** @param {number} eighths @param {Score} score */
export function swung(eighths, { swing = 0 }) {
  return eighths + swing * (1 - Math.abs((eighths % 2) - 1));
}

/** @param {Score} score @param {Passage} passage @returns {Bar[]} */
export function arrange(score, passage) {
  const { eighthsABar } = meterOf(score);
  const section = named(score.sections, passage.play);
  const bars = [...section.matchAll(/\[(.*?)\]([^[]*)/g)].slice(0, passage.bars);
  const parts = passage.over.split(" ").map((name) => named(score.parts, name));
  const lastParts = passage.fill
    ? [...parts.filter((part) => typeof part !== "string"), named(score.parts, passage.fill)]
    : parts;
  return bars.map(([, chordName, melody], number) => {
    const written = parseChord(chordName);
    const chord = { ...written, root: (written.root + (passage.transpose ?? 0) + 12) % 12 };
    const playing = number === bars.length - 1 ? lastParts : parts;
    const notes = [
      ...melodyNotes(parseRhythm(melody, eighthsABar), chord, passage),
      ...playing.flatMap((part) => partNotes(part, chord, number, eighthsABar)),
    ];
    return { chord, notes: notes.map((note) => phrased(note, score, number / bars.length)) };
  });
}
