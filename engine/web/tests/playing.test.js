// Playing, with each device.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { PadPlayer, Player, TICK, Toucher } from "./player.js";
import { WITH_REFERENCE, launch, reference, serve } from "./site.js";

const [browser, host] = [await launch(), await serve()];
after(() => (host.close(), browser.close()));

const phone = (width, height) => ({
  viewport: { width, height },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
});

/** The pages that show the game as it stands, and that time does not change. */
async function records(player) {
  const pictures = [];
  for (const page of ["MAP", "JOURNAL"]) {
    await player.press("menu");
    await player.choose(page);
    await player.wait(3000);
    await player.shot(page);
    pictures.push(await player.picture());
    await player.press("back");
    await player.press("back");
  }
  assert.notEqual(pictures[0], pictures[1]);
  return pictures;
}

/** @type {[string, typeof Player, object][]} */
const DEVICES = [
  ["by keys", Player, {}],
  ["by touch, upright", Toucher, phone(390, 844)],
  ["by touch, sideways", Toucher, phone(844, 390)],
  ["by a pad", PadPlayer, {}],
];
for (const [how, Kind, options] of DEVICES) {
  test(`recruit, fight, save, reload and find all as it was, ${how}`, async (t) => {
    const player = await Kind.visit(await Player.profile(t, browser, options), host);
    await player.shot("start");
    await player.begin();
    await player.walkTo("action_menu");
    await player.until(/^champion \d is hurt/, () => player.wait(4 * TICK));
    if (Kind === PadPlayer) await player.until(/^dual-rumble/);
    // The creature may have come from any side.
    for (let side = 0; side < 4; side += 1) {
      await player.until(/^tick \d+: action \d/, () => player.press("strike", 2 * TICK));
      await player.press("turn_left", TICK);
    }
    await player.shot("fight");
    const saved = await player.save();
    const before = await records(player);

    await player.open();
    await player.choose("SAVED GAMES");
    await player.shot("saves");
    // Leaving the page has saved too, and that comes first.
    await player.press("down");
    await player.press("accept");
    await player.choose("LOAD");
    assert.equal(await player.until(/^loaded /), `loaded ${saved}`);
    assert.ok((await records(player)).every((picture, index) => picture === before[index]));
  });
}

test("two thumbs work at once, things are dragged, and the page stays put", async (t) => {
  const context = await Player.profile(t, browser, phone(390, 844));
  const player = /** @type {Toucher} */ (await Toucher.visit(context, host));
  await player.recruit();
  const { turn_left, "Rune(0)": rune } = await player.buttons();
  await player.fingers("touchStart", [turn_left]);
  await player.fingers("touchStart", [turn_left, rune]);
  await player.until(/: rune 0/);
  await player.until(/: turn_left/);
  await player.fingers("touchEnd", []);

  await player.press("inventory_1");
  await player.shot("inventory");
  const buttons = Object.entries(await player.buttons());
  const slot = (number) => buttons.find(([name]) => name.endsWith(`Slot(${number}))`))[1];
  await player.fingers("touchStart", [slot(3)]);
  await player.until(/: slot 0 3/);
  await player.fingers("touchMove", [slot(20)]);
  await player.shot("dragging");
  await player.fingers("touchEnd", []);
  await player.until(/: slot 0 20/);

  const pinch = (by) => [-by, by].map((x) => ({ x: 195 + x, y: 200 + by }));
  await player.fingers("touchStart", pinch(20));
  for (const by of [50, 100, 150]) await player.fingers("touchMove", pinch(by));
  await player.fingers("touchEnd", []);
  const view = () => [visualViewport.scale, visualViewport.pageTop, visualViewport.pageLeft];
  assert.deepEqual(await player.page.evaluate(view), [1, 0, 0]);
});

test("a note is written with the phone's own keyboard", async (t) => {
  const player = await Toucher.visit(await Player.profile(t, browser, phone(390, 844)), host);
  const focused = () => player.page.evaluate(() => document.activeElement.id);
  await player.recruit();
  await player.press("map");
  assert.equal(await focused(), "");
  await player.press("accept");
  assert.equal(await focused(), "typing");
  await player.page.keyboard.insertText("pits");
  await player.page.keyboard.press("Backspace");
  await player.shot("note");
  await player.page.keyboard.press("Enter");
  await player.until(/^Note\(.*"pit"/i);
  assert.equal(await focused(), "");
});

test("the mouse, the browser's keys, sound and full screen", async (t) => {
  const context = await Player.profile(t, browser);
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      const loudest = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b));
      if (loudest > 0.01) console.log(`sound while ${this.context.state}`);
      start.call(this);
    };
  });
  const player = await Player.visit(context, host);
  const { page } = player;
  await player.recruit();
  await page.evaluate(() => {
    for (const type of ["keydown", "contextmenu"]) {
      addEventListener(type, (event) => console.log(`${type} ours: ${event.defaultPrevented}`));
    }
  });
  await page.mouse.click(690, 405);
  await player.until(/: move_forward/);
  await player.until(/^sound while running/);
  await page.mouse.click(300, 300, { button: "right" });
  await player.until(/^contextmenu ours: true/);
  await player.press("F5");
  await player.until(/^saved .*-quick-/);
  await player.until(/^keydown ours: true/);
  await player.press("Control+Equal");
  assert.equal(player.log.at(-1), "keydown ours: false");

  assert.match((await player.download(() => player.press("F12"))).name, /^\d{4}-.*\.png$/);
  await player.press("F11");
  while (!(await page.evaluate(() => Boolean(document.fullscreenElement)))) await player.wait(10);

  // There is nothing to quit to.
  await player.press("Control+KeyQ");
  await player.until(/^at the entrance/);
});

test("the name of a file stays text", async (t) => {
  const player = await Player.visit(await Player.profile(t, browser), host);
  await player.give({ name: "<img src=x>.zip", buffer: Buffer.from("PK nonsense") });
  await player.until(/^THAT CANNOT BE PLAYED: .*<img src=x>\.zip/);
  assert.equal(await player.page.locator("img").count(), 0);
});

test("a ZIP and a floppy image are played and remembered", WITH_REFERENCE, async (t) => {
  const player = await Player.visit(await Player.profile(t, browser), host);
  const zip = execFileSync("zip", ["-qr", "-", "dos34"], {
    cwd: reference("data"),
    maxBuffer: 1e8,
  });
  const copies = [
    { name: "dm.zip", buffer: zip },
    { name: "dm.stx", buffer: readFileSync(reference("data/disks/dm10-original.stx")) },
  ];
  const views = new Set();
  for (const copy of copies) {
    await player.give(copy);
    await player.until(new RegExp(`^switched to .*${copy.name}`));
    while (!(await stored(player.page)).some((path) => path.endsWith(copy.name))) continue;
    await player.open();
    await player.press("KeyE");
    await player.until(/^playing/, () => player.wait(1000));
    await player.press("forward", 2 * TICK);
    await player.until(/: move_forward/);
    await player.shot(copy.name);
    views.add(await player.picture());
  }
  assert.equal(views.size, 2);

  await player.give({ name: "letter.txt", buffer: Buffer.from("Dear Sir") });
  await player.until(/^THAT CANNOT BE PLAYED/);
  assert.equal((await stored(player.page)).length, 2);
});

test("a dropped folder is played", WITH_REFERENCE, async (t) => {
  const player = await Player.visit(await Player.profile(t, browser), host);
  const session = await player.page.context().newCDPSession(player.page);
  const data = { items: [], files: [reference("data/dos34")], dragOperationsMask: 1 };
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
  await player.until(/^switched to .*dos34/);
  while (!(await stored(player.page)).some((path) => /SONG.DAT$/i.test(path))) continue;
});

/** The games' files that the browser keeps. */
function stored(page) {
  return page.evaluate(async () => {
    const script = document.querySelector("script").src;
    const { readShelf } = await import(new URL("database.js", script).href);
    return [...(await readShelf("games")).keys()];
  });
}
