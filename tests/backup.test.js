// The commands that export and import a profile.
import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DOCUMENTS, guildOf, monstersOf, profile, profileFile, profileWithReplays } from "./rig/profiles.js";
import { GAME, ROOT, behindMounts, fail, folder, succeed } from "./rig/programs.js";

const EXPORT = join(ROOT, "tests/samples/backup-v2.toml");
const textsIn = ({ env }) => readdirSync(env.RIPOSTE_HOME).filter((name) => name.endsWith(".toml")).map((name) => [name, readFileSync(join(env.RIPOSTE_HOME, name), "utf8")]);

async function importInto(t, options, ...words) {
  return (await succeed(t, [GAME, "profile", "import", ...words], options)).results[0];
}

test("an export to a disk that fills up holds the collection, and names the replays that it leaves out", async (t) => {
  const [small, out] = [folder(), join(folder(), "part.toml")];
  const game = behindMounts(`mount -t tmpfs -o size=500k none ${small}; "$0" "$@"; exec cp ${small}/part.toml ${out}`);
  const { results, log } = await succeed(t, [game, "profile", "export", join(small, "part.toml")], profileWithReplays(10));
  assert.equal(results[0].left_out.length, 7);
  assert.match(log, /Left out: 1700000006.* and 4 more, since there is no room/);
  assert.deepEqual((await importInto(t, profile(), out)).added, ["1 monster", "3 replays"]);
});

test("an export is refused wherever it is cut, and a preview changes nothing", async (t) => {
  const [options, path] = [profile({ 1: "jink" }), join(folder(), "cut.toml")];
  await monstersOf(t, options);
  const [before, lines] = [textsIn(options), readFileSync(EXPORT, "utf8").trimEnd().split("\n")];
  for (const count of [1, 3, ...lines.flatMap((line, index) => (/^("|\[)/.test(line) && index % 3 === 0 ? [index] : [])), lines.length - 1]) {
    writeFileSync(path, `${lines.slice(0, count).join("\n")}\n`);
    assert.match(await fail(t, [GAME, "profile", "import", path], options), /it is cut short/, `after line ${count}`);
  }
  const { would_add } = await importInto(t, options, EXPORT, "--preview");
  assert.deepEqual(textsIn(options), before);
  assert.deepEqual([(await importInto(t, options, EXPORT)).added, (await importInto(t, options, EXPORT)).added], [would_add, []]);
  assert(["2 monsters", "1 map", "1 replay", "the guild Night Owls"].every((line) => would_add.includes(line)), String(would_add));
});

test("an import keeps the key of the guild that the player founded, and restores a map and a replay", async (t) => {
  const options = profile();
  const { leader } = await guildOf(t, options, "found", "Mine", "--server", "192.0.2.1:3536");
  await importInto(t, options, EXPORT);
  const built = await guildOf(t, options, "build", "fence", 1, 1);
  assert.deepEqual([built.name, built.leader, built.house], ["Mine", leader, [{ structure: "fence", column: 1, row: 1 }]]);
  assert.equal((await guildOf(t, options, "leave")).name, "Night Owls");
  assert((await guildOf(t, options, "build", "fence", 9, 9)).house.some(({ row }) => row === 9));

  const [map, replays] = ["map-00000000000000aa.toml", "replays"].map((name) => join(options.env.RIPOSTE_HOME, name));
  const replay = join(replays, readdirSync(replays)[0]);
  const whole = readFileSync(replay);
  writeFileSync(map, readFileSync(map, "utf8").replace("is_deleted = false", "is_deleted = true").replace("1798500000", "1898500000"));
  writeFileSync(replay, Buffer.alloc(whole.length));
  assert.deepEqual((await importInto(t, options, EXPORT)).added, ["1 map", "1 replay"]);
  assert.deepEqual([readFileSync(map, "utf8"), readFileSync(replay)], [DOCUMENTS["map-00000000000000aa.toml"], whole]);

  // The same map under another id, and written another way.
  const twin = DOCUMENTS["map-00000000000000aa.toml"].replace('theme = "glacier"', "theme='glacier'");
  assert(!(await importInto(t, options, profileFile({}, { "map-00000000000000bb.toml": twin }))).added.includes("1 map"));
});

test("a profile of the last release has the same monsters, materials and house, and a full collection stays full", async (t) => {
  const options = { env: { RIPOSTE_HOME: folder() } };
  cpSync(join(ROOT, "tests/samples/guild-v1/member"), options.env.RIPOSTE_HOME, { recursive: true });
  const { materials, house } = await guildOf(t, options);
  assert.deepEqual([(await monstersOf(t, options)).length, materials, house.map(({ structure }) => structure).join()], [9, [38, 24, 20, 4], "tent,pot,fence,pen"]);
  assert.equal((await guildOf(t, options, "build", "fence", 5, 5)).house.length, 5);

  const nearlyFull = profile(Object.fromEntries(Array.from({ length: 1995 }, (_, index) => [index + 1, "burr"])));
  const { log } = await succeed(t, [GAME, "wilds", "--runs", 2, "--level", "hard", "--keep"], nearlyFull);
  assert.equal((await monstersOf(t, nearlyFull)).length, 2000);
  assert.match(log, /collection is full/);
});
