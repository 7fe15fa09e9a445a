// Plays the game's samples through Web Audio, which a browser allows only after a key, click or touch.

/** @type {AudioBuffer[]} */
const sounds = [];
/** @type {{ context: AudioContext, output: AudioNode } | undefined} */
let device;
/** @type {GainNode | undefined} */
let music;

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
export function addSound(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  sounds.push(buffer);
}

/**
 * @param {number} sound
 * @param {number} gain
 * @param {number} pan
 * @param {number} playbackRate
 */
export function playSound(sound, gain, pan, playbackRate) {
  if (device?.context.state === "running") {
    const { context, output } = device;
    const source = new AudioBufferSourceNode(context, { buffer: sounds[sound], playbackRate });
    source.connect(new GainNode(context, { gain })).connect(new StereoPannerNode(context, { pan })).connect(output);
    source.start();
  }
}

/**
 * Starts `sound` going round if it is not yet, and sets how loud it is.
 * @param {number} sound
 * @param {number} gain
 */
export function loopSound(sound, gain) {
  if (device && !music) {
    const source = new AudioBufferSourceNode(device.context, { buffer: sounds[sound], loop: true });
    music = new GainNode(device.context);
    source.connect(music).connect(device.output);
    source.start();
  }
  if (music) {
    music.gain.value = gain;
  }
}
