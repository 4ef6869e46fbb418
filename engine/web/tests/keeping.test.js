// Nothing is lost, whatever becomes of the tab, the storage or the site.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as delay } from "node:timers/promises";

import { Player } from "./player.js";
import { launch, serve, version } from "./site.js";

const [browser, host] = [await launch(), await serve()];
after(() => (host.close(), browser.close()));

async function withChampion(context, site = host) {
  const player = await Player.visit(context, site);
  await player.recruit();
  return player;
}

async function journalIsEmpty({ page }) {
  const count = () => Object.keys(localStorage).filter((key) => key.includes(":")).length;
  while (await page.evaluate(count)) continue;
}

const refuseDatabase = () => {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "QuotaExceededError");
  };
  addEventListener("error", (event) => event.preventDefault());
};

test("hiding the tab pauses and saves", async (t) => {
  const player = await withChampion(await Player.profile(t, browser));
  await player.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await player.until(/^opening a menu/);
  await player.until(/^saved .*-auto-/);
});

test("a tab that is closed in play has saved", async (t) => {
  const context = await Player.profile(t, browser);
  const { page } = await withChampion(context);
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  assert.match(await (await Player.visit(context, host)).resume(), /-auto-/);
});

test("a save outlives a tab that is killed before the database has it", async (t) => {
  const context = await Player.profile(t, browser);
  const player = await withChampion(context);
  await player.page.evaluate(refuseDatabase);
  const saved = await player.save();
  const session = await context.newCDPSession(player.page);
  session.send("Page.crash").catch(() => {});
  await player.page.waitForEvent("crash");
  await player.page.close();

  const later = await Player.visit(context, host);
  await journalIsEmpty(later);
  await later.open();
  assert.equal(await later.resume(), saved);
});

test("two tabs keep each other's saves", async (t) => {
  const context = await Player.profile(t, browser);
  const tabs = [await withChampion(context), await withChampion(context)];
  await tabs[1].press("turn_left", 500);
  const saved = [];
  for (const tab of [...tabs, ...tabs]) saved.push(await tab.save());
  assert.equal(new Set(saved.map((path) => path.match(/\/(\d{6})-/)[1])).size, 4);
  for (const tab of [...tabs, await Player.visit(context, host)]) {
    const { buffer } = await exportFrom(tab);
    for (const path of saved) assert.ok(buffer.includes(path.replace("/browser/", "")), path);
  }
});

async function exportFrom(player) {
  if (await player.page.locator("#invitation").isHidden()) await player.press("menu");
  await player.choose("BACK UP");
  await player.shot("backup");
  return player.download(() => player.press("accept"));
}

test("export, clear the storage, import and continue", async (t) => {
  const context = await Player.profile(t, browser);
  const player = await withChampion(context);
  const saved = await player.save();
  const backup = await exportFrom(player);
  assert.match(backup.name, /^torchlit-backup-.*\.zip$/);

  await player.page.goto("about:blank");
  const session = await context.newCDPSession(player.page);
  const origin = new URL(host.address).origin;
  await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  await player.open();
  await player.give(backup);
  await player.until(/^imported [12] saves/);
  await player.shot("imported");
  await player.open();
  const game = (path) => path.split("-").at(-2);
  assert.equal(game(await player.resume()), game(saved));
});

const FAILINGS = {
  full: () => {
    for (let size = 1 << 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  refused: () => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  },
};
for (const [how, fail] of Object.entries(FAILINGS)) {
  test(`with storage ${how} the game says so, and offers the save as a download`, async (t) => {
    const context = await Player.profile(t, browser);
    await context.addInitScript(fail);
    const player = await withChampion(context);
    await player.press("F5");
    assert.ok(!player.log.some((line) => /^saved |QUICK SAVED/.test(line)));
    await player.until(/^THE GAME WAS NOT SAVED: .*(is full|lets nothing)/);
    await player.shot(how);
    const backup = await player.download(() => player.choose("DOWNLOAD IT"));
    await player.page.close({ runBeforeUnload: true });
    await player.until(/^beforeunload/, () => delay(100));

    const elsewhere = await Player.visit(await Player.profile(t, browser), host);
    await elsewhere.give(backup);
    await elsewhere.until(/^imported 1 saves/);
    await elsewhere.open();
    await elsewhere.resume();
  });
}

/** Has the browser look for an update, and waits for what comes of it. */
function settle({ page }) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => (worker.onstatechange = changed));
    }
    return worker.state;
  });
}

test("it can be installed, asks for nothing once loaded, and starts offline", async (t) => {
  const [context, site] = [await Player.profile(t, browser), await serve()];
  t.after(site.close);
  const player = await Player.visit(context, site);
  assert.equal(await settle(player), "activated");
  const requests = [];
  player.page.on("request", (request) => requests.push(request.url()));
  await player.recruit();
  const saved = await player.save();
  assert.deepEqual(requests, []);

  const session = await context.newCDPSession(player.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  const obstacles = installabilityErrors.map((error) => error.errorId);
  assert.deepEqual(
    obstacles.filter((it) => it !== "in-incognito"),
    [],
  );

  site.close();
  await player.open();
  assert.equal((await player.resume()).split("-").at(-2), saved.split("-").at(-2));
});

test("an update comes whole or not at all, and the saves stay", async (t) => {
  const [context, site, old] = [await Player.profile(t, browser), await serve(), await version()];
  t.after(site.close);
  const player = await withChampion(context, site);
  await player.save();
  await settle(player);
  const versions = async () => {
    const seen = new Set();
    const note = (request) => seen.add(request.url().match(/(\w+)\/\w+\.(js|wasm|css)$/)?.[1]);
    player.page.on("request", note);
    await player.open();
    player.page.off("request", note);
    return [...seen].filter(Boolean);
  };
  const renamed = (name, bytes) => (name.includes("/") ? bytes : `${bytes}`.replaceAll(old, "new"));
  site.rename = (name) => name.replace("new/", `${old}/`);

  site.edit = (name, bytes) => (name.endsWith(".wasm") ? undefined : renamed(name, bytes));
  assert.equal(await settle(player), "redundant");
  assert.deepEqual(await versions(), [old]);

  site.edit = renamed;
  while ((await settle(player)) !== "activated") continue;
  assert.deepEqual(await versions(), ["new"]);
  await player.resume();
});

test("a browser that cannot run it says so", async (t) => {
  const context = await Player.profile(t, browser);
  await context.addInitScript(() => delete window.WebAssembly);
  const page = await context.newPage();
  await page.goto(host.address);
  await page.getByText("This browser cannot run Torchlit").waitFor();
});
