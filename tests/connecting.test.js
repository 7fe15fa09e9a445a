// Getting to a server from awkward networks, checking a connection, and what strangers are shown of an address.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openChromium, openTab } from "./rig/browser.js";
import { UDP, openHome } from "./rig/internet.js";
import { GAME, HOST, PUBLIC, SITE, fail, folder, start, startMatch, startPeer, startServer, succeed, withNames } from "./rig/programs.js";
import { assertAgreement } from "./rig/trace.js";

const startPublicServer = (t, flags) => startServer(t, flags, { listen: `${PUBLIC}:0` });

/** Starts a peer beside one who is playing, and reports how long it took to be seated. */
async function assertSeated(t, server, url, options) {
  await startPeer(t, server, ["--start-at", 1]).playsWith(1);
  const [began, peer] = [Date.now(), startPeer(t, { url }, [], options)];
  await peer.playsWith(2);
  t.diagnostic(`seated after ${peer.lines.find(({ line }) => /members: 2, is_seated: true/.test(line)).at - began} ms`);
}

test("a desktop whose only way out is a proxy is seated, and a proxy that is down is blamed", async (t) => {
  const [server, home, config] = [await startPublicServer(t), await openHome(t, { drops: ["oifname wan"] }), join(folder(), "tinyproxy.conf")];
  const proxy = `http://ada:secret@${home.subnet}.1:8888`;
  const options = { host: home, env: { HTTP_PROXY: proxy, HTTPS_PROXY: proxy } };
  assert.match(await fail(t, [GAME, "peer", "--server", server.url, "--room", "test"], options), /through this machine's proxy: Connection refused/);
  writeFileSync(config, "Port 8888\nBasicAuth ada secret\nLogLevel Info\n");
  await start(t, ["stdbuf", "-oL", "tinyproxy", "-d", "-c", config], { host: home.router }).says(/Accepting connections/);
  await assertSeated(t, server, server.url, options);
});

test("a desktop whose IPv6 leads nowhere is seated over IPv4", async (t) => {
  const [server, home] = [await startPublicServer(t), await openHome(t)];
  home.shell("ip address add 2a00:9::2/64 dev eth0 nodad; ip neighbour add 2a00:9::1 lladdr 02:00:00:00:00:01 dev eth0; ip route add default via 2a00:9::1");
  await assertSeated(t, server, `both.example:${server.port}`, { host: withNames(["2a00:8::1 both.example", `${PUBLIC} both.example`], home) });
});

test("a bare name is tried on the usual port when nothing answers HTTPS", async (t) => {
  const server = await startServer(t, [], { listen: `${PUBLIC}:3536` });
  await assertSeated(t, server, "plain.example", { host: withNames([`${PUBLIC} plain.example`]) });
});

for (const kind of ["desktop", "page"]) {
  test(`a ${kind} that gets a new address in mid-match is soon back`, async (t) => {
    const [server, host] = [await startServer(t), await openHome(t)];
    const stayers = await startMatch(t, server, [[], [], []]);
    const mover = kind === "page" ? await openTab(await openChromium(t, { host }), `${server.url}/?room=test`) : startPeer(t, server, [], { host });
    await mover.playsWith(4);
    await stayers[0].relays(0);
    const changedAt = Date.now();
    host.shell(`ip address flush dev eth0; ip address add ${host.subnet}.3/24 dev eth0; ip route add default via ${host.subnet}.1`);
    await stayers[0].playsWith(3);
    const { tick } = stayers[0].latest;
    await stayers[0].playsWith(4);
    t.diagnostic(`it was out for ${Date.now() - changedAt} ms`);
    // The server's own silence takes 8 s to be noticed.
    assert(stayers[0].latest.tick - tick < 300);
    mover.checkpoints = [];
    await assertAgreement([...stayers, mover], { from: stayers[0].latest.tick });
  });
}

test("a static host's page and its invite both lead the desktop game to the server that they name", async (t) => {
  const [server, site] = [await startServer(t), folder()];
  cpSync(SITE, site, { recursive: true });
  writeFileSync(join(site, "index.html"), readFileSync(join(site, "index.html"), "utf8").replace('name="riposte-server" content=""', `name="riposte-server" content="${server.url}"`));
  await start(t, ["caddy", "file-server", "--root", site, "--listen", `${HOST}:8090`], { env: { HOME: folder() } }).waitFor(() => fetch(`http://${HOST}:8090/`).catch(() => false), "the site is up");
  const tab = await openTab(await openChromium(t), `http://${HOST}:8090/?name=Page`);
  await tab.click("host");
  await tab.reads("invite", /room=.*server=/);
  const invite = tab.screen.widgets.invite[3];
  for (const [name, link] of [["Ada", invite], ["Bo", invite.replace(/&server=.*/, "")]]) {
    start(t, [GAME, "peer", "--server", link, "--name", name, "--seconds", 100]);
    await tab.says(new RegExp(`${name} joined`));
  }
});

test("check tells each kind of network from the others, and says what to do", async (t) => {
  const [server, bare] = [await startPublicServer(t), await startPublicServer(t, ["--no-relay"])];
  const check = async ({ url }, host) => (await succeed(t, [GAME, "check", "--server", url], { host })).results[0];
  const good = { server: true, relay: true, stun: true, advice: [] };
  assert.deepEqual(await check(server, await openHome(t)), { ...good, nat: "keeps-ports" });
  assert.deepEqual(await check(server), { ...good, nat: "none" });
  assert.equal((await check(server, await openHome(t, { symmetric: true }))).nat, "changes-ports");
  const blocked = await check(server, await openHome(t, { drops: [UDP] }));
  assert.deepEqual([blocked.relay, blocked.stun, /blocks UDP/.test(blocked.advice[0])], [true, false, true]);
  assert.match((await check(bare)).advice[0], /relay is off/);
  assert.match(await fail(t, [GAME, "check", "--server", `${PUBLIC}:9`]), /Connection refused/);

  const tab = await openTab(await openChromium(t, { host: await openHome(t) }), server.url);
  await tab.click("settings");
  await tab.click("check");
  await tab.reads("result-1", /relay works/);
  await tab.reads("result-2", /keeps port numbers/);
});

test("in a listed room on a public server, a page sends a stranger nothing of its address until it agrees", async (t) => {
  const [server, home, strangersHome] = [await startPublicServer(t), await openHome(t), await openHome(t)];
  // The stranger's router counts what comes from the page's home, and the stranger's game logs every signal that it opens.
  strangersHome.router.shell(`nft 'table ip spy { chain counting { type filter hook prerouting priority raw; ip saddr ${home.outside} counter; }; }'`);
  const packets = () => Number(String(strangersHome.router.shell("nft list table ip spy")).match(/packets (\d+)/)[1]);
  const stranger = startPeer(t, server, ["--start-at", 3, "--script", "chat"], { host: strangersHome, env: { RUST_LOG: "off,riposte=info,link=trace" } });
  await stranger.says(/is_seated: true/);
  const tab = await openTab(await openChromium(t, { host: home }), `${server.url}/?room=test&name=Page`);
  await tab.says(/members: 2, is_seated: true/);
  await tab.waitFor(() => tab.page.$eval("#interface", (root) => /this is line 3/.test(root.textContent)), "they have been together for a while");
  assert.match(stranger.log, /signal .*Page/);
  assert.doesNotMatch(stranger.log, new RegExp(`candidate|${home.outside}|${home.subnet}\\.`));
  assert.equal(packets(), 0);

  await tab.click("link-directly");
  await stranger.says(new RegExp(`candidate.*${home.outside}`));
  await stranger.waitFor(() => packets() > 0, "packets come directly");
});

test("a host keeps the crown through a real reload", async (t) => {
  const server = await startServer(t);
  const tab = await openTab(await openChromium(t), `${server.url}/?room=test&name=Host`);
  await tab.widget("start");
  startPeer(t, server, ["--name", "Guest", "--start-at", 3]);
  await tab.says(/Guest joined/);
  await tab.page.reload();
  await tab.loaded();
  await tab.find("cell", "Guest");
  await tab.find("cell", "Host, coordinator");
});
