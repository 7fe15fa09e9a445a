// Play across NATs, through TURN, behind a TLS proxy, and from the archives.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openChromium, openFirefox, openTab } from "./rig/browser.js";
import { openDesktop } from "./rig/desktop.js";
import { openHome } from "./rig/internet.js";
import { PUBLIC, example, folder, start, startCaddy, startMatch, startPeer, startServer, unpack } from "./rig/programs.js";
import { assertAgreement, until } from "./rig/trace.js";

/** Two desktop peers and a Chromium, each in a home of its own. */
async function playFromThreeHomes(t, server, nat) {
  const peers = [startPeer(t, server, [], { host: await openHome(t, nat) }), startPeer(t, server, [], { host: await openHome(t, nat) })];
  await Promise.all(peers.map((peer) => peer.playsWith(2)));
  const tab = await openTab(await openChromium(t, { host: await openHome(t, nat) }), `${server.url}/?room=test`, { prepare: noteConnections });
  await tab.playsWith(3);
  await assertAgreement([...peers, tab], { ticks: 180 });
  return tab.waitFor(() => tab.page.evaluate(() => window.routes()), "the page knows its routes");
}

function noteConnections() {
  const [made, create] = [new Set(), RTCPeerConnection.prototype.createDataChannel];
  RTCPeerConnection.prototype.createDataChannel = function (...details) {
    return made.add(this) && create.apply(this, details);
  };
  window.routes = () => {
    const open = [...made].filter((connection) => connection.connectionState === "connected");
    return open.every(({ isRelayed }) => isRelayed !== undefined) && open.map(({ isRelayed }) => (isRelayed ? "relayed" : "direct"));
  };
}

test("behind ordinary NATs, the built-in STUN is enough", async (t) => {
  assert.deepEqual(await playFromThreeHomes(t, await startServer(t, ["--no-relay"]), { symmetric: false }), ["direct", "direct"]);
});

test("a desktop peer and a page whose Wi-Fi drops come back by themselves, on a new address", async (t) => {
  const [server, host] = [await startServer(t), await openHome(t, { symmetric: false })];
  const stayers = await startMatch(t, server, [[], [], []]);
  const movers = [startPeer(t, server, [], { host }), await openTab(await openChromium(t, { host }), `${server.url}/?room=test`)];
  await Promise.all(movers.map((mover) => mover.playsWith(5)));
  host.shell("ip link set eth0 down; ip address flush dev eth0");
  await stayers[0].playsWith(3);
  await stayers[0].playsFor(600);
  host.shell(`ip address add ${host.subnet}.3/24 dev eth0; ip link set eth0 up; ip route add default via ${host.subnet}.1`);
  await Promise.all([stayers[0], ...movers].map((game) => game.playsWith(5)));
  // While they were cut off, each played on alone, and may have got further than the others.
  movers.forEach((mover) => (mover.checkpoints = [mover.latest]));
  await assertAgreement([...stayers, ...movers]);
  assert.doesNotMatch(movers[0].log + movers[1].log, /panicked/);
});

test("behind symmetric NATs, play goes through coturn", async (t) => {
  const secret = join(folder(), "secret");
  writeFileSync(secret, "a secret for a test\n");
  // The example refuses to relay to addresses that are not on the internet, and a test has no others.
  const config = example("turnserver.conf", { "THE-SECRET": "a secret for a test", "denied-peer-ip=192.0.0.0-192.0.2.255": "" });
  start(t, ["turnserver", "-c", config, "--listening-ip", PUBLIC, "--relay-ip", PUBLIC, "--log-file", "stdout", "--pidfile", join(folder(), "pid")]);
  const server = await startServer(t, ["--no-relay", "--turn-url", `turn:${PUBLIC}:3478`, "--turn-secret-file", secret]);
  assert.deepEqual(await playFromThreeHomes(t, server, { symmetric: true }), ["relayed", "relayed"]);
});

test("behind symmetric NATs with no relay, each player is told what failed and what to try", async (t) => {
  const server = await startServer(t, ["--no-relay"]);
  const tab = await openTab(await openChromium(t, { host: await openHome(t, { symmetric: true }) }), `${server.url}/?room=test&name=Page`);
  const peer = startPeer(t, server, ["--name", "Desktop"], { host: await openHome(t, { symmetric: true }) });
  await until(() => /Cannot reach Page.*relay/.test(peer.log) && /Cannot reach Desktop.*relay/.test(tab.log), "both are told", 15_000);
});

test("Firefox, Chromium and a desktop peer agree, through Caddy with TLS and under a sub-path", async (t) => {
  const [server, desktop] = [await startServer(t), await openDesktop(t)];
  const { url, env } = await startCaddy(t, 8443, server.address);

  await startPeer(t, { url }).says(/Cannot reach the server .*certificate/);
  const peer = startPeer(t, { url }, ["--start-at", 1], { env });
  await peer.playsWith(1);
  const chromium = await openTab(await openChromium(t, { flags: ["--ignore-certificate-errors"] }), `${url}?room=test`);
  await chromium.playsWith(2);
  const firefox = await openTab(await openFirefox(t, desktop), `${url}/?room=test`);
  await firefox.playsWith(3);
  await Promise.all([peer.playsWith(3), chromium.playsWith(3)]);
  await Promise.all([chromium.sees({ event: "Shot", actor: 2 }), firefox.playsFor(60).then(() => firefox.page.mouse.down())]);
  await assertAgreement([peer, chromium, firefox], { ticks: 300 });
});

test("the desktop archive hosts, and serves the page to a friend", async (t) => {
  const game = join(await unpack(t, "desktop"), "riposte");
  const window = await (await openDesktop(t)).open(["--tile", "0,0,480,270"], { game, cwd: folder() });
  await window.click("host");
  await window.click("continue");
  const [, invite] = await window.says(/friends join at (\S+)/);
  const tab = await openTab(await openChromium(t), invite);
  await window.says(/joined\./);
  await Promise.all([window.click("start"), tab.frames(10).then(() => tab.click("start"))]);
  await tab.playsWith(2);
  await assertAgreement([window, tab]);
});

test("the server archive serves the page and a match", async (t) => {
  const server = await startServer(t, [], { command: [join(await unpack(t, "server"), "riposte-signaling")], cwd: folder() });
  const peer = startPeer(t, server, ["--start-at", 1], { game: join(await unpack(t, "desktop"), "riposte") });
  await peer.playsWith(1);
  const tab = await openTab(await openChromium(t), `${server.url}/?room=test`);
  await tab.playsWith(2);
  await assertAgreement([peer, tab]);
});
