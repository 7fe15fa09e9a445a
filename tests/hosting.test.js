// A desktop hosts from home: through a real router, on its own network, and until it is killed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { openChromium, openTab } from "./rig/browser.js";
import { openDesktop } from "./rig/desktop.js";
import { UDP, namespace, openHome } from "./rig/internet.js";
import { GAME, fail, start, succeed } from "./rig/programs.js";
import { PROTOCOLS, openMappingHome } from "./rig/router.js";
import { assertAgreement, until } from "./rig/trace.js";

const SMALL = ["--tile", "0,0,640,360"];

/** Runs `riposte host`, and returns the program with what it printed and how long that took. */
async function hostIn(t, home, flags = ["--internet"]) {
  const [program, began] = [start(t, [GAME, "host", ...flags], { host: home }), Date.now()];
  const printed = await program.waitFor(() => program.results[0], "an invite");
  return Object.assign(program, printed, { tookMs: Date.now() - began });
}

function joinBy(t, invite, host, flags = []) {
  return start(t, [GAME, "peer", "--server", invite, "--seconds", 200, ...flags], { host });
}

async function hostInWindow(desktop, home, flags = SMALL) {
  const window = await desktop.open([...flags, "--name", "Host"], { host: home, title: "Riposte: Host" });
  await window.click("host");
  await window.reads("audience", /only on this network/);
  return window;
}

for (const protocol of PROTOCOLS) {
  test(`by ${protocol} alone, one press lets a desktop and a Chromium in two other homes play over direct links`, async (t) => {
    const [home, desktop] = [await openMappingHome(t, { protocols: [protocol] }), await openDesktop(t)];
    const [window, browser, peersHome] = [await hostInWindow(desktop, home), await openChromium(t, { host: await openHome(t) }), await openHome(t)];
    assert.equal(home.openPorts(), 0, "nothing is mapped unasked");

    const pressedAt = Date.now();
    await window.click("invite-elsewhere");
    const [, invite] = await window.says(new RegExp(`friends join at (http://${home.outside}\\S+)`));
    const tookMs = window.lines.findLast(({ line }) => line.includes(invite)).at - pressedAt;
    t.diagnostic(`the invite was ready ${tookMs} ms after the press`);
    await window.reads("audience", /anyone, anywhere/);
    assert.equal(home.openPorts(), 2);

    const [peer, tab] = [joinBy(t, invite, peersHome, ["--start-at", 3]), await openTab(browser, invite)];
    await window.says(/members: 3, is_seated: true/);
    const showsDirectLinks = ({ outerHTML }) => outerHTML.includes("Peer 0") && !outerHTML.includes("relayed");
    await tab.waitFor(() => tab.page.$eval("#interface", showsDirectLinks), "the page's links are direct");
    await window.click("close");
    await Promise.all([window.click("start"), tab.frames(10).then(() => tab.click("start"))]);
    await tab.playsWith(3);
    await peer.relays(0);
    // With TCP cut, only direct links can keep all three in their seats.
    await sleep(1500);
    home.drop("meta l4proto tcp");
    await assertAgreement([peer, window, tab], { ticks: 150 });
    assert.deepEqual([peer, window, tab].map(({ latest }) => latest.players), [3, 3, 3]);

    await desktop.xdotool("key", "Escape");
    await window.click("leave");
    await window.reads("leave-warning", /Your game is the server/);
    await sleep(700);
    await window.click("leave");
    await window.shows("title");
    assert.equal(home.openPorts(), 0);
  });
}

test("a lease is renewed, is gone after SIGTERM, and runs out after a crash", async (t) => {
  const home = await openMappingHome(t, { protocols: ["PCP"], leaseSeconds: 4 });
  const first = await hostIn(t, home);
  await sleep(9000);
  assert.deepEqual([first.reach, first.results.length, home.openPorts()], ["internet", 1, 2]);
  assert.deepEqual([await first.stop("SIGTERM"), home.openPorts()], [0, 0]);

  await (await hostIn(t, home)).stop("SIGKILL");
  assert.equal(home.openPorts(), 2);
  await until(() => home.openPorts() === 0, "the lease runs out");
});

test("a router that does not answer, and a second NAT, are each named with the ways round them", async (t) => {
  const silent = await hostIn(t, await openHome(t));
  assert.match(silent.reason, /did not answer.*forward TCP port 3536 and UDP port 3536 on it to 10\.0\.\d+\.2.*tunnel.*server/);
  const hosts = [silent];
  for (const protocol of PROTOCOLS) {
    const home = await openMappingHome(t, { protocols: [protocol], outsideNetwork: "100.64.0" });
    hosts.push(await hostIn(t, home));
    assert.match(hosts.at(-1).reason, /second NAT.*tunnel/, protocol);
    assert.equal(home.openPorts(), 0);
  }
  assert(hosts.every(({ reach, invite }) => reach === "network" && invite.startsWith("http://10.0.")));
  t.diagnostic(`they took ${hosts.map(({ tookMs }) => tookMs).join(", ")} ms`);
});

test("behind a second NAT, a host with IPv6 opens its firewall and invites by that", async (t) => {
  const home = await openMappingHome(t, { outsideNetwork: "100.64.0", hasIpv6: true });
  const host = await hostIn(t, home);
  assert.deepEqual([host.reach, /^http:\/\/\[2a00:/.test(host.invite), /second NAT/.test(host.reason)], ["internet", true, true]);
  await joinBy(t, host.invite, undefined, ["--start-at", 1]).playsWith(1);
  await host.stop();
  assert.equal(home.openPorts(), 0);
});

test("from outside, an opened host has only its own room, and holds its limits", async (t) => {
  const { invite } = await hostIn(t, await openMappingHome(t));
  const { origin, host, searchParams } = new URL(invite);
  for (const headers of [{}, { "x-forwarded-for": "127.0.0.1" }]) {
    const statuses = ["/", "/api/rooms", "/metrics", `/room/${"1".repeat(32)}`].map(async (path) => (await fetch(origin + path, { headers })).status);
    assert.deepEqual(await Promise.all(statuses), [200, 404, 404, 400]);
  }
  const enter = (room) => new Promise((resolve) => {
    const socket = new WebSocket(`ws://${host}/room/${room}`).once("message", (text) => resolve(JSON.parse(text)));
    t.after(() => socket.terminate());
  });
  for (const room of ["main", "2abcdefg"]) {
    assert.match((await enter(room)).Refused, /no such room/);
  }
  const answers = await Promise.all(Array.from({ length: 25 }, () => enter(searchParams.get("room"))));
  assert.deepEqual(answers.filter(({ Refused }) => Refused), [{ Refused: "the room is full (24 players and spectators)" }]);
});

test("through a port that was forwarded by hand, the host's own links go direct", async (t) => {
  const home = await openHome(t);
  home.router.shell(`nft 'table ip forwarded { chain in { type nat hook prerouting priority dstnat; iifname wan meta l4proto { tcp, udp } th dport 3536 dnat to ${home.subnet}.2; }; }'`);
  const { invite, invite_at_home, reach } = await hostIn(t, home, ["--public-url", home.outside]);
  assert.deepEqual([reach, new URL(invite).host], ["internet", `${home.outside}:3536`]);
  joinBy(t, invite_at_home, home);
  const friend = joinBy(t, invite, await openHome(t));
  await friend.playsWith(2);
  await friend.relays(0);
});

test("a friend elsewhere who is given a home address is told why it does not work", async (t) => {
  const [{ invite }, elsewhere] = [await hostIn(t, await openHome(t), []), await openHome(t)];
  assert.match(await fail(t, [GAME, "peer", "--server", invite], { host: elsewhere }), /only on the host's own network.*Invite friends elsewhere/);
});

test("on one network, Join lists a room once its host allows that, and the QR code holds the invite", async (t) => {
  const [desktop, guestsDesktop, home, neighbour] = [await openDesktop(t, { paints: true }), await openDesktop(t), await namespace(t), await namespace(t)];
  home.shell(`ip link add eth0 type veth peer name eth0 netns ${neighbour.pid}`);
  [home, neighbour].forEach((host, index) => host.shell(`ip address add 192.168.1.${index + 2}/24 dev eth0; ip link set eth0 up; ip route add default dev eth0`));
  const window = await hostInWindow(desktop, home, ["--tile", "0,0,960,540"]);
  const [, invite, room] = await window.says(/friends join at (\S+=(\w+))/);
  await window.click("open-invite");
  await window.reads("qr-code", /QR/);
  assert.equal((await succeed(t, ["zbarimg", "--quiet", "--nodbus", "--raw", await desktop.screenshot()])).log.trim(), invite);

  const guest = await guestsDesktop.open([...SMALL, "--name", "Guest"], { host: neighbour, title: "Riposte: Guest" });
  await guest.click("join");
  await sleep(2000);
  assert(!guest.screen.widgets[`nearby/${room}`]);
  await window.click("public");
  await guest.reads(`nearby/${room}`, /Host's room/);
  await guest.click(`nearby/${room}`);
  await window.says(/Guest joined/);
});

test("when the desktop that hosts is killed, a pair with no direct path plays on through a friend", async (t) => {
  const home = await openMappingHome(t);
  const host = await hostIn(t, home);
  const hostsPlayer = joinBy(t, host.invite_at_home, home, ["--start-at", 4]);
  await hostsPlayer.says(/is_seated: true/);
  const homes = [await openHome(t), await openHome(t), await openHome(t)];
  homes[0].drop(`${UDP} ip daddr ${homes[1].outside}`, `${UDP} ip saddr ${homes[1].outside}`);
  const peers = homes.map((own) => joinBy(t, host.invite, own, ["--start-at", 4]));
  await Promise.all(peers.map((peer) => peer.playsWith(4)));
  await Promise.all([1, 1, 0].map((links, index) => peers[index].relays(links)));

  const before = peers.map((peer) => ({ ...peer.latest, count: peer.checkpoints.length }));
  await Promise.all([host.stop("SIGKILL"), hostsPlayer.stop("SIGKILL")]);
  await Promise.all(peers.map((peer) => peer.playsWith(3)));
  await assertAgreement(peers, { ticks: 240 });
  assert.deepEqual(peers.map(({ latest }) => latest.through_friends), [1, 1, 0]);
  assert(peers.every((peer, index) => peer.checkpoints.slice(before[index].count).every(({ players }) => players >= 3)), "nobody lost a seat");
  t.diagnostic(`stalled ticks: ${peers.map((peer, index) => peer.latest.stalls - before[index].stalls)}`);
});
