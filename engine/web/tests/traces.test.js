// The browser plays the same game as the desktop, tick by tick.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";

import * as recordings from "./recordings.js";
import { ROOT, WITH_REFERENCE, launch, serve } from "./site.js";

const [browser, host] = [await launch(), await serve()];
const work = mkdtempSync(join(tmpdir(), "torchlit-"));
after(() => (rmSync(work, { recursive: true }), host.close(), browser.close()));
const page = await browser.newPage();
await page.goto(host.address);
await page.locator("#cover").waitFor({ state: "hidden" });

async function compare(recording, leastTicks) {
  const program = process.env.TORCHLIT_PROGRAM ?? join(ROOT, "target/debug/torchlit-under-test");
  const file = join(work, "trace.tsv");
  const options = [...recordings.desktopArguments(recording), "--trace", file, "--force"];
  const [, ours] = await Promise.all([
    promisify(execFile)(program, options),
    recordings.replay(page, recording, true),
  ]);
  assert.ok(ours.lines > leastTicks, `${recording.inputs}: ${ours.lines} lines`);
  const desktops = createHash("sha256").update(readFileSync(file)).digest("base64");
  assert.equal(ours.hash, desktops, recording.inputs);
}

test("the adventure's walkthrough", () => compare(recordings.WALKTHROUGH, 1000));

test("the DOS traces", WITH_REFERENCE, async () => {
  assert.ok(recordings.dosTraces().length >= 37);
  for (const recording of recordings.dosTraces()) await compare(recording, 10);
});

test("Dungeon Master", WITH_REFERENCE, () => compare(recordings.playthrough(), 148_000));

test("Chaos Strikes Back", WITH_REFERENCE, () => compare(recordings.chaosPlaythrough(), 63_000));
