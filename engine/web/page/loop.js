// Comes round to the game when something has happened or its time is due, and sleeps otherwise.

import { causeOf, showInvitation, showProblem } from "./page.js";

/** @typedef {import("./program.js").Torchlit} Torchlit */

/** What is due sooner than this is an animation, and keeps step with the display. */
const A_FRAME = 17;
const LONGEST_SLEEP = 60_000;

/** @type {Torchlit | undefined} */
let game;
let isBusy = false;
let timer = 0;
let frame = 0;

/** @param {Torchlit} started */
export function run(started) {
  game = started;
}

/**
 * Tells the game something, and shows what comes of it. This happens at once, as a browser allows
 * full screen, a keyboard or a choice of files only in answer to the player.
 * @template T
 * @param {(game: Torchlit) => T} tell
 * @returns {T | undefined}
 */
export function act(tell) {
  if (!game) return;
  if (isBusy) {
    // What the game has just asked for has set off an event.
    queueMicrotask(() => act(tell));
    return;
  }
  isBusy = true;
  try {
    const answer = tell(game);
    sleep(game.advance());
    showInvitation(!game.has_party_inside());
    return answer;
  } catch (error) {
    game = undefined;
    console.error(error);
    showProblem(
      "Torchlit has crashed, which is a fault of its own. Your saves are unharmed: reload the " +
        `page and choose Continue.\n\n${causeOf(error)}`,
    );
  } finally {
    isBusy = false;
  }
}

export function wake() {
  act(() => {});
}

/** @param {number} milliseconds */
function sleep(milliseconds) {
  clearTimeout(timer);
  cancelAnimationFrame(frame);
  if (milliseconds < A_FRAME && !document.hidden) frame = requestAnimationFrame(wake);
  else timer = setTimeout(wake, Math.ceil(Math.min(milliseconds, LONGEST_SLEEP)));
}
