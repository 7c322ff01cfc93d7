// Plays one score, from fading in to fading out, on a live or an offline context.
//
//   synthesizer --+--------------------------+--> brightness --> fader --> output
//                 '--> low cut --> echo -----'

import { arrange, meterOf, pitchFrom, secondsAnEighth, swung } from "./score.js";
import { Synthesizer } from "./synthesizer.js";

/**
 * @import { Score } from "./score.js"
 * @typedef {{danger: number, isMuffled: boolean}} Mood
 */

const CUTOFF_HERTZ = { muffled: 800, calm: 3400, danger: 7000 };
const MUFFLED_GAIN = 0.6;
const DANGER_HASTE = 0.25;
const DANGER_EASING_SECONDS = 1.6;
const PULSE_LOWEST = 45;
const ECHO_EIGHTHS = 1.5;
const ECHO_LOW_CUT_HERTZ = 350;
const FADE_TIME_CONSTANT = 0.15;
/** A note that starts in the past loses its attack, and clicks. */
const LEAD_SECONDS = 0.03;

export const FADE_OUT_MS = 8 * FADE_TIME_CONSTANT * 1000;

export class Sequencer {
  #context;
  #fader;
  #brightness;
  #echo;
  #synthesizer;
  #bars;
  /** Since the start of the passage. */
  #eighths = 0;
  #nextAt = 0;
  #danger = 0;
  /** @type {Mood | null} */
  #mood = null;

  /** @param {Score} score @param {AudioNode} output @param {number} [passage] Where in the form to begin. */
  constructor(score, output, passage = 0) {
    const { context } = output;
    this.score = score;
    this.passage = passage;
    this.#context = context;
    this.#bars = arrange(score, score.form[passage]);
    this.#fader = new GainNode(context, { gain: 0 });
    this.#brightness = new BiquadFilterNode(context, { frequency: CUTOFF_HERTZ.calm, Q: -3 });
    this.#echo = new DelayNode(context, { delayTime: ECHO_EIGHTHS * secondsAnEighth(score) });
    const feedback = new GainNode(context, { gain: score.echo });
    const lowCut = new BiquadFilterNode(context, {
      type: "highpass",
      frequency: ECHO_LOW_CUT_HERTZ,
    });
    lowCut.connect(this.#echo).connect(feedback).connect(this.#echo);
    feedback.connect(this.#brightness).connect(this.#fader).connect(output);
    this.#synthesizer = new Synthesizer(this.#brightness, lowCut);
  }

  /**
   * Schedule the notes that begin before a time. After a stall it goes on from where it was, so
   * that the missed notes do not all sound at once.
   * @param {number} time On the context's clock.
   * @param {Mood} mood
   */
  playUntil(time, mood) {
    if (mood.isMuffled !== this.#mood?.isMuffled) {
      this.#fadeTo(10 ** (this.score.trimDb / 20) * (mood.isMuffled ? MUFFLED_GAIN : 1));
    }
    this.#mood = { ...mood };
    this.#nextAt = Math.max(this.#nextAt, this.#context.currentTime + LEAD_SECONDS);
    while (this.#nextAt < time) {
      const seconds = secondsAnEighth(this.score) / (1 + DANGER_HASTE * this.#danger);
      this.#follow(mood, seconds);
      this.#playEighth(seconds);
      this.#nextAt += seconds;
    }
  }

  /** It is silent after `FADE_OUT_MS`. */
  fadeOut() {
    this.#fadeTo(0);
  }

  disconnect() {
    this.#fader.disconnect();
    this.#echo.disconnect();
  }

  /** @param {number} gain */
  #fadeTo(gain) {
    this.#fader.gain.setTargetAtTime(gain, this.#context.currentTime, FADE_TIME_CONSTANT);
  }

  /** @param {Mood} mood @param {number} seconds */
  #follow({ danger, isMuffled }, seconds) {
    const wanted = isMuffled ? 0 : danger;
    this.#danger += (wanted - this.#danger) * (1 - Math.exp(-seconds / DANGER_EASING_SECONDS));
    const { muffled, calm, danger: bright } = CUTOFF_HERTZ;
    const cutoff = isMuffled ? muffled : calm + (bright - calm) * this.#danger;
    // A filter that is left alone is far cheaper than one that is always gliding.
    if (Math.abs(cutoff - this.#brightness.frequency.value) > 50) {
      this.#brightness.frequency.setTargetAtTime(cutoff, this.#nextAt, FADE_TIME_CONSTANT);
    }
  }

  /** @param {number} seconds Its length. */
  #playEighth(seconds) {
    const { score } = this;
    const { eighthsABar } = meterOf(score);
    const { chord, notes } = this.#bars[Math.floor(this.#eighths / eighthsABar)];
    const eighth = this.#eighths % eighthsABar;
    /** @param {number} at */
    const timeOf = (at) => this.#nextAt + (at - eighth) * seconds;
    for (const note of notes.filter(({ at }) => Math.floor(at) === eighth)) {
      this.#synthesizer.play(note, timeOf(note.at), note.length * seconds);
    }
    if (this.#danger > 0.05) {
      // Every other pulse is a semitone up, which is what makes it uneasy.
      const pitch = pitchFrom(chord.root, PULSE_LOWEST) + (eighth % 2);
      const pulse = { pitch, velocity: 0.35 * this.#danger };
      const start = timeOf(swung(eighth, score));
      this.#synthesizer.play({ ...pulse, instrument: "buzzBass" }, start, seconds / 2);
    }
    if (++this.#eighths < this.#bars.length * eighthsABar) return;
    this.passage = (this.passage + 1) % score.form.length;
    this.#bars = arrange(score, score.form[this.passage]);
    this.#eighths = 0;
  }
}
