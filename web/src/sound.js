// Plays the game's samples through Web Audio, which a browser allows only after a key, click or touch.

import { attempt, attemptAsync } from "./optional.js";

/** Some browsers also allow sound after a gamepad's button. Those that do start it within this time. */
const START_DELAY_MS = 1000;

/** @type {{ context: AudioContext, output: AudioNode } | undefined} */
let device;
let hasHadGesture = false;
let hasPlayed = false;
/** When a gamepad's button first tried to start the sound, and when one last did. */
const padPressedAt = { first: Infinity, last: -Infinity };

for (const gesture of ["keydown", "mousedown", "touchend"]) {
  window.addEventListener(gesture, wakeForGesture, true);
}
document.addEventListener("visibilitychange", () => attemptAsync(() => (document.hidden ? device?.context.suspend() : device?.context.resume())));

function openDevice() {
  const context = new AudioContext();
  const output = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20, attack: 0 });
  output.connect(context.destination);
  return { context, output };
}

function wake() {
  device ??= attempt(openDevice);
  attemptAsync(() => device?.context.resume());
}

function wakeForGesture() {
  hasHadGesture = true;
  wake();
}

export function wakeForPad() {
  const now = performance.now();
  if (soundTime() === undefined && now > padPressedAt.last + START_DELAY_MS) {
    Object.assign(padPressedAt, { first: Math.min(padPressedAt.first, now), last: now });
    wake();
  }
}

export function soundAwaitsGesture() {
  hasPlayed ||= soundTime() !== undefined;
  return Boolean(device) && !hasPlayed && !hasHadGesture && performance.now() > padPressedAt.first + START_DELAY_MS;
}

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 */
export function makeSound(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  return buffer;
}

/** The audio clock in seconds, or undefined while no sound can play. */
export function soundTime() {
  return device?.context.state === "running" ? device.context.currentTime : undefined;
}

/**
 * @param {AudioBuffer} buffer
 * @param {number} gain
 * @param {number} pan
 * @param {number} playbackRate
 * @param {number} time
 */
export function playSound(buffer, gain, pan, playbackRate, time) {
  if (device) {
    const { context, output } = device;
    attempt(() => {
      const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
      source.connect(new GainNode(context, { gain })).connect(new StereoPannerNode(context, { pan })).connect(output);
      source.start(time);
    });
  }
}
