// Somebody at the page. The page's clock runs only when the player waits, so a slow machine plays
// the same game as a fast one. What happens is read from the program's log.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT } from "./site.js";

export const TICK = 220;
const KEYS = {
  forward: "KeyW",
  backward: "KeyS",
  step_left: "KeyA",
  step_right: "KeyD",
  turn_left: "KeyQ",
  turn_right: "KeyE",
  use: "Space",
  strike: "KeyF",
  up: "ArrowUp",
  menu: "Escape",
  back: "Escape",
  accept: "Enter",
  down: "ArrowDown",
};
const FROM_WALKTHROUGH = {
  move_forward: "forward",
  move_backward: "backward",
  move_left: "step_left",
  move_right: "step_right",
  turn_left: "turn_left",
  turn_right: "turn_right",
  touch_wall: "use",
  door_button: "use",
};

export class Player {
  log = [];
  faults = [];

  /** @param {import("playwright-core").Page} page */
  constructor(page, address) {
    this.page = page;
    this.address = address;
    page.on("console", (message) => this.log.push(message.text()));
    page.on("dialog", (dialog) => (this.log.push(dialog.type()), dialog.dismiss()));
    page.on("pageerror", (error) => this.faults.push(error));
    page.on("request", (request) => {
      if (!request.url().replace("blob:", "").startsWith(new URL(address).origin)) {
        this.faults.push(request.url());
      }
    });
  }

  /** A browser's profile of its own, which is closed with the test. */
  static async profile(test, browser, options = {}) {
    const context = await browser.newContext({ viewport: { width: 800, height: 600 }, ...options });
    test.after(() => context.close());
    await context.clock.pauseAt(Date.now() + 1000);
    return context;
  }

  /** @param {import("playwright-core").BrowserContext} context */
  static async visit(context, host) {
    const player = new this(await context.newPage(), host.address);
    await player.open();
    return player;
  }

  /** Loads the page, or loads it again, and goes past the title. */
  async open() {
    await this.page.goto(`${this.address}?log`);
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    this.log.splice(0, Infinity, ...this.log.filter((line) => line.startsWith("touch: ")));
    await this.skipTitle();
  }

  async skipTitle() {
    await this.shot("title");
    await this.until(/^at the entrance/, () => this.press("down"));
  }

  async wait(milliseconds) {
    await this.page.clock.runFor(milliseconds);
  }

  async push(control) {
    await this.page.keyboard.press(KEYS[control] ?? control);
  }

  async press(control, pause = 50) {
    await this.push(control);
    await this.wait(pause);
  }

  /** Takes the first line that matches out of the log, with all before it. */
  heard(pattern) {
    assert.deepEqual(this.faults, []);
    const index = this.log.findIndex((line) => pattern.test(line));
    const layout = this.log.slice(0, index + 1).filter((line) => line.startsWith("touch: "));
    return index < 0 ? undefined : this.log.splice(0, index + 1, ...layout.slice(-1)).pop();
  }

  async until(pattern, attempt = () => this.wait(TICK)) {
    for (let tries = 0; tries < 150; tries += 1) {
      const line = this.heard(pattern);
      if (line) return line;
      await attempt();
    }
    await this.shot("failure");
    assert.fail(`never ${pattern}, but:\n${this.log.slice(-20).join("\n")}`);
  }

  async choose(label) {
    this.log = this.log.filter((line) => !line.startsWith("focus on"));
    await this.until(new RegExp(`^focus on ${label}$`), () => this.press("down"));
    await this.press("accept");
  }

  async begin() {
    await this.choose("NEW GAME");
    await this.until(/^playing/, () => this.wait(1000));
  }

  async resume() {
    await this.choose("CONTINUE");
    return (await this.until(/^loaded /)).split(" ")[1];
  }

  async save() {
    await this.press("menu");
    await this.choose("SAVE GAME");
    return (await this.until(/^saved .*-save-/)).split(" ")[1];
  }

  /** Takes the walkthrough's way as far as a command, and leaves things where they lie. */
  async walkTo(last) {
    const text = readFileSync(join(ROOT, "engine/adventure/walkthrough.txt"), "utf8");
    const rows = [...text.matchAll(/^(\d+)\t(\w+)/gm)];
    for (const [index, [, tick, command]] of rows.entries()) {
      if (command === "resurrect") await this.resurrect();
      else if (command in FROM_WALKTHROUGH) await this.press(FROM_WALKTHROUGH[command]);
      if (command === "resurrect" || command in FROM_WALKTHROUGH) {
        await this.until(new RegExp(`^tick \\d+: ${command}`));
        await this.wait((Number(rows[index + 1][1]) - Number(tick)) * TICK);
      }
      if (command === last) return;
    }
  }

  async resurrect() {
    await this.press("up");
    await this.press("accept");
  }

  async recruit() {
    await this.begin();
    await this.walkTo("resurrect");
  }

  picture() {
    return this.page.evaluate(() => document.querySelector("canvas").toDataURL());
  }

  /** Pictures to look at go to the folder that TORCHLIT_SHOTS names. */
  async shot(name) {
    const [folder, { width, height }] = [process.env.TORCHLIT_SHOTS, this.page.viewportSize()];
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    await this.page.screenshot({ path: join(folder, `${width}x${height}-${name}.png`) });
  }

  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
  }

  async give({ name, buffer }) {
    await this.page.setInputFiles("#files", { name, buffer, mimeType: "" });
  }
}

export class Toucher extends Player {
  session = undefined;

  /** The buttons on show, in CSS pixels. */
  async buttons() {
    const scale = await this.page.evaluate(() => devicePixelRatio);
    const line = this.log.findLast((line) => line.startsWith("touch: ")).slice("touch: ".length);
    const buttons = line.split("; ").map((button) => {
      const [name, box] = button.split(" @ ");
      const [x, y, width, height] = box.split(" ").map((pixels) => pixels / scale);
      assert.ok(width >= 44 && height >= 44, button);
      return [name, { x: x + width / 2, y: y + height / 2 }];
    });
    return Object.fromEntries(buttons);
  }

  async push(control) {
    const { x, y } = (await this.buttons())[control];
    await this.page.touchscreen.tap(x, y);
  }

  async resurrect() {
    await this.shot("mirror");
    await this.press("Resurrect");
  }

  /** Puts fingers down, moves them or, with none, lifts them. */
  async fingers(type, places) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = places.map((place, id) => ({ ...place, id }));
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

const BUTTONS = {
  forward: 12,
  backward: 13,
  step_left: 14,
  step_right: 15,
  turn_left: 4,
  turn_right: 5,
  use: 0,
  strike: 7,
  up: 12,
  menu: 9,
  back: 1,
  accept: 0,
  down: 13,
};

/** A simulated controller takes the place of the Gamepad API's own list. */
export class PadPlayer extends Player {
  static async visit(context, host) {
    await context.addInitScript(() => {
      const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
      const vibrationActuator = { playEffect: async (kind) => console.log(kind) };
      const id = "Test pad (STANDARD GAMEPAD Vendor: 045e Product: 028e)";
      const pad = { id, index: 0, mapping: "standard", buttons, axes: [0, 0, 0, 0] };
      Object.assign(navigator, { getGamepads: () => [{ ...pad, vibrationActuator }, null] });
    });
    return super.visit(context, host);
  }

  async push(control) {
    for (const value of [1, 0]) {
      await this.page.evaluate(
        ([button, value]) => Object.assign(navigator.getGamepads()[0].buttons[button], { value }),
        [BUTTONS[control], value],
      );
      await this.wait(30);
    }
  }
}
