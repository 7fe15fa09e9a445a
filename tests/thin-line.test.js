// A player whose uplink is held to a rate by `tc tbf`, with a queue that is seconds deep. Real WebRTC and a real relay.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertKeepsSeat, openThinRoom } from "./rig/thin-line.js";
import { assertAgreement } from "./rig/trace.js";

test("one of four keeps the seat at 96 kbit/s, and is soon back after five seconds at 32", async (t) => {
  const room = await openThinRoom(t, 4);
  await assertKeepsSeat(t, room, 96, 20);

  room.limit(32);
  await sleep(5000);
  room.limit(100_000);
  await sleep(3000);
  assert.deepEqual(room.peers.map(({ latest }) => latest.players), [4, 4, 4, 4]);
  await assertAgreement(room.peers, { from: room.peers[0].latest.tick });
});
