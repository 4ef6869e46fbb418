// The keyboard, and a phone's, which shows only while a text field has the focus.

import { act } from "./loop.js";
import { element } from "./page.js";
import { allowSound } from "./sound.js";

const field = element("typing", HTMLInputElement);
/** A phone's keyboard reports erasing only while there is something to erase. */
const FILLER = " ".repeat(80);
let typed = FILLER;

/** @param {KeyboardEvent | PointerEvent} event */
export function tellModifiers(event) {
  act((game) => game.modifiers(event.shiftKey, event.ctrlKey, event.altKey));
}

/**
 * Brings up the device's keyboard or puts it away, in answer to a tap.
 * @param {boolean} isWanted
 */
export function offerKeyboard(isWanted) {
  if (!isWanted) return field.blur();
  if (document.activeElement !== field) field.value = typed = FILLER;
  field.focus({ preventScroll: true });
}

/** Prediction may change a whole word at once, so the field is compared with what it was. */
function readField() {
  const [before, after] = [[...typed], [...field.value]];
  typed = field.value;
  let same = 0;
  while (same < before.length && before[same] === after[same]) same += 1;
  const strokes = [
    ...before.slice(same).map(() => ["Backspace", undefined]),
    ...after.slice(same).map((letter) => ["", letter]),
  ];
  for (const [code = "", letter] of strokes) {
    act((game) => {
      if (game.takes_text() && game.key_down(code, letter, false)) game.key_up(code);
    });
  }
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  allowSound();
  tellModifiers(event);
  const letter = [...event.key].length === 1 ? event.key : undefined;
  const isInField = event.target === field;
  // Alone these are no press, and what goes with the system's own key is the system's.
  if (["Shift", "Control", "Alt", "AltGraph"].includes(event.key) || event.metaKey) return;
  if (isInField && !["Enter", "Escape"].includes(event.key)) return;
  const code = isInField ? event.key : event.code;
  if (act((game) => game.key_down(code, letter, event.repeat))) event.preventDefault();
  if (isInField) {
    act((game) => game.key_up(code));
    field.value = typed = FILLER;
    offerKeyboard(act((game) => game.takes_text()) ?? false);
  }
}

async function learnLayout() {
  const layout = await navigator.keyboard?.getLayoutMap();
  if (layout) act((game) => game.learn_keys([...layout.keys()], [...layout.values()]));
}

export function listenToKeys() {
  addEventListener("keydown", keyDown);
  addEventListener("keyup", (event) => {
    tellModifiers(event);
    act((game) => game.key_up(event.code));
  });
  field.addEventListener("input", readField);
  learnLayout().catch(console.warn);
}
