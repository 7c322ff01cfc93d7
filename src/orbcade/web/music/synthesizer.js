// Plays single notes on the instruments.

import { hertz, noiseSource } from "../audio.js";
import { INSTRUMENTS } from "./instruments.js";

/** @import { Instrument, InstrumentName, Layer } from "./instruments.js" */

/** A sound has died away after this many time constants, at -52 dB, and stops without a click. */
const TIME_CONSTANTS = 6;
const SWEEP_SECONDS = 0.09;
const VIBRATO_HERTZ = 5;
const VIBRATO_DELAY_SECONDS = 0.2;

/** @param {AudioParam} detune @param {number} cents @param {number} start @param {number} end */
function addVibrato(detune, cents, start, end) {
  const swings = Math.floor((end - start - VIBRATO_DELAY_SECONDS) * 2 * VIBRATO_HERTZ);
  if (swings < 3) return;
  const curve = Array.from(
    { length: swings + 1 },
    (_, swing) => cents * Math.min(swing / 4, 1) * (-1) ** swing,
  );
  detune.setValueCurveAtTime(curve, start + VIBRATO_DELAY_SECONDS, swings / 2 / VIBRATO_HERTZ);
}

export class Synthesizer {
  #context;
  #dry;
  #echo;
  /** @type {Map<Instrument, AudioNode>} */
  #channels = new Map();
  /** @type {Map<number[], PeriodicWave>} */
  #waves = new Map();

  /** @param {AudioNode} dry Takes every instrument. @param {AudioNode} echo Takes those that echo. */
  constructor(dry, echo) {
    this.#context = dry.context;
    this.#dry = dry;
    this.#echo = echo;
  }

  /**
   * @param {{instrument: InstrumentName, pitch: number, velocity: number}} note
   * @param {number} start On the context's clock.
   * @param {number} seconds
   */
  play({ instrument: name, pitch, velocity }, start, seconds) {
    const instrument = INSTRUMENTS[name];
    const peakAt = start + Math.min(instrument.attack ?? 0.005, seconds / 2);
    const end = start + seconds;
    for (const layer of instrument.layers) {
      const { volume, decay = Infinity } = layer;
      const envelope = new GainNode(this.#context, { gain: 0 });
      envelope.gain.setValueAtTime(0, start);
      envelope.gain.linearRampToValueAtTime(volume * velocity, peakAt);
      if (layer.decay) envelope.gain.setTargetAtTime(0, peakAt, decay / TIME_CONSTANTS);
      const isReleased = end + instrument.release < peakAt + decay;
      if (isReleased) envelope.gain.setTargetAtTime(0, end, instrument.release / TIME_CONSTANTS);
      const source = this.#source(instrument, layer, pitch, start, end);
      source.connect(envelope).connect(this.#channel(instrument));
      source.onended = () => envelope.disconnect();
      source.start(start);
      source.stop(isReleased ? end + instrument.release : peakAt + decay);
    }
  }

  /**
   * @param {Instrument} instrument @param {Layer} layer
   * @param {number} pitch @param {number} start @param {number} end
   */
  #source({ sweep, vibrato }, { wave, ratio = 1 }, pitch, start, end) {
    if (wave === "noise") return noiseSource(this.#context);
    const frequency = sweep ? sweep[0] : hertz(pitch) * ratio;
    const shape = wave && { periodicWave: this.#wave(wave) };
    const oscillator = new OscillatorNode(this.#context, { frequency, ...shape });
    if (sweep) {
      oscillator.frequency.setValueAtTime(frequency, start);
      oscillator.frequency.exponentialRampToValueAtTime(sweep[1], start + SWEEP_SECONDS);
    }
    if (vibrato) addVibrato(oscillator.detune, vibrato, start, end);
    return oscillator;
  }

  /** It has a sine's power, so a layer's volume means the same for any wave. @param {number[]} harmonics */
  #wave(harmonics) {
    let wave = this.#waves.get(harmonics);
    if (!wave) {
      const imag = [0, ...harmonics.map((strength) => strength / Math.hypot(...harmonics))];
      const real = imag.map(() => 0);
      wave = new PeriodicWave(this.#context, { real, imag, disableNormalization: true });
      this.#waves.set(harmonics, wave);
    }
    return wave;
  }

  /** @param {Instrument} instrument */
  #channel(instrument) {
    let channel = this.#channels.get(instrument);
    if (!channel) {
      const { pan = 0, band, isDry } = instrument;
      channel = new StereoPannerNode(this.#context, { pan });
      channel.connect(this.#dry);
      if (!isDry) channel.connect(this.#echo);
      if (band) {
        const filter = new BiquadFilterNode(this.#context, { type: "bandpass", frequency: band });
        filter.connect(channel);
        channel = filter;
      }
      this.#channels.set(instrument, channel);
    }
    return channel;
  }
}
