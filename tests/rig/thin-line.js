// A match in which one player's uplink can be limited.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { openHome } from "./internet.js";
import { startPeer, startServer } from "./programs.js";

/** Starts a match on direct links at a round trip of 100 ms. The last of its `peers` is the one with the line. */
export async function openThinRoom(t, size, { game } = {}) {
  const [server, home] = [await startServer(t), await openHome(t)];
  const flags = ["--start-at", size, "--lag-ms", 50, "--score", 300];
  const peers = Array.from({ length: size - 1 }, () => startPeer(t, server, flags, { game }));
  await peers[0].says(/is_seated: true/);
  peers.push(startPeer(t, server, flags, { game, host: home }));
  await Promise.all(peers.map((peer) => peer.playsWith(size)));
  await peers.at(-1).relays(0);
  // The limit is at the router, where the player's own machine cannot see the queue.
  const limit = (kbits) => home.router.shell(`tc qdisc replace dev wan root tbf rate ${kbits}kbit burst 3000 limit 500000`);
  const bytesSent = () => JSON.parse(home.shell("ip -json -statistics link show eth0"))[0].stats64.tx.bytes;
  return { peers, limit, bytesSent };
}

/** Limits the line for `seconds`, during which nobody may lose a seat and no other player's head may stand still. */
export async function assertKeepsSeat(t, { peers, limit, bytesSent }, kbits, seconds) {
  const [before, bytes] = [peers.map((peer) => ({ ...peer.latest, count: peer.checkpoints.length })), bytesSent()];
  limit(kbits);
  await sleep(1000 * seconds);
  t.diagnostic(`it sent ${Math.round((8 * (bytesSent() - bytes)) / seconds / 1000)} kbit/s`);
  for (const [index, peer] of peers.entries()) {
    assert(peer.checkpoints.slice(before[index].count).every(({ players }) => players === peers.length), peers.at(-1).log);
    assert(peer.latest.tick > before[index].tick + 50 * seconds);
  }
  assert.deepEqual(peers.slice(0, -1).map(({ latest }) => latest.stalls), before.slice(0, -1).map(({ stalls }) => stalls));
}
