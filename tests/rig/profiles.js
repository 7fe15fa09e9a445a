// Profiles that have been played on, and what the commands say that they hold.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAME, folder, succeed } from "./programs.js";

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

export async function monstersOf(t, options) {
  return (await succeed(t, [GAME, "collection"], options)).results;
}

export async function guildOf(t, options, ...task) {
  return (await succeed(t, [GAME, "guild", ...task], options)).results[0];
}
