// The mouse, and fingers and pens.

import { offerKeyboard, tellModifiers } from "./keys.js";
import { act } from "./loop.js";
import { stage } from "./page.js";
import { TouchPhase } from "./program.js";
import { allowSound } from "./sound.js";

const PIXELS_IN_A_LINE = 40;
/** The left, middle and right buttons, as bits of `buttons`. */
const BUTTONS = [1, 4, 2];

const PHASES = /** @type {const} */ ([
  ["pointerdown", TouchPhase.Down],
  ["pointermove", TouchPhase.Moved],
  ["pointerup", TouchPhase.Up],
  ["pointercancel", TouchPhase.Cancelled],
]);

let held = 0;
let wheel = 0;

/** @param {PointerEvent} event */
function placeOf(event) {
  const { left, top } = stage.getBoundingClientRect();
  const scale = devicePixelRatio;
  return { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale };
}

/**
 * A second button that goes down or up is reported as a move.
 * @param {PointerEvent} event
 */
function useMouse(event) {
  const { x, y } = placeOf(event);
  const changed = held ^ event.buttons;
  held = event.buttons;
  if (event.type === "pointerdown") stage.setPointerCapture(event.pointerId);
  if (changed) tellModifiers(event);
  act((game) => {
    stage.classList.toggle("has-own-pointer", game.point_at(x, y));
    BUTTONS.forEach((bit, button) => changed & bit && game.click(button, (held & bit) !== 0));
  });
}

/**
 * @param {PointerEvent} event
 * @param {TouchPhase} phase
 */
function touch(event, phase) {
  const { x, y } = placeOf(event);
  act((game) => game.touch(event.pointerId, phase, x, y));
  if (phase === TouchPhase.Up) offerKeyboard(act((game) => game.takes_text()) ?? false);
}

/** @param {WheelEvent} event */
function scroll(event) {
  event.preventDefault();
  wheel += event.deltaY / (event.deltaMode === event.DOM_DELTA_PIXEL ? PIXELS_IN_A_LINE : 1);
  const lines = Math.trunc(wheel);
  wheel -= lines;
  if (lines !== 0) act((game) => game.scroll(lines));
}

export function listenToPointers() {
  for (const [type, phase] of PHASES) {
    stage.addEventListener(type, (event) => {
      if (phase !== TouchPhase.Moved) allowSound();
      if (event.pointerType === "mouse") useMouse(event);
      else touch(event, phase);
    });
  }
  stage.addEventListener("wheel", scroll, { passive: false });
  // Menus, zooming, the magnifier, scrolling by the middle button, and a tap's stray click.
  for (const type of ["contextmenu", "gesturestart", "touchstart", "touchend", "auxclick"]) {
    stage.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
}
