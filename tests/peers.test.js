// Headless peers, over real WebRTC and the real server.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { GAME, HOST, folder, startMatch, startPeer, startServer, succeed } from "./rig/programs.js";
import { assertAgreement, until } from "./rig/trace.js";

const TRACED = { env: { RIPOSTE_TRACE: "1" } };

/** Verifies a replay, whose last checksum must be the one that `witness` printed for that tick. */
async function verify(t, file, witness) {
  const { ticks, checksum } = (await succeed(t, [GAME, "replay", file, "--verify"])).results.at(-1);
  assert.equal(checksum, witness.checkpoints.find(({ tick }) => tick === ticks)?.checksum);
  return ticks;
}

for (const faults of [["--lag-ms", 50], ["--lag-ms", 50, "--loss", 5]]) {
  test(`eight peers who start in the same instant all meet and agree, with ${faults.join(" ")}`, async (t) => {
    const server = await startServer(t);
    const peers = Array.from({ length: 8 }, () => startPeer(t, server, ["--start-at", 8, ...faults]));
    await Promise.all(peers.map((peer) => peer.playsWith(8)));
    await assertAgreement(peers, { ticks: 600 });
    for (const peer of peers) {
      assert(peer.latest.rollbacks > 100 && peer.checkpoints.every(({ players }) => players === 8), peer.log);
    }
  });
}

// These rooms mostly wait, so they play side by side. The longest tests come first.
describe("a small room", { concurrency: 3 }, () => {
  test("a suspended peer is played by a bot, and returns by itself", async (t) => {
    const peers = await startMatch(t, await startServer(t), [[], [], []]);
    // After the short sleep the peer's links are still open. After the long one they have to be made again.
    for (const ticks of [60, 720]) {
      peers[1].signal("SIGSTOP");
      await peers[0].playsWith(2);
      await peers[0].playsFor(ticks);
      peers[1].signal("SIGCONT");
      await peers[0].playsWith(3);
      await peers[1].playsWith(3);
      await assertAgreement(peers, { from: peers[1].latest.tick });
    }
    await assertAgreement([peers[0], peers[2]]);
  });

  test("a match outlives a late join, kill -9 of the coordinator and a desync, and its replays verify", async (t) => {
    const [server, files] = [await startServer(t), [join(folder(), "killed.replay"), join(folder(), "whole.replay")]];
    const [coordinator, ...rest] = await startMatch(t, server, [["--record", files[0]], ["--record", files[1]], []]);
    await coordinator.playsFor(200);
    const late = startPeer(t, server);
    await late.playsWith(4);
    await assertAgreement([coordinator, late, ...rest]);

    await coordinator.stop("SIGKILL");
    await late.playsWith(3);
    await assertAgreement([...rest, late]);

    const drifter = startPeer(t, server, ["--plant-desync-at", late.latest.tick + 400]);
    await drifter.says(/desync: .* saved as/);
    const report = join(drifter.home, "desync-report.json");
    await until(() => existsSync(report), "the report being written");
    assert.equal(JSON.parse(readFileSync(report)).field, "fighters[0].score.reflects");
    await drifter.playsWith(4);
    await assertAgreement([...rest, late, drifter], { from: drifter.latest.tick + 10, ticks: 300 });
    assert.doesNotMatch(rest[0].log + late.log, /desync/);

    const lastTick = coordinator.latest.tick;
    assert((await verify(t, files[0], coordinator)) >= lastTick - 5 * 60);
    await rest[0].stop();
    assert((await verify(t, files[1], rest[0])) > drifter.checkpoints[0].tick + 400);
  });

  test("a match on direct links does not need its server, and is listed and joinable again after a restart", async (t) => {
    // The system never hands out this port, so no peer takes it while the server is down.
    const server = await startServer(t, [], { listen: `${HOST}:3536` });
    const peers = await startMatch(t, server, [[], [], []]);
    await Promise.all(peers.map((peer) => peer.relays(0)));
    await server.stop("SIGKILL");
    await assertAgreement(peers, { ticks: 400 });

    const restarted = await startServer(t, [], { listen: server.address });
    const isListed = async () => (await restarted.get("/api/rooms")).find((room) => room.players === 3 && room.connections === 3);
    assert.equal((await until(isListed, "the room is listed again", 10_000)).state, "playing");
    assert(peers.every((peer) => peer.checkpoints.every(({ players }) => players === 3)));
    const late = startPeer(t, restarted);
    await late.playsWith(4);
    await assertAgreement([...peers, late]);
  });

  test("a shield that is held through another player's join and crash never drops", async (t) => {
    const server = await startServer(t);
    const flags = ["--script", "shield", "--lag-ms", 30];
    const holders = [startPeer(t, server, flags, TRACED), startPeer(t, server, flags, TRACED)];
    await holders[0].playsWith(2);
    const visitor = startPeer(t, server, ["--script", "stand"]);
    await holders[0].playsWith(3);
    await holders[0].playsFor(120);
    await visitor.stop("SIGKILL");
    await holders[0].playsWith(2);
    await assertAgreement(holders);
    // The bot that takes the visitor's seat may knock a shield down by the rules, so each counts only until then.
    const { events, checkpoints } = holders[0];
    const crash = checkpoints.findLast(({ players }) => players === 3).tick;
    for (const seat of [0, 1]) {
      const blow = events.find(({ event, victim, at }) => ["Hit", "ShieldBroken"].includes(event) && victim === seat && at > crash);
      const raised = events.filter(({ event, actor, at }) => ["Parry", "ShieldRaised"].includes(event) && actor === seat && at < (blow?.at ?? Infinity));
      assert.equal(raised.length, 1, JSON.stringify(events));
    }
  });

  test("a spectator follows without a seat, and a room beside it is a world apart", async (t) => {
    const server = await startServer(t);
    const peers = await startMatch(t, server, [["--mode", "control", "--fill-to", 6], []]);
    const [watcher, apart] = [startPeer(t, server, ["--watch"]), startPeer(t, server, ["--start-at", 1], { room: "other" })];
    await Promise.all([watcher.playsWith(2), apart.playsWith(1)]);
    await watcher.playsFor(120);
    await assertAgreement([...peers, watcher]);
    watcher.signal("SIGSTOP");
    await assertAgreement(peers);
    assert(peers[0].checkpoints.every(({ players }) => players === 2));
    const rooms = (await server.get("/api/rooms")).map(({ name, mode, players }) => [name, mode, players]);
    assert.deepEqual(rooms, [["test", "control", 2], ["other", "deathmatch", 1]]);
  });

  test("a peer whose disk is full says so, plays on, and fails at the end", async (t) => {
    const peer = startPeer(t, await startServer(t), ["--start-at", 1, "--record", "/dev/full"], { seconds: 12 });
    await peer.says(/replay cannot be written/);
    await peer.playsFor(60);
    assert.equal(await peer.ended, 1);
    assert.match(peer.log, /the replay is incomplete: No space left/);
  });
});
