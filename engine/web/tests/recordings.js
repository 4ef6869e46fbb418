// Recordings, played by the site's own program and by the desktop's.

import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { ROOT, reference } from "./site.js";

export const WALKTHROUGH = { inputs: join(ROOT, "engine/adventure/walkthrough.txt") };

export const playthrough = () => ({
  game: reference("data/dos34/DATA"),
  dungeon: reference("data/atari-dm/dungeon.dat"),
  rules: "csbwin",
  inputs: reference("oracle/dm-playthrough/inputs.txt"),
});

export const chaosPlaythrough = () => ({
  game: reference("data/atari-csb"),
  load: reference("data/atari-csb/csbgame2.dat"),
  inputs: reference("oracle/csb-playthrough/inputs.txt"),
});

export function dosTraces() {
  const folder = reference("oracle-dos/traces");
  const names = readdirSync(folder).filter((name) => /^\d/.test(name));
  return names.map((name) => {
    const [inputs, load] = ["inputs.txt", "start.sav"].map((file) => join(folder, name, file));
    return { game: reference("data/dos34/DATA"), inputs, ...(existsSync(load) && { load }) };
  });
}

export function desktopArguments({ game = undefined, ...options }) {
  const named = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
  return ["run", ...(game ? [game] : []), ...named];
}

const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((it) => (it.isFile() ? [it.name] : []));
const lent = new WeakMap();
const encoded = (path) => path && readFileSync(path, "base64");

/** Gives the SHA-256 of the trace, its lines, and the milliseconds that playing took. */
export async function replay(page, recording, isTraced) {
  const { game, rules } = recording;
  const names = game && lent.get(page) !== game ? filesIn(game) : [];
  lent.set(page, game);
  const given = {
    files: names.map((name) => [name, encoded(join(game, name))]),
    game: game && `/files/${encodeURIComponent(game)}`,
    dungeon: encoded(recording.dungeon),
    save: encoded(recording.load),
    inputs: readFileSync(recording.inputs, "utf8"),
    rules,
    isTraced,
  };
  return page.evaluate(async ({ files, dungeon, save, isTraced, ...rest }) => {
    const script = (name) => import(new URL(name, document.querySelector("script").src).href);
    const [{ Recording }, { lend }] = [await script("program.js"), await script("storage.js")];
    const decoded = (text) => text && Uint8Array.from(atob(text), (it) => it.charCodeAt(0));
    for (const [name, text] of files)
      lend(`${rest.game}/${name}`, { bytes: decoded(text), modified: 0 });
    const recording = Object.assign(new Recording(), rest, {
      dungeon: decoded(dungeon),
      save: decoded(save),
    });
    const began = performance.now();
    const trace = recording.replay(isTraced);
    const milliseconds = performance.now() - began;
    const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(trace));
    const hash = btoa(String.fromCharCode(...new Uint8Array(digest)));
    return { hash, lines: trace.split("\n").length, milliseconds };
  }, given);
}
