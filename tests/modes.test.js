// The modes and the variants, in the commands.
import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { GAME, ROOT, fail, folder, startMatch, startServer, succeed } from "./rig/programs.js";
import { assertAgreement } from "./rig/trace.js";

describe("peers agree in the mode that their flags ask for, and their replay verifies", { concurrency: true }, () => {
  for (const [mode, ...flags] of [["volley", "--variant", "ice"], ["rounds", "--cup", 2, "--score", 2], ["wilds", "--difficulty", "stroll", "--keep"]]) {
    test(mode, async (t) => {
      const [server, record] = [await startServer(t), join(folder(), "match.replay")];
      const peers = await startMatch(t, server, [["--mode", mode, ...flags, "--record", record], []]);
      await assertAgreement(peers);
      assert.equal((await server.get("/api/rooms"))[0].mode, mode);
      await peers[0].stop();
      assert.equal((await succeed(t, [GAME, "replay", record, "--verify"])).results.at(-1).simulated, true);
    });
  }
});

test("every mode and variant that is listed can be played, and one that is not is refused", async (t) => {
  const names = async (kind) => (await succeed(t, [GAME, "list", kind])).results.map(({ name }) => name);
  const [modes, maps, variants] = await Promise.all(["modes", "maps", "variants"].map(names));
  assert(variants.length >= 12 && maps.includes("pit") && modes.includes("volley"));
  for (const mode of ["wilds", "camp"]) {
    assert.match(await fail(t, [GAME, "arena", "--mode", mode]), /has no sides/);
    await succeed(t, [GAME, "synctest", "--headless", "--mode", mode, "--ticks", 600]);
  }
  const floors = { species: 15, quests: 20, structures: 16 };
  for (const [kind, floor] of Object.entries(floors)) {
    assert((await names(kind)).length >= floor, kind);
  }
  const contests = modes.filter((mode) => !["wilds", "camp"].includes(mode));
  for (const flags of [...contests.map((mode) => ["--mode", mode]), ...variants.map((variant) => ["--mode", "teams", "--variant", variant])]) {
    assert.equal((await succeed(t, [GAME, "arena", "--map", "pit", "--fighters", 4, "--matches", 1, ...flags])).results[0].finished, 1, String(flags));
  }
  assert.match(await fail(t, [GAME, "arena", "--variant", "fog"]), /the variants are one-hit, /);
  assert.match(await fail(t, [GAME, "arena", "--mode", "volley", "--variant", "bounce"]), /bounce means nothing in Volley/);
});

test("a replay of older rules has its blocks checked, and is not simulated", async (t) => {
  const verifier = await succeed(t, [GAME, "replay", join(ROOT, "tests/samples/match-v1.replay"), "--verify"]);
  const { ticks, whole, simulated } = verifier.results.at(-1);
  assert.deepEqual([ticks, whole, simulated], [958, true, false]);
  assert.match(verifier.log, /under rules 1, so it is not simulated/);
});
