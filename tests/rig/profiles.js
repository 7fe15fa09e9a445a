// Profiles that have been played on, and what the commands say that they hold.
import { linkSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAME, ROOT, folder, succeed } from "./programs.js";

export const sample = (name) => readFileSync(join(ROOT, "tests/samples", name), "utf8");

/** One of every document that a profile holds, by its name, as this version writes it. */
export const DOCUMENTS = {
  "settings.toml": sample("settings-v3.toml"),
  "profile.toml": sample("profile-v2.toml"),
  "progress.toml": sample("progress-v2.toml"),
  "trials.toml": sample("trials-v2.toml"),
  "variant-sets.toml": sample("variant-sets-v2.toml"),
  "custom.toml": sample("custom-v1.toml"),
  "collection.toml": sample("collection-v2.toml"),
  "expedition.toml": sample("expedition-v2.toml"),
  "replays.toml": sample("replays-v2.toml"),
  "map-00000000000000aa.toml": sample("saved-map-v2.toml"),
  "graffiti-00000000000000ff.toml": sample("graffiti-v2.toml"),
};

export const idOf = (number) => number.toString(16).padStart(16, "0");

/** A collection with materials to spare, and a monster for each key of `monsters`, which gives its species. */
export function collectionText(monsters) {
  const tables = Object.entries(monsters).map(([number, species]) => `[monsters.${idOf(Number(number))}]\nspecies = "${species}"\nlevel = 2\n`);
  return `version = 1\n[earnings]\n${idOf(1)} = [100, 100, 100, 100]\n${tables.join("")}`;
}

/** The options that run a program on such a profile. */
export function profile(monsters = {}) {
  const home = folder();
  writeFileSync(join(home, "collection.toml"), collectionText(monsters));
  return { env: { RIPOSTE_HOME: home } };
}

/** The same profile as a file to import, with any `more` documents by name. */
export function profileFile(monsters, more = {}) {
  const path = join(folder(), "profile.toml");
  const documents = Object.entries({ "collection.toml": collectionText(monsters), ...more });
  writeFileSync(path, `version = 1\n[documents]\n${documents.map((pair) => pair.map((it) => JSON.stringify(it)).join(" = ")).join("\n")}`);
  return path;
}

/** A profile with one monster, and this many pinned replays of 100 kB. */
export function profileWithReplays(count) {
  const options = profile({ 1: "jink" });
  const path = (number) => join(options.env.RIPOSTE_HOME, "replays", `${1_700_000_000 + number}-0000-Teams-Pit.pinned.replay`);
  mkdirSync(join(path(0), ".."));
  writeFileSync(path(0), Buffer.alloc(100_000, readFileSync(join(ROOT, "tests/samples/match-v1.replay"))));
  Array.from({ length: count - 1 }, (_, index) => linkSync(path(0), path(index + 1)));
  return options;
}

export async function monstersOf(t, options) {
  return (await succeed(t, [GAME, "collection"], options)).results;
}

export async function guildOf(t, options, ...task) {
  return (await succeed(t, [GAME, "guild", ...task], options)).results[0];
}
