// Controllers. A browser reports no press, so they are looked at while any is there.

import { act } from "./loop.js";
import { allowSound } from "./sound.js";

const POLL = 12;
const JOLT = 150;

/** @type {Map<number, { buttons: number[], axes: number[] }>} */
const known = new Map();
let timer = 0;

/** A page that is not allowed controllers has none. */
function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/** @param {Gamepad} pad */
function read(pad) {
  const { index, id, mapping } = pad;
  const before = known.get(index);
  const now = { buttons: pad.buttons.map((button) => button.value), axes: [...pad.axes] };
  known.set(index, now);
  if (!before) act((game) => game.pad_connected(index, id, mapping === "standard"));
  for (const part of /** @type {const} */ (["buttons", "axes"])) {
    now[part].forEach((value, number) => {
      if (value === before?.[part][number]) return;
      if (part === "buttons") allowSound();
      act((game) => game.pad_changed(index, part === "axes", number, value));
    });
  }
}

function poll() {
  const pads = connected();
  for (const index of known.keys()) {
    if (pads.some((pad) => pad.index === index)) continue;
    known.delete(index);
    act((game) => game.pad_disconnected(index));
  }
  pads.forEach(read);
  clearTimeout(timer);
  if (pads.length > 0) timer = setTimeout(poll, POLL);
}

/**
 * @param {number} index
 * @param {number} strongMagnitude
 */
export function rumble(index, strongMagnitude) {
  const motor = connected().find((pad) => pad.index === index)?.vibrationActuator;
  motor?.playEffect("dual-rumble", { duration: JOLT, strongMagnitude }).catch(console.warn);
}

export function listenToPads() {
  addEventListener("gamepadconnected", poll);
  poll();
}
