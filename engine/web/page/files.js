// Files that the player drops or chooses, and those that the player takes away.

import { act } from "./loop.js";
import { causeOf, element, notify } from "./page.js";
import { lend } from "./storage.js";

/** @typedef {{ path: string, file: File }} Chosen */

/** All of it is read into memory. */
const MOST_BYTES = 512 << 20;
const MOST_FILES = 20_000;
const TOO_MUCH = "It is over 512 MB or 20,000 files. Give only the game's own folder or archive.";

const choosers = {
  files: element("files", HTMLInputElement),
  folder: element("folder", HTMLInputElement),
};

export function askForFiles() {
  if (navigator.userActivation?.isActive === false) {
    notify("The browser lets files be chosen only after a click, a tap or a key.");
  }
  choosers.files.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {FileSystemEntry} entry
 * @param {Chosen[]} chosen
 */
async function gather(entry, chosen) {
  if (chosen.length > MOST_FILES) throw new Error(TOO_MUCH);
  if (entry.isFile) {
    const ofFile = /** @type {FileSystemFileEntry} */ (entry);
    const file = await new Promise((resolve, reject) => ofFile.file(resolve, reject));
    chosen.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const inner of batch) await gather(inner, chosen);
  }
}

/** @param {DataTransfer} transfer */
async function dropped(transfer) {
  // The items can be asked only until the first wait.
  const items = [...transfer.items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  /** @type {Chosen[]} */
  const chosen = [];
  for (const item of items) {
    if (item instanceof File) chosen.push({ path: item.name, file: item });
    else if (item) await gather(item, chosen);
  }
  if (chosen.length === 0) throw new Error("There is no file in it.");
  return chosen;
}

/**
 * FNV-1a.
 * @param {Uint8Array[]} contents
 */
function checksum(contents) {
  let hash = 0x811c9dc5;
  for (const bytes of contents) for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x1000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/**
 * What comes together lies in a folder that is named after its contents. So the same copy is listed
 * once, and another of the same name replaces nothing.
 * @param {Chosen[]} chosen
 */
async function receive(chosen) {
  const size = chosen.reduce((sum, { file }) => sum + file.size, 0);
  if (size > MOST_BYTES || chosen.length > MOST_FILES) throw new Error(TOO_MUCH);
  const files = [];
  for (const { path, file } of chosen.sort((a, b) => (a.path < b.path ? -1 : 1))) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    files.push({ path, bytes, modified: file.lastModified });
  }
  const folder = `/files/${checksum(files.map(({ bytes }) => bytes))}`;
  for (const { path, ...file } of files) lend(`${folder}/${path}`, file);
  const tops = new Set(files.map(({ path }) => `${folder}/${path.split("/")[0]}`));
  act((game) => game.receive([...tops]));
}

/** @param {unknown} error */
function refuse(error) {
  notify(`That could not be read. ${causeOf(error)}`);
}

export function listenForFiles() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer) dropped(event.dataTransfer).then(receive).catch(refuse);
  });
  for (const [kind, chooser] of Object.entries(choosers)) {
    const button = element(`choose-${kind}`, HTMLButtonElement);
    button.onclick = () => (button.blur(), chooser.click());
    chooser.onchange = () => {
      const files = [...(chooser.files ?? [])];
      // The same file may be chosen again.
      chooser.value = "";
      receive(files.map((file) => ({ path: file.webkitRelativePath || file.name, file }))).catch(
        refuse,
      );
    };
  }
}
