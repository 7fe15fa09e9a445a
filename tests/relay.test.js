// Play through the server's relay: from hard networks, through a failure of UDP, and past a server that meddles.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { WebSocket } from "ws";
import { openChromium, openTab } from "./rig/browser.js";
import { UDP, openHome, openIpv6Home } from "./rig/internet.js";
import { startMeddler } from "./rig/meddler.js";
import { HOST, ROOT, startCaddy, startPeer, startServer } from "./rig/programs.js";
import { assertAgreement, until } from "./rig/trace.js";

/** From when the server let the newest peer in until `game` had a seat beside others. */
function msToSeat(server, game) {
  const seated = game.lines.find(({ line }) => /members: (?!1,)\d+, is_seated: true/.test(line));
  return seated.at - server.lines.findLast(({ line }) => /joined/.test(line)).at;
}

/** The numbers of the lines that `hearer` has had from the peer with this name. */
function linesFrom(name, hearer) {
  return [...hearer.log.matchAll(new RegExp(`${name} says: this is line (\\d+)`, "g"))].map(([, number]) => Number(number));
}

function assertNoneLostOrDoubled(name, hearer, fewest) {
  const heard = linesFrom(name, hearer);
  assert(heard.length >= fewest, hearer.log);
  assert.deepEqual(heard, heard.map((_, index) => heard[0] + index));
}

test("desktop peers and pages play one match from every kind of network, with nothing but the server", async (t) => {
  const ipv6 = await openIpv6Home(t);
  const server = await startServer(t, [], { listen: "[::]:0" });
  const [url, caddy] = [`http://${HOST}:${server.port}`, await startCaddy(t, 443, `127.0.0.1:${server.port}`)];
  const peers = [startPeer(t, { url }, ["--start-at", 1, "--script", "stand"])];
  await peers[0].playsWith(1);

  for (const [kind, host, way] of [
    ["an ordinary NAT", await openHome(t), { url }],
    ["a symmetric NAT", await openHome(t, { symmetric: true }), { url }],
    ["no UDP", await openHome(t, { drops: [UDP] }), { url }],
    ["only TCP 443", await openHome(t, { drops: [UDP, "iifname lan tcp dport != 443"] }), caddy],
    ["IPv6 alone", ipv6, { url: `http://[${ipv6.backbone}]:${server.port}` }],
  ]) {
    await t.test(kind, async (inner) => {
      const peer = startPeer(t, way, ["--script", "stand"], { host, env: way.env });
      peers.push(peer);
      await peer.playsWith(peers.length);
      const peerMs = msToSeat(server, peer);
      const tab = await openTab(await openChromium(inner, { host, flags: ["--ignore-certificate-errors"] }), `${way.url}/?room=test`);
      await tab.playsWith(peers.length + 1);
      inner.diagnostic(`seated in ${peerMs} ms on the desktop, and ${msToSeat(server, tab)} ms in the page`);
      await assertAgreement([...peers, tab]);
    });
    await peers[0].playsWith(peers.length);
  }
  // The last page's seat is freed a moment before its link is.
  await Promise.all([peers[3].relays(5), peers[4].relays(5)]);
});

test("a page that hides its address makes no WebRTC connection", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const peer = startPeer(t, server, ["--start-at", 1]);
  await peer.playsWith(1);
  const prepare = () => (RTCPeerConnection.prototype.createDataChannel = () => (window.hasLinked = true));
  const tab = await openTab(browser, `${server.url}/?room=test&relay-only`, { prepare });
  await tab.playsWith(2);
  await assertAgreement([peer, tab]);
  await tab.press("F3");
  assert.match(await (await tab.widget("network")).evaluate((panel) => panel.textContent), /relayed, \d+ ms/);
  assert.deepEqual([peer.latest.relayed, await tab.page.evaluate(() => window.hasLinked)], [1, undefined]);
});

test("over IPv6 alone, a server is reached, and two pages link directly", async (t) => {
  const homes = [await openIpv6Home(t), await openIpv6Home(t), await openIpv6Home(t)];
  const server = await startServer(t, [], { listen: "[::]:0", host: homes[0] });
  const url = `http://[${homes[0].address}]:${server.port}`;
  const tabs = [];
  for (const host of homes.slice(1)) {
    tabs.push(await openTab(await openChromium(t, { host }), `${url}/?room=test&name=P${tabs.length}`));
  }
  // The room is listed on a public server, so each player must agree to show their address.
  for (const tab of tabs) {
    await tab.says(/members: 2, is_seated: true/);
    await tab.click("link-directly");
  }
  // The list of players says "relayed" until a link is direct, and each end judges that for itself.
  await Promise.all([tabs[0].find("cell", "P1"), tabs[1].find("cell", "P0, coordinator")]);
  await until(async () => /stun_answers_total [1-9]/.test(await (await fetch(`${url}/metrics`)).text()), "STUN has answered");
  await server.stop("SIGKILL");
  await Promise.all(tabs.map((tab) => tab.click("start")));
  await tabs[0].playsWith(2);
  await assertAgreement(tabs);
});

// Headless peers take little of a core, so these play side by side.
describe("between desktop peers", { concurrency: 3 }, () => {
  test("when UDP is cut for one of four and restored, nobody is unseated or stalled, and no chat is lost", async (t) => {
    const server = await startServer(t);
    const homes = [await openHome(t), await openHome(t), await openHome(t), await openHome(t)];
    const peers = homes.map((host, index) => startPeer(t, server, ["--start-at", 4, "--script", "chat", "--name", `P${index}`], { host }));
    await Promise.all(peers.map((peer) => peer.playsWith(4)));
    await Promise.all(peers.map((peer) => peer.relays(0)));
    t.diagnostic(`all direct ${Date.now() - server.lines.findLast(({ line }) => /joined/.test(line)).at} ms after the last had reached the server`);

    // UDP is cut in both directions first, and then only outward.
    for (const match of [UDP, `${UDP} iifname lan`]) {
      homes[3].drop(match);
      await Promise.all([peers[0].relays(1), peers[3].relays(3)]);
      await peers[0].playsFor(420);
      homes[3].drop();
      await Promise.all(peers.map((peer) => peer.relays(0)));
    }
    await assertAgreement(peers);
    for (const peer of peers) {
      assert(peer.checkpoints.every(({ players }) => players === 4), peer.log);
      assert(peer.latest.stalls <= 6, `${peer.latest.stalls} ticks stalled`);
    }
    assertNoneLostOrDoubled("P3", peers[0], 7);
    assertNoneLostOrDoubled("P0", peers[3], 7);
  });

  test("over IPv6, desktop peers play on the relay with no IPv4 at all, and directly once they have some", async (t) => {
    const homes = [await openIpv6Home(t), await openIpv6Home(t), await openIpv6Home(t)];
    const { port } = await startServer(t, [], { listen: "[::]:0", host: homes[0] });
    for (const [room, relayed] of [["alone", 1], ["beside", 0]]) {
      const peers = homes.slice(1).map((host) => startPeer(t, { url: `[${homes[0].address}]:${port}` }, [], { host, room }));
      await peers[0].playsWith(2);
      await peers[0].relays(relayed);
      await assertAgreement(peers);
      assert.doesNotMatch(peers[0].log + peers[1].log, /panicked/);
      // This gives each home an IPv4 address that reaches no other.
      homes.forEach((host, index) => host.shell(`ip address replace 10.9.${index}.2/24 dev eth0; ip route replace default dev eth0`));
    }
  });

  test("the server holds no chat line or input in the clear, and what it alters or replays is dropped", async (t) => {
    const meddler = await startMeddler(t, await startServer(t));
    const peers = ["Ada", "Bo"].map((name) => startPeer(t, meddler, ["--relay-only", "--script", "chat", "--name", name]));
    await Promise.all(peers.map((peer) => peer.playsWith(2)));
    await assertAgreement(peers, { ticks: 480 });

    const held = Buffer.concat(meddler.seen);
    assert(held.includes("Ada") && !held.includes("this is line"), "it has the handshakes, and no chat");
    assert(!held.includes("Sealed"), "a peer that hides its address negotiates no link");
    // These two stand still, so in the clear their heartbeats would be nearly all alike.
    const counts = new Array(256).fill(0);
    meddler.ciphertexts.forEach((bytes) => bytes.forEach((byte) => counts[byte]++));
    assert(Math.min(...counts) > 50 && Math.max(...counts) < 2 * Math.min(...counts), "what is relayed looks like noise");

    assertNoneLostOrDoubled("Ada", peers[1], 3);
    assert.doesNotMatch(peers[0].log + peers[1].log, /garbage|desync|BecameGuest\(Slept/);
    assert(peers[0].checkpoints.every(({ players, relayed }) => players === 2 && relayed === 1));
  });

  test("a path that loses only large packets is never taken", async (t) => {
    const server = await startServer(t);
    const homes = [await openHome(t), await openHome(t, { drops: [`${UDP} meta length gt 1100`] })];
    const peers = homes.map((host) => startPeer(t, server, [], { host }));
    await peers[0].playsWith(2);
    await assertAgreement(peers, { ticks: 240 });
    assert(peers[0].checkpoints.every(({ relayed }) => relayed === 1));
  });

  test("a game of the first protocol is answered with a version that it can read, and ours is told", async (t) => {
    const server = await startServer(t);
    const [hail] = readFileSync(join(ROOT, "tests/samples/signals-v1.jsonl"), "utf8").split("\n");
    const old = new WebSocket(`ws://${server.address}/room/test`);
    t.after(() => old.terminate());
    await once(old, "message");
    let answer;
    old.on("message", (text) => {
      const { NewPeer, Signal } = JSON.parse(text);
      answer ??= Signal?.data.Hail;
      if (NewPeer) {
        old.send(JSON.stringify({ Signal: { receiver: NewPeer, data: JSON.parse(hail) } }));
      }
    });
    await startPeer(t, server).says(/This room runs another version of Riposte \(protocol 1,/);
    assert(answer.version.protocol > 1);
  });
});
