// Measures the memory that the commands take to export and to read a large profile.
import assert from "node:assert/strict";
import { readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { profileWithReplays } from "../rig/profiles.js";
import { GAME, folder, start } from "../rig/programs.js";

/** Runs a command, and returns the most memory that it held, in MB, and its result. */
async function measure(t, command, options) {
  const program = start(t, command, options);
  let peak = 0;
  for (; program.ending === undefined; await sleep(5)) {
    try {
      peak = Number(readFileSync(`/proc/${program.child.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1] ?? 1000 * peak) / 1000;
    } catch (error) {
      assert(["ENOENT", "ESRCH"].includes(error.code));
    }
  }
  assert.equal(program.ending, 0, program.log);
  return [peak, program.results[0]];
}

test("an export of 5,000 pinned replays, and the reading of it, each peak under 300 MB", async (t) => {
  const path = join(folder(), "all.toml");
  const [writing, { left_out }] = await measure(t, [GAME, "profile", "export", path], profileWithReplays(5000));
  const [reading, { would_add }] = await measure(t, [GAME, "profile", "import", path, "--preview"]);
  t.diagnostic(`${statSync(path).size} bytes: ${writing} MB to write, ${reading} MB to read`);
  rmSync(path);
  assert.deepEqual([left_out, would_add.slice(0, 1), would_add.at(-1)], [[], ["1 monster"], "5000 replays"]);
  assert([writing, reading].every((peak) => peak > 1 && peak < 300));
});
