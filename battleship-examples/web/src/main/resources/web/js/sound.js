// Every sound is synthesised from tones and filtered noise.

import { setPressed } from "./dom.js";
/** @import {Move} from "./types.js" */
import { countAnswers } from "./moves.js";
import { keep, kept } from "./storage.js";

const SILENCE = 0.001;
let muted = kept("muted", false);
/** @type {AudioContext | undefined} */
let audio;

/** @typedef {{from: number, to: number, seconds: number, volume: number, delay?: number}} Sweep frequencies in hertz */

/** @param {HTMLButtonElement} toggle */
export function attachSoundSwitch(toggle) {
  setPressed(toggle, !muted);
  toggle.addEventListener("click", () => {
    muted = !muted;
    keep("muted", muted);
    setPressed(toggle, !muted);
  });
  // Browsers let a page sound only once the player has touched it.
  for (const gesture of ["click", "keydown"]) {
    window.addEventListener(gesture, () => {
      if (!muted) {
        audio ??= new AudioContext();
        audio.resume();
      }
    });
  }
}

/**
 * Plays the gravest answer of a move.
 * @param {Move} move
 */
export function soundMove(move) {
  const { mines, sunk, hits, fired } = countAnswers([move]);
  if (move.scanned !== undefined) {
    tone("sine", { from: 1250, to: 1200, seconds: 0.9, volume: 0.15 });
    tone("sine", { from: 1250, to: 1200, seconds: 0.9, volume: 0.05, delay: 0.35 });
  } else if (mines > 0) {
    noise({ from: 4000, to: 80, seconds: 0.8, volume: 0.6 });
    tone("square", { from: 220, to: 55, seconds: 0.6, volume: 0.1 });
  } else if (sunk > 0) {
    noise({ from: 2200, to: 50, seconds: 1.4, volume: 0.7 });
    for (const delay of [0.3, 0.55, 0.8]) {
      tone("triangle", { from: 320, to: 760, seconds: 0.25, volume: 0.14, delay });
    }
  } else if (hits > 0) {
    noise({ from: 1800, to: 70, seconds: 0.6, volume: 0.6 });
    tone("sine", { from: 140, to: 40, seconds: 0.4, volume: 0.4 });
  } else if (fired > 0) {
    noise({ from: 500, to: 3500, seconds: 0.35, volume: 0.12 });
    tone("sine", { from: 260, to: 620, seconds: 0.12, volume: 0.1 });
  }
}

/** @param {boolean} won */
export function soundEnding(won) {
  const notes = won ? [392, 523, 659, 784] : [392, 349, 311, 262];
  for (const [index, pitch] of notes.entries()) {
    tone("triangle", { from: pitch, to: pitch, seconds: 0.5, volume: 0.2, delay: 1.1 + index * 0.18 });
  }
}

/**
 * @param {OscillatorType} type
 * @param {Sweep} sweep
 */
function tone(type, sweep) {
  if (audio && !muted) {
    const oscillator = new OscillatorNode(audio, { type });
    play(oscillator, oscillator, sweep);
  }
}

/** @param {Sweep} sweep */
function noise(sweep) {
  if (audio && !muted) {
    const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * sweep.seconds), audio.sampleRate);
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
      0,
    );
    const source = new AudioBufferSourceNode(audio, { buffer });
    const filter = new BiquadFilterNode(audio, { type: "lowpass" });
    source.connect(filter);
    play(source, filter, sweep);
  }
}

/**
 * Starts a source, sweeps the frequency of the node that it sounds through, and fades it out.
 * @param {AudioScheduledSourceNode} source
 * @param {OscillatorNode | BiquadFilterNode} voice
 * @param {Sweep} sweep
 */
function play(source, voice, { from, to, seconds, volume, delay = 0 }) {
  const { context } = source;
  const start = context.currentTime + delay;
  const fader = new GainNode(context);
  voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
  fader.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(SILENCE, start + seconds);
  voice.connect(fader).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}
