// The little that surrounds the game. Whatever is shown here is set as text, never as markup.

const NOTICE_TIME = 15_000;
let noticeTimer = 0;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no #${id}.`);
  return found;
}

/** @param {string} id */
const part = (id) => element(id, HTMLElement);

export const stage = part("stage");

/** @param {number} bytes */
export function showProgress(bytes) {
  part("problem").className = part("problem").textContent = "";
  element("progress", HTMLProgressElement).value = bytes;
}

export function uncover() {
  part("cover").hidden = true;
}

/**
 * Takes the game's place.
 * @param {string} text
 */
export function showProblem(text) {
  part("cover").hidden = false;
  part("progress").hidden = part("invitation").hidden = true;
  part("problem").className = "";
  part("problem").textContent = text;
}

/** @param {boolean} isShown */
export function showInvitation(isShown) {
  if (part("invitation").hidden === isShown) part("invitation").hidden = !isShown;
}

/**
 * Lies over the game for a while.
 * @param {string} text
 */
export function notify(text) {
  const close = () => (part("notice").hidden = true);
  part("notice-text").textContent = text;
  part("notice").hidden = false;
  part("notice-close").onclick = close;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(close, NOTICE_TIME);
}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}
