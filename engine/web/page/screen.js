// The canvas, its size, and full screen.

import { act } from "./loop.js";
import { element, stage } from "./page.js";

const canvas = element("picture", HTMLCanvasElement);
const source = document.createElement("canvas");

/**
 * Stretches a picture over a box of the stage, given in the display's own pixels.
 *
 * It is first enlarged by whole numbers with hard edges, and the browser does what little is left
 * smoothly. So its pixels are sharp, and all of one size, at any zoom.
 * @param {Uint8ClampedArray<ArrayBuffer>} rgba
 * @param {number} columns
 * @param {number} left
 * @param {number} top
 * @param {number} width
 * @param {number} height
 */
export function showPicture(rgba, columns, left, top, width, height) {
  const image = new ImageData(rgba, columns);
  const across = Math.max(1, Math.round(width / image.width));
  const down = Math.max(1, Math.round(height / image.height));
  const context = contextOf(canvas, image.width * across, image.height * down);
  if (across * down === 1) {
    context.putImageData(image, 0, 0);
  } else {
    contextOf(source, image.width, image.height).putImageData(image, 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(source, 0, 0, canvas.width, canvas.height);
  }
  for (const [side, pixels] of Object.entries({ left, top, width, height })) {
    canvas.style.setProperty(side, `${pixels / devicePixelRatio}px`);
  }
}

/**
 * @param {HTMLCanvasElement} it
 * @param {number} width
 * @param {number} height
 */
function contextOf(it, width, height) {
  if (it.width !== width || it.height !== height) Object.assign(it, { width, height });
  const context = it.getContext("2d", { alpha: false });
  if (!context) throw new Error("The browser gives no canvas to draw on.");
  return context;
}

/** @param {boolean} isWanted */
export function setFullScreen(isWanted) {
  if (isWanted === Boolean(document.fullscreenElement)) return;
  const change = async () =>
    isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change().catch(followFullScreen);
}

function followFullScreen() {
  const isFull = Boolean(document.fullscreenElement);
  // Escape then opens the menu, and only holding it leaves full screen.
  if (isFull) navigator.keyboard?.lock(["Escape"]).catch(console.warn);
  act((game) => game.follow_full_screen(isFull));
}

function measure() {
  const { width, height } = stage.getBoundingClientRect();
  const scale = devicePixelRatio;
  act((game) => game.resize(Math.round(width * scale), Math.round(height * scale), scale));
}

/** A move to another display changes the pixels, and not the size. */
function watchDensity() {
  measure();
  const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  density.addEventListener("change", watchDensity, { once: true });
}

export function watchScreen() {
  watchDensity();
  new ResizeObserver(measure).observe(stage);
  document.addEventListener("fullscreenchange", followFullScreen);
  // A phone may take the canvas's memory from a hidden tab.
  canvas.addEventListener("contextrestored", () => act((game) => game.show()));
}
