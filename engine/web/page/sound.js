// The one voice, and the background. In each, a sound that starts cuts off the one before.

/** @typedef {{ buffer: AudioBuffer, repeatFrom: number | undefined, isBackground: boolean }} Clip */

/** A cut dies away over about this many seconds, and so makes no click. */
const SETTLING = 0.002;
/** A browser that plays silence is kept as busy as by any sound, so after this long it stops. */
const PATIENCE = 5000;

/** @type {{ context: AudioContext, volume: GainNode } | undefined} */
let device;
/** @type {Map<boolean, { source: AudioBufferSourceNode, fade: GainNode }>} */
const channels = new Map();
/** @type {Map<boolean, Clip>} What repeats, and began before any sound was allowed. */
const waiting = new Map();
let loudness = 1;
let silenceTimer = 0;

/** To be called whenever the player does something, or the tab is hidden or shown. */
export function allowSound() {
  if (document.hidden) return void device?.context.suspend();
  if (!device && navigator.userActivation?.hasBeenActive !== false) {
    const context = new AudioContext();
    device = { context, volume: new GainNode(context, { gain: loudness }) };
    device.volume.connect(context.destination);
    for (const clip of [...waiting.values()]) start(clip);
  }
  wakeDevice();
}

function wakeDevice() {
  if (!device || document.hidden) return;
  const { context } = device;
  if (context.state !== "running") context.resume().catch(console.warn);
  clearTimeout(silenceTimer);
  if (channels.size === 0) silenceTimer = setTimeout(() => context.suspend(), PATIENCE);
}

/** @param {number} volume */
export function setVolume(volume) {
  loudness = volume;
  device?.volume.gain.setTargetAtTime(volume, device.context.currentTime, SETTLING);
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 * @param {number | undefined} repeatFrom In seconds.
 * @param {boolean} isBackground
 */
export function playSound(samples, sampleRate, repeatFrom, isBackground) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  start({ buffer, repeatFrom, isBackground });
}

/** @param {Clip} clip */
function start(clip) {
  const loop = clip.repeatFrom !== undefined;
  if (loop && !device) waiting.set(clip.isBackground, clip);
  else waiting.delete(clip.isBackground);
  if (!device) return;
  const { context, volume } = device;
  const playing = channels.get(clip.isBackground);
  playing?.fade.gain.setTargetAtTime(0, context.currentTime, SETTLING);
  playing?.source.stop(context.currentTime + 10 * SETTLING);
  const { buffer, repeatFrom: loopStart } = clip;
  const loopEnd = buffer.duration;
  const source = new AudioBufferSourceNode(context, { buffer, loop, loopStart, loopEnd });
  const fade = new GainNode(context);
  source.connect(fade).connect(clip.isBackground ? context.destination : volume);
  source.onended = () => {
    fade.disconnect();
    if (channels.get(clip.isBackground)?.source === source) channels.delete(clip.isBackground);
    wakeDevice();
  };
  source.start();
  channels.set(clip.isBackground, { source, fade });
  wakeDevice();
}
