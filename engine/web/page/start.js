// Loads the program and what the player has stored, and connects the devices.

import { listenForFiles } from "./files.js";
import { listenToKeys } from "./keys.js";
import { act, run } from "./loop.js";
import { listenToPads } from "./pads.js";
import { causeOf, showProblem, showProgress, uncover } from "./page.js";
import { listenToPointers } from "./pointers.js";
import init, { Torchlit } from "./program.js";
import { watchScreen } from "./screen.js";
import { allowSound } from "./sound.js";
import { openStorage } from "./storage.js";

async function loadProgram() {
  const response = await fetch(new URL("program_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  let bytes = 0;
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, out) {
      showProgress((bytes += chunk.length));
      out.enqueue(chunk);
    },
  });
  // Compiling as it comes needs this type, which not every host sends.
  const headers = { "Content-Type": "application/wasm" };
  await init({ module_or_path: new Response(response.body?.pipeThrough(counter), { headers }) });
}

function watchFocus() {
  const leave = () => act((game) => game.focus(false));
  addEventListener("blur", leave);
  addEventListener("focus", () => act((game) => game.focus(true)));
  // A phone may end a hidden tab without another word.
  addEventListener("pagehide", leave);
  addEventListener("beforeunload", (event) => {
    leave();
    if (act((game) => game.is_saved()) === false) event.preventDefault();
  });
  document.addEventListener("visibilitychange", () => {
    act((game) => game.focus(!document.hidden));
    allowSound();
  });
}

async function start() {
  showProgress(0);
  await Promise.all([loadProgram(), openStorage()]);
  const game = new Torchlit(new URLSearchParams(location.search).has("log"));
  if (matchMedia("(pointer: coarse)").matches) game.expect_touch();
  run(game);
  watchScreen();
  watchFocus();
  listenToKeys();
  listenToPointers();
  listenToPads();
  listenForFiles();
  uncover();
  // Where this is refused the game plays all the same, but not offline.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

start().catch((error) => {
  console.error(error);
  const isUnfit = !("WebAssembly" in globalThis) || error instanceof WebAssembly.CompileError;
  showProblem(
    isUnfit
      ? "This browser cannot run Torchlit. It needs WebAssembly, in a browser from 2023 or later."
      : `Torchlit could not be loaded. Reload the page to try again.\n\n${causeOf(error)}`,
  );
});
