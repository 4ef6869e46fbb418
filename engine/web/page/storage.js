// The player's settings and saves, and the files of the games that the player has brought.
//
// The game must know at once whether a save was made, and a tab that is closing gets no more time.
// Only localStorage answers at once, but it is small. So a file is written there, to a journal, and
// moves on to IndexedDB afterwards. It leaves the journal only when the database has it.

import { readShelf, transact } from "./database.js";
import { notify } from "./page.js";

/** @typedef {import("./database.js").StoredFile} StoredFile */
/** @typedef {"done" | "busy" | "full" | "refused"} Outcome */

const JOURNAL = "torchlit/1:";
const WARNED = "torchlit/warned";

/** @type {Map<string, StoredFile>} All of them, as the game reads without waiting too. */
const files = new Map();
/** @type {Map<string, StoredFile | undefined>} What the database has yet to take, or to drop. */
const owed = new Map();
const otherTabs = new BroadcastChannel("torchlit/1");
let isMoving = false;
let hasAskedToLast = false;

/** @param {StoredFile} file */
function toEntry({ bytes, modified }) {
  return `${modified} ${Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")}`;
}

/** @param {string} entry */
function fromEntry(entry) {
  const bytes = Uint8Array.from(entry.slice(entry.indexOf(" ") + 1), (it) => it.charCodeAt(0));
  return { bytes, modified: parseInt(entry) };
}

/**
 * @param {string} path
 * @param {StoredFile} file
 */
function takeIfNewer(path, file) {
  if (file.modified >= (files.get(path)?.modified ?? 0)) files.set(path, file);
}

/** It fails if there are files that cannot be read: playing on without them would mislead. */
export async function openStorage() {
  otherTabs.onmessage = ({ data: { path, file } }) =>
    file ? takeIfNewer(path, file) : files.delete(path);
  let isRefused = false;
  try {
    // The journal is read first, so that nothing is missed while another tab moves it on.
    for (const [key, entry] of Object.entries(localStorage)) {
      if (key.startsWith(JOURNAL)) owed.set(key.slice(JOURNAL.length), fromEntry(entry));
    }
  } catch {
    isRefused = true;
    notify(
      "This browser lets the page store nothing. You can play, and when a save fails the game " +
        "offers it as a download. Drop that on the page to go on.",
    );
  }
  const stored = await Promise.all([readShelf("home"), readShelf("games")]).catch((error) => {
    if (isRefused || ["SecurityError", "InvalidStateError"].includes(error?.name)) return [];
    throw error;
  });
  for (const [path, file] of [...stored.flatMap((shelf) => [...shelf]), ...owed])
    if (file) takeIfNewer(path, file);
  void moveOn();
}

/** @param {string} path */
export function read(path) {
  return files.get(path)?.bytes;
}

/** @param {string} path */
export function modified(path) {
  return files.get(path)?.modified;
}

/** @param {string} prefix */
export function pathsFrom(prefix) {
  return [...files.keys()].filter((path) => path.startsWith(prefix));
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 * @returns {Outcome}
 */
export function write(path, bytes) {
  // The later of two writes wins, even if the clock was put back between them.
  const file = { bytes, modified: Math.max(Date.now(), (modified(path) ?? 0) + 1) };
  try {
    localStorage.setItem(JOURNAL + path, toEntry(file));
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "QuotaExceededError")) return "refused";
    return isMoving ? "busy" : "full";
  }
  files.set(path, file);
  settle(path, file);
  if (path.endsWith(".sav")) askToLast().catch(console.warn);
  return "done";
}

/** @param {string} path */
export function remove(path) {
  if (!files.delete(path)) return false;
  localStorage.removeItem(JOURNAL + path);
  settle(path, undefined);
  return true;
}

/**
 * @param {string} path
 * @param {StoredFile | undefined} file
 */
function settle(path, file) {
  owed.set(path, file);
  otherTabs.postMessage({ path, file });
  void moveOn();
}

/** What the database refuses stays in the journal, and is tried again with the next change. */
async function moveOn() {
  if (isMoving || owed.size === 0) return;
  isMoving = true;
  // A save and its companion go together.
  await Promise.resolve();
  for (let hasMoved = true; hasMoved;) {
    const all = [...owed];
    const hasAdded = await move(all.filter(([, file]) => file));
    hasMoved = (await move(all.filter(([, file]) => !file))) || hasAdded;
  }
  isMoving = false;
}

/** @param {[string, StoredFile | undefined][]} changes */
async function move(changes) {
  if (changes.length === 0) return false;
  try {
    await transact("home", "readwrite", (store) => {
      for (const [path, file] of changes) {
        const before = store.get(path);
        before.onsuccess = () => {
          if (!file) store.delete(path);
          else if (file.modified >= (before.result?.modified ?? 0)) store.put(file, path);
        };
      }
    });
  } catch (error) {
    console.warn(error);
    return false;
  }
  for (const [path, file] of changes.filter(([path, file]) => owed.get(path) === file)) {
    owed.delete(path);
    const entry = localStorage.getItem(JOURNAL + path);
    if (entry && parseInt(entry) === file?.modified) localStorage.removeItem(JOURNAL + path);
  }
  return true;
}

/**
 * Lets the game read a file of the player's, without storing it yet.
 * @param {string} path
 * @param {StoredFile} file
 */
export function lend(path, file) {
  files.set(path, file);
}

/**
 * Stores those of the files that were lent, and no others.
 * @param {string[]} paths
 */
export function keepGames(paths) {
  const wanted = new Set(paths);
  transact("games", "readwrite", (store) => {
    const stored = store.getAllKeys();
    stored.onsuccess = () => {
      for (const path of stored.result) if (!wanted.delete(String(path))) store.delete(path);
      for (const path of wanted) {
        store.put(files.get(path), path);
        otherTabs.postMessage({ path, file: files.get(path) });
      }
    };
  }).catch((error) => {
    console.warn(error);
    if (wanted.size === 0) return;
    notify("The browser has no room for the game's files, so give them again next time.");
  });
}

/** A private window cannot be told from any other, but it never says yes. */
async function askToLast() {
  if (hasAskedToLast) return;
  hasAskedToLast = true;
  if ((await navigator.storage?.persist()) || localStorage.getItem(WARNED)) return;
  notify(
    "Saved, but this browser may clear its storage, and a private window always does. " +
      "BACK UP, in the game's menu, downloads everything.",
  );
  localStorage.setItem(WARNED, "yes");
}
