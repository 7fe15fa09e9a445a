// The headless commands, and the error that each kind of bad input gets.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { WebSocket } from "ws";
import { GAME, HOST, ROOT, SERVER, TARGET, fail, folder, golden, startMatch, startServer, succeed } from "./rig/programs.js";
import { assertAgreement } from "./rig/trace.js";

const MODES = ["deathmatch", "teams", "control"];

async function result(t, ...words) {
  return (await succeed(t, [GAME, ...words])).results.at(-1);
}

function file(name, contents) {
  const path = join(folder(), name);
  writeFileSync(path, contents);
  return path;
}

test("synctest gives one checksum at distances 2 and 12, in a real fight", async (t) => {
  const run = (distance) => result(t, "synctest", "--headless", "--players", 8, "--ticks", 20000, "--check-distance", distance);
  const [near, far] = await Promise.all([run(2), run(12)]);
  assert.deepEqual(near, far);
  assert(near.ticks === 20000 && near.hits > 100 && near.reflects > 20 && near.deaths > 20, JSON.stringify(near));
});

for (const mode of MODES) {
  test(`synctest and a churn soak pass in ${mode}, with bots and every weapon in use`, async (t) => {
    const [synctest, soak] = await Promise.all([
      result(t, "synctest", "--headless", "--mode", mode, "--players", 8, "--bots", 6, "--ticks", 15000),
      result(t, "soak", "--churn", "--mode", mode, "--peers", 4, "--fill-to", 8, "--seconds", 240),
    ]);
    assert.deepEqual([synctest.weapons_fired, soak.weapons_fired, soak.desyncs, soak.stuck_rooms], [6, 6, 0, 0]);
    assert(soak.faults > 20);
  });
}

test("hard bots beat easy ones from either side", async (t) => {
  assert((await result(t, "arena", "--mode", "teams", "--red", "hard", "--blue", "easy", "--matches", 30)).red_wins >= 27);
  assert((await result(t, "arena", "--mode", "control", "--red", "easy", "--blue", "hard", "--matches", 30)).blue_wins >= 27);
});

// The soak's clock is simulated, so these figures are the same on any machine.
test("the soak keeps its figures", async (t) => {
  const soak = (...flags) => result(t, "soak", "--peers", 8, ...flags);
  const [calm, churned, rough, far, distant] = await Promise.all([
    // Long enough for a rematch, which must not be taken for a stuck room.
    soak("--seconds", 120),
    soak("--seconds", 90, "--churn"),
    soak("--seconds", 20, "--rtt-ms", 300, "--jitter-ms", 30, "--loss", 5),
    soak("--seconds", 25, "--rtt-ms", 800),
    soak("--seconds", 90, "--rtt-ms", 200),
  ]);
  assert(calm.datagrams_per_link_s <= 65 && calm.bytes_per_link_s <= 5000, JSON.stringify(calm));
  assert(churned.max_join_freeze_ms === 0 && churned.max_join_tail_halt_ms <= 350 && churned.max_crash_freeze_ms <= 50, JSON.stringify(churned));
  assert(rough.stalled_pct < 1 && far.stalled_pct < 5 && rough.benchings + far.benchings === 0, JSON.stringify([rough, far]));
  assert(distant.hits_taken_back_pct <= 3 && distant.hit_delay_ms > 0 && distant.hit_delay_ms <= 135, JSON.stringify(distant));
});

test("the release build gives the golden checksums", async (t) => {
  const { results } = await succeed(t, [join(TARGET, "release/riposte"), "golden"]);
  assert.deepEqual(results, golden(results));
});

test("a recorded bot match verifies", async (t) => {
  const path = join(folder(), "arena.replay");
  const { mean_match_s } = await result(t, "arena", "--matches", 1, "--record", path);
  const verified = await result(t, "replay", path, "--verify");
  assert(verified.whole && Math.abs(verified.ticks - mean_match_s * 60) < 11);
  writeFileSync(path, readFileSync(path).subarray(0, -5));
  assert.equal((await result(t, "replay", path, "--verify")).whole, false);
});

test("a map saved on Windows plays like the clean one", async (t) => {
  const saved = `\ufeff${readFileSync(join(ROOT, "assets/maps/pit.toml"), "utf8").replaceAll("\n", "  \r\n\r\n")}`;
  const play = (map) => result(t, "arena", "--map", map, "--matches", 2);
  assert.deepEqual(await play(file("my map.toml", saved)), await play("pit"));
});

describe("the error names the cause of bad input", { concurrency: 4 }, () => {
  const peer = (address, ...flags) => [GAME, "peer", "--server", address, "--room", "test", "--seconds", 30, ...flags];
  const pit = readFileSync(join(ROOT, "assets/maps/pit.toml"), "utf8");
  const replay = readFileSync(join(ROOT, "tests/samples/match-v1.replay"));

  for (const [what, command, cause] of [
    ["a wrong flag", [GAME, "synctest", "--playrs", 3], /unexpected argument '--playrs'[^]*--players/],
    ["a number out of range", [GAME, "local", 17], /from 1 to 16/],
    ["a wrong address", peer("ftp://example"), /starts with http, https, ws or wss/],
    ["an unreachable server", peer(`${HOST}:9`), /Cannot reach the server at http:\/\/172.16.0.1:9: Connection refused/],
    ["no network interface", ["unshare", "--net", ...peer(`${HOST}:9`)], /You are offline/],
    ["no display", ["env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", GAME], /there is no display/],
    ["an unknown tile", [GAME, "--map", file("map.toml", pit.replace(".A.", ".?."))], /line 10, column 13/],
    ["an endless map", [GAME, "--map", "/dev/zero"], /32 kB/],
    ["a missing replay", [GAME, "replay", "nothing.replay"], /cannot play nothing.replay: No such file/],
    ["a damaged replay", [GAME, "replay", "--verify", file("a.replay", Buffer.from(replay).fill(7, 5000, 5010))], /damaged at byte/],
    ["a wrong Redis address", [SERVER, "--redis", "example.org"], /--redis[^]*redis:\/\//],
    ["an empty STUN host", [SERVER, "--stun-host", ""], /--stun-host[^]*a name or an address/],
    ["a STUN host with a path", [SERVER, "--stun-host", "example.org/game"], /--stun-host[^]*a name or an address/],
    ["a folder that is no site", [SERVER, "--web", folder()], /has no index.html/],
  ]) {
    test(what, async (t) => assert.match(await fail(t, command), cause));
  }

  test("a match that never began, which leaves an earlier replay as it was", async (t) => {
    const [server, kept] = [await startServer(t), file("kept.replay", replay)];
    await fail(t, peer(`${HOST}:9`, "--record", kept));
    const alone = await succeed(t, [GAME, "peer", "--server", server.address, "--room", "test", "--seconds", 2, "--start-at", 3, "--record", kept]);
    assert.match(alone.log, /No match was played: 1 of the 3 players/);
    assert.deepEqual(readFileSync(kept), replay);
  });

  test("a full room, which plays on", async (t) => {
    const server = await startServer(t, ["--max-room-size", 2]);
    const peers = await startMatch(t, server, [[], []]);
    assert.match(await fail(t, peer(server.address)), /the room is full/);
    await assertAgreement(peers);
  });

  test("a room on another version", async (t) => {
    const server = await startServer(t);
    const newer = new WebSocket(`ws://${server.address}/room/test`);
    t.after(() => newer.terminate());
    await once(newer, "message");
    const Hail = { version: { protocol: 99, rules: 98 }, name: "Newer", unknown: true };
    newer.on("message", (text) => {
      const receiver = JSON.parse(text).NewPeer;
      if (receiver) {
        newer.send(JSON.stringify({ Signal: { receiver, data: { Hail } } }));
      }
    });
    assert.match(await fail(t, peer(server.address)), /another version of Riposte \(protocol 99, rules 98; yours is/);
  });
});

test("a command ends quietly when its reader has gone, and fails without a panic when its log is full", async (t) => {
  const piped = await succeed(t, ["sh", "-c", '"$0" golden | true', GAME]);
  assert.equal(piped.log, "");
  await fail(t, ["sh", "-c", 'exec "$0" replay nothing.replay 2>/dev/full', GAME]);
});

test("--help and the manual have the same flags", async (t) => {
  const flagsIn = (text) => new Set(text.match(/(?<![\w-])--[a-z][a-z-]*/g));
  /** The help of a command, and of every command under it. */
  async function help(...command) {
    const text = (await succeed(t, [...command, "--help"])).lines.map(({ line }) => line).join("\n");
    const names = text.match(/^Commands:\n((?: .*\n)+)/m)?.[1].match(/(?<=^ {2})[a-z]+/gm) ?? [];
    return text + (await Promise.all(names.filter((name) => name !== "help").map((name) => help(...command, name)))).join("\n");
  }
  const manual = (page) => flagsIn(readFileSync(join(ROOT, "docs", page), "utf8"));
  const helped = flagsIn(`${await help(GAME)}\n${await help(SERVER)}`);
  const [commands, hosting] = [manual("commands.md"), manual("hosting.md")];
  assert.deepEqual([...commands].filter((flag) => !helped.has(flag)), [], "these are not in --help");
  assert.deepEqual([...helped].filter((flag) => !commands.has(flag) && !hosting.has(flag)), [], "these are not in the manual");
});
