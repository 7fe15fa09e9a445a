// Plays the game's samples through Web Audio, which a browser allows only after a key, click or touch.

/** @type {{ context: AudioContext, output: AudioNode } | undefined} */
let device;

for (const gesture of ["keydown", "mousedown", "touchend"]) {
  window.addEventListener(gesture, wake, true);
}
document.addEventListener("visibilitychange", () => (document.hidden ? device?.context.suspend() : device?.context.resume()));

function wake() {
  if (!device) {
    const context = new AudioContext();
    const output = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20, attack: 0 });
    output.connect(context.destination);
    device = { context, output };
  }
  device.context.resume();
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

/** In seconds, or undefined while nothing can be heard. */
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
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    source.connect(new GainNode(context, { gain })).connect(new StereoPannerNode(context, { pan })).connect(output);
    source.start(time);
  }
}
