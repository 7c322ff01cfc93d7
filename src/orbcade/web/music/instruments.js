// The instruments, as data. A note costs one source and one gain for each layer.

/**
 * @typedef {object} Layer
 * @property {number} volume
 * @property {number[] | "noise"} [wave] The strengths of its harmonics. A sine if left out.
 * @property {number} [ratio] Its frequency over the note's.
 * @property {number} [decay] Seconds to die away. Without one it lasts as long as the note.
 *
 * @typedef {object} Instrument
 * @property {Layer[]} layers
 * @property {number} [attack] Seconds to reach full volume.
 * @property {number} release Seconds to die away once the note has ended.
 * @property {number} [vibrato] In cents, on long notes.
 * @property {number} [pan] From -1, left, to 1.
 * @property {boolean} [isDry] It has no echo.
 * @property {[from: number, to: number]} [sweep] A drum's frequency, in hertz.
 * @property {number} [band] The middle of the frequencies that it keeps, in hertz.
 */

const SAW = [1, 0.5, 0.33, 0.25, 0.18, 0.13, 0.09, 0.06];
const HOLLOW = [1, 0, 0.4, 0, 0.2, 0, 0.08];
const SOFT = [1, 0.25, 0.1];
const ROUND = [1, 0.6, 0.3, 0.12];

/** @satisfies {Record<string, Instrument>} */
const PITCHED = {
  flute: { layers: [{ volume: 0.085, wave: SOFT }], attack: 0.05, release: 0.3, vibrato: 14 },
  whistle: { layers: [{ volume: 0.085 }], attack: 0.03, release: 0.25, vibrato: 24 },
  clarinet: { layers: [{ volume: 0.08, wave: HOLLOW }], attack: 0.025, release: 0.18 },
  horn: { layers: [{ volume: 0.085, wave: ROUND }], attack: 0.06, release: 0.3, vibrato: 8 },
  brass: {
    layers: [
      { volume: 0.065, wave: SAW },
      { volume: 0.04, wave: SAW, ratio: 1.006, decay: 0.8 },
    ],
    attack: 0.02,
    release: 0.15,
    vibrato: 16,
  },
  accordion: {
    layers: [
      { volume: 0.068, wave: SAW },
      { volume: 0.04, wave: HOLLOW, ratio: 1.007 },
    ],
    attack: 0.03,
    release: 0.12,
    pan: -0.15,
  },
  organ: {
    layers: [{ volume: 0.075, wave: [1, 0.7, 0.25, 0.45, 0, 0.15, 0, 0.15] }],
    attack: 0.03,
    release: 0.35,
    pan: -0.15,
  },
  strings: { layers: [{ volume: 0.075, wave: SAW }], attack: 0.22, release: 0.8, pan: -0.3 },
  pad: { layers: [{ volume: 0.08, wave: SOFT }], attack: 0.45, release: 1.3, pan: -0.25 },
  harp: { layers: [{ volume: 0.16, wave: SOFT, decay: 1.7 }], release: 1.1, pan: 0.35 },
  guitar: {
    layers: [
      { volume: 0.12, wave: ROUND, decay: 1.6 },
      { volume: 0.06, wave: SAW, decay: 0.3 },
    ],
    release: 0.35,
    pan: 0.3,
  },
  pizzicato: { layers: [{ volume: 0.21, wave: ROUND, decay: 0.5 }], release: 0.5, pan: -0.3 },
  harpsichord: { layers: [{ volume: 0.14, wave: SAW, decay: 1.2 }], release: 0.3, pan: 0.25 },
  piano: {
    layers: [
      { volume: 0.12, decay: 3.6 },
      { volume: 0.045, wave: ROUND, ratio: 2, decay: 0.9 },
    ],
    release: 0.7,
    pan: 0.1,
  },
  marimba: {
    layers: [
      { volume: 0.21, decay: 0.9 },
      { volume: 0.06, ratio: 4, decay: 0.15 },
    ],
    release: 0.9,
    pan: 0.2,
  },
  musicBox: {
    layers: [
      { volume: 0.14, decay: 2 },
      { volume: 0.035, ratio: 3, decay: 0.5 },
    ],
    release: 1.6,
    pan: 0.2,
  },
  bell: {
    layers: [
      { volume: 0.115, decay: 3.2 },
      { volume: 0.035, ratio: 2.76, decay: 1.1 },
    ],
    release: 2.2,
    pan: -0.2,
  },
  // A phone's speaker plays only the upper harmonics of these two.
  bass: { layers: [{ volume: 0.2, wave: ROUND, decay: 4.5 }], release: 0.2, isDry: true },
  buzzBass: { layers: [{ volume: 0.19, wave: SAW, decay: 1.8 }], release: 0.1, isDry: true },
};

const STRUCK = { attack: 0.002, release: 1, isDry: true };

/** @satisfies {Record<string, Instrument>} */
const DRUMS = {
  kick: { ...STRUCK, layers: [{ volume: 0.17, decay: 0.26 }], sweep: [150, 50] },
  tom: { ...STRUCK, layers: [{ volume: 0.12, decay: 0.45 }], sweep: [190, 105], pan: -0.2 },
  block: { ...STRUCK, layers: [{ volume: 0.07, decay: 0.07 }], sweep: [1300, 1200], pan: 0.4 },
  lowBlock: { ...STRUCK, layers: [{ volume: 0.08, decay: 0.09 }], sweep: [880, 800], pan: -0.4 },
  snare: { ...STRUCK, layers: [{ volume: 0.2, wave: "noise", decay: 0.2 }], band: 1700 },
  hat: { ...STRUCK, layers: [{ volume: 0.16, wave: "noise", decay: 0.07 }], band: 5000, pan: 0.3 },
  brush: {
    ...STRUCK,
    layers: [{ volume: 0.09, wave: "noise", decay: 0.3 }],
    attack: 0.02,
    band: 3000,
  },
};

/**
 * @typedef {keyof typeof DRUMS} DrumName
 * @typedef {keyof typeof PITCHED | DrumName} InstrumentName
 */

/** @type {Record<InstrumentName, Instrument>} */
export const INSTRUMENTS = { ...PITCHED, ...DRUMS };
