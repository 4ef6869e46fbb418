// Prints the browser's rows for scripts/bench, which names the desktop's program.

import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

import { desktopArguments, playthrough, replay } from "./recordings.js";
import { downloadSize, launch, reference, serve } from "./site.js";

const [browser, host] = [await launch(), await serve()];
const row = (work, measured) => console.log(`| In Chromium: ${work} | ${measured} |`);

async function bestOfThree(measure) {
  return Math.min(await measure(), await measure(), await measure());
}

/** With nothing cached. The page is timed from the start of its navigation. */
async function visit() {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(() => {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (...given) {
      if (!("shown" in window))
        requestAnimationFrame(() => (window["shown"] ??= performance.now()));
      putImageData.apply(this, given);
    };
  });
  await page.goto(`${host.address}?log`);
  return { page, shown: await (await page.waitForFunction(() => window["shown"])).jsonValue() };
}

async function processorSeconds() {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

row("to download, gzipped", `${(downloadSize() / 1e6).toFixed(2)} MB`);

const first = await bestOfThree(async () => {
  const { page, shown } = await visit();
  await page.close();
  return shown;
});
row("to the first picture", `${(first / 1000).toFixed(2)} s`);

/** The adventure is never silent for long, and the original is. */
async function standStill(game, folder) {
  const { page } = await visit();
  const log = [];
  page.on("console", (message) => log.push(message.text()));
  if (folder) await page.setInputFiles("#folder", folder);
  while (folder && !log.some((line) => line.startsWith("switched to"))) await sleep(100);
  while (!log.includes("playing")) await page.keyboard.press("Enter", { delay: 200 });
  await sleep(20_000);
  const before = await processorSeconds();
  await sleep(20_000);
  const share = ((await processorSeconds()) - before) / 20;
  row(`standing still in ${game}`, `${(share * 100).toFixed(2)}% of a core`);
  await page.close();
}

await standStill("Dungeon Master", reference("data/dos34"));
await standStill("the adventure");

const { page } = await visit();
const ours = await bestOfThree(async () => (await replay(page, playthrough(), false)).milliseconds);
const desktops = await bestOfThree(async () => {
  const began = performance.now();
  execFileSync(process.argv[2], desktopArguments(playthrough()));
  return performance.now() - began;
});
row("the recorded playthrough", `${(ours / desktops).toFixed(2)} times the desktop's time`);

host.close();
await browser.close();
