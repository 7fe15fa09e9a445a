// Rooms of 16 over real WebRTC. These take both cores and much time, so `./run test` leaves them out.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openChromium, openTab } from "../rig/browser.js";
import { UDP, openHome } from "../rig/internet.js";
import { TARGET, startPeer, startServer } from "../rig/programs.js";
import { assertKeepsSeat, openThinRoom } from "../rig/thin-line.js";
import { assertAgreement } from "../rig/trace.js";

const game = `${TARGET}/release/riposte`;
const FULL = ["--start-at", 16, "--lag-ms", 50];

function bytesSent(host) {
  return JSON.parse(host.shell("ip -json -statistics link show eth0"))[0].stats64.tx.bytes;
}

for (const [way, flags, relayed] of [["direct links", [], 0], ["the relay", ["--relay-only"], 15]]) {
  test(`in a room of 16 on ${way}, a player sends at most 700 kbit/s`, async (t) => {
    const [server, host] = [await startServer(t), await openHome(t)];
    const others = Array.from({ length: 15 }, () => startPeer(t, server, [...FULL, ...flags], { game }));
    const peer = startPeer(t, server, [...FULL, ...flags], { host, game });
    await peer.playsWith(16);
    await peer.relays(relayed);
    const before = { bytes: bytesSent(host), tick: peer.latest.tick };
    await peer.playsFor(1800);
    const kbits = (8 * (bytesSent(host) - before.bytes)) / ((peer.latest.tick - before.tick) / 60) / 1000;
    t.diagnostic(`${Math.round(kbits)} kbit/s at the interface, with ${peer.latest.relayed} links relayed and ${peer.latest.stalls} ticks stalled`);
    assert(kbits <= 700);
    await assertAgreement([peer, ...others]);
    assert.doesNotMatch(server.log, /refused/);
  });
}

for (const [size, kbits] of [[4, 96], [16, 160]]) {
  test(`in a room of ${size}, a player keeps the seat for a minute at ${kbits} kbit/s`, async (t) => {
    await assertKeepsSeat(t, await openThinRoom(t, size, { game }), kbits, 60);
  });
}

test("a page that cannot reach 15 peers directly plays for 20 minutes, on under 200 WebRTC connections", async (t) => {
  const [server, host, crowd] = [await startServer(t), await openHome(t, { drops: [UDP] }), await openHome(t)];
  // Their own 105 links would leave the page no time to run.
  crowd.shell(`nft 'table inet crowd { chain in { type filter hook input priority filter; ${UDP} drop; }; }'`);
  const peers = Array.from({ length: 15 }, () => startPeer(t, server, ["--start-at", 15, "--script", "stand"], { game, host: crowd, seconds: 1500 }));
  await peers[0].playsWith(15);
  function prepare() {
    window.made = 0;
    window.RTCPeerConnection = new Proxy(RTCPeerConnection, { construct: (...details) => (window.made++, Reflect.construct(...details)) });
  }
  const tab = await openTab(await openChromium(t, { host, paints: true }), `${server.url}/?room=test`, { prepare, viewport: { width: 160, height: 90 } });
  await tab.playsWith(16);
  for (const end = Date.now() + 20 * 60_000; Date.now() < end; ) {
    await tab.playsFor(600);
  }
  await tab.playsWith(16);
  await assertAgreement([peers[0], tab], { from: tab.latest.tick });
  const made = await tab.page.evaluate(() => window.made);
  t.diagnostic(`${made} connections, and all 16 seated at ${tab.checkpoints.filter(({ players }) => players === 16).length} of ${tab.checkpoints.length} checkpoints`);
  assert(made >= 15 && made < 200);
});
