// Measures each weapon's share of the kills, over many matches between bots.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GAME, succeed } from "../rig/programs.js";

for (const mode of ["deathmatch", "teams", "control"]) {
  test(`in ${mode} no weapon is too strong or too weak, and no bot is stuck in 120 matches on a map`, async (t) => {
    for (const map of ["pit", "foundry", "gardens", "citadel"]) {
      const arena = (await succeed(t, [GAME, "arena", "--mode", mode, "--map", map, "--matches", 120])).results.at(-1);
      const shares = Object.values(arena.kills_pct);
      assert(arena.finished === 120 && arena.longest_stuck_s < 3 && shares.every((share) => share >= 5 && share <= 35), `${map}: ${JSON.stringify(arena)}`);
    }
  });
}
