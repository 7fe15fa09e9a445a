// The page in a real Chromium, played by key, mouse, touch and pad.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";
import { openChromium, openTab } from "./rig/browser.js";
import { openDesktop } from "./rig/desktop.js";
import { GAME, HOST, ROOT, SITE, folder, golden, startMatch, startPeer, startServer, succeed } from "./rig/programs.js";
import { assertAgreement, until } from "./rig/trace.js";

async function openTitle(t, options, query = "") {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  return Object.assign(await openTab(browser, `${server.url}/${query}`, options), { server, browser });
}

async function fight(tab, rounds) {
  const { keyboard, mouse } = tab.page;
  for (let round = 0; round < rounds; round++) {
    const key = "wasd"[round % 4];
    await keyboard.down(key);
    await mouse.move(...tab.at(0.5 + 0.2 * Math.cos(round), 0.5 + 0.35 * Math.sin(round)), { steps: 3 });
    await mouse.down({ button: round % 3 ? "left" : "right" });
    await tab.playsFor(20);
    await mouse.up({ button: round % 3 ? "left" : "right" });
    await keyboard.up(key);
  }
}

/** Fires, and returns the seat that did. Everyone else must be holding their fire. */
async function seatOf(tab) {
  const seen = tab.events.length;
  const shot = async () => (await tab.fire(), tab.events.slice(seen).find(({ event }) => event === "Shot"));
  return (await tab.waitFor(shot, "a shot")).actor;
}

test("two pages and a desktop peer play one match, roll back, and agree", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const peer = startPeer(t, server, ["--start-at", 3, "--lag-ms", 40]);
  await until(async () => (await server.get("/api/rooms"))[0]?.players, "the peer has opened the room");
  const tabs = [];
  for (const players of [2, 3]) {
    tabs.push(await openTab(browser, `${server.url}/?room=Test&lag-ms=40`, { ownWindow: true }));
    await until(async () => (await server.get("/api/rooms"))[0].players === players, "the page is seated");
    await tabs.at(-1).click("start");
  }
  await Promise.all([peer, ...tabs].map((game) => game.playsWith(3)));
  await Promise.all(tabs.map((tab) => fight(tab, 12)));
  await assertAgreement([peer, ...tabs]);
  assert([peer, ...tabs].every((game) => game.latest.rollbacks > 5), JSON.stringify([peer, ...tabs].map((game) => game.latest)));
  assert.deepEqual(new Set(tabs[0].events.filter(({ event }) => event === "Shot").map(({ actor }) => actor)), new Set([0, 1, 2]));
});

test("a reloaded page gets its seat back, and a tab that is hidden for 30 s stalls nobody", async (t) => {
  const [server, desktop] = await Promise.all([startServer(t), openDesktop(t)]);
  const browser = await openChromium(t, { desktop });
  const [peer] = await startMatch(t, server, [["--script", "stand"], ["--script", "stand"]]);
  const tab = await openTab(browser, `${server.url}/?room=test`);
  await tab.playsWith(3);
  await tab.playsFor(120);
  const seat = await seatOf(tab);

  await tab.page.reload();
  await tab.loaded();
  await tab.playsWith(3);
  await tab.playsFor(120);
  assert.equal(await seatOf(tab), seat);

  await (await browser.newPage()).bringToFront();
  await tab.waitFor(() => tab.page.evaluate(() => document.hidden), "the tab is hidden");
  const before = peer.latest;
  await peer.playsFor(900);
  await peer.playsFor(900);
  assert(await tab.page.evaluate(() => document.hidden));
  const meanwhile = peer.checkpoints.filter(({ tick }) => tick > before.tick);
  assert(meanwhile.every(({ players }) => players === 3), peer.log);
  assert(peer.latest.stalls - before.stalls < 18, `${peer.latest.stalls - before.stalls} ticks stalled`);
  assert(tab.events.some(({ event, actor, at }) => event === "Shot" && actor === seat && at > before.tick + 240), "a bot plays the seat");
  await assertAgreement([peer, tab], { from: before.tick });
});

test("keyboard and mouse play from the title screen to a shot, with sound and with no right-click menu", async (t) => {
  const prepare = () => {
    addEventListener("contextmenu", (event) => (window.hasMenu = !event.defaultPrevented));
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.sounds = (window.sounds ?? 0) + 1;
      start.call(this);
    };
  };
  const tab = await openTitle(t, { prepare });
  assert.equal(await tab.page.evaluate(() => window.sounds), undefined);
  await tab.press("Enter");
  await tab.playsWith(1);
  await tab.causes({ event: "Shot", actor: 0 }, () => tab.fire());
  await tab.playsFor(30);
  await tab.causes({ event: "Roll", actor: 0 }, () => tab.press("Space"));
  await Promise.all([tab.sees({ event: "Parry", actor: 0 }), tab.playsFor(40).then(() => tab.page.mouse.down({ button: "right" }))]);
  assert.deepEqual(await tab.page.evaluate(() => [window.hasMenu, window.sounds > 3]), [false, true]);
});

test("touch plays from the title screen to a shot", async (t) => {
  const tab = await openTitle(t, { viewport: { width: 480, height: 270, hasTouch: true, isMobile: true, deviceScaleFactor: 1.5 } });
  await (await tab.widget("play")).tap();
  await tab.playsWith(1);
  const thumb = await tab.page.touchscreen.touchStart(...tab.at(0.6, 0.55));
  await Promise.all([tab.sees({ event: "Shot", actor: 0 }), thumb.move(...tab.at(0.7, 0.55))]);
  await thumb.end();
  await Promise.all([tab.sees({ event: "Parry", actor: 0 }), tab.page.touchscreen.touchStart(...(await tab.middleOf("touch-shield")))]);
  assert.deepEqual((await tab.shows("match")).flaws, []);
});

test("a phone that is held upright has its menus, and is asked to turn for a match", async (t) => {
  const phone = { hasTouch: true, isMobile: true };
  const tab = await openTitle(t, { viewport: { ...phone, width: 270, height: 480 } });
  const isAsked = () => tab.page.$eval("#interface", (root) => root.textContent.includes("Turn your phone"));
  assert(!(await isAsked()));
  await (await tab.widget("play")).tap();
  await tab.waitFor(isAsked, "it is asked to turn");
  await tab.page.setViewport({ ...phone, width: 480, height: 270 });
  await tab.waitFor(async () => !(await isAsked()), "it is no longer asked");
});

const [SOUTH, NORTH, RIGHT_TRIGGER, DPAD_UP] = [0, 3, 7, 12];

function scriptPads() {
  window.pads = [];
  navigator.getGamepads = () => window.pads;
}

/** Plugs in the pad if it is not, with its right stick pushed and these buttons down. */
async function hold(tab, index, ...down) {
  const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: down.includes(button) }));
  await tab.page.evaluate((pad) => (window.pads[pad.index] = pad), { index, connected: true, buttons, axes: [0, 0, 1, 0] });
  await tab.frames();
}

test("a second player at one page takes a seat in an online room", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const peer = startPeer(t, server, ["--start-at", 1, "--script", "stand"]);
  await peer.playsWith(1);
  const tab = await openTab(browser, `${server.url}/?room=test`, { prepare: scriptPads });
  await tab.playsWith(2);
  await hold(tab, 0, NORTH);
  await peer.playsWith(3);
  await tab.playsFor(60);
  await Promise.all([tab.sees({ event: "Spray", actor: 2 }), hold(tab, 0, DPAD_UP)]);
  await assertAgreement([peer, tab]);
});

test("a pad plays from the title screen to a shot, and a second that is plugged in joins", async (t) => {
  const tab = await openTitle(t, { prepare: scriptPads });
  await hold(tab, 0, SOUTH);
  await tab.playsWith(1);
  await Promise.all([tab.sees({ event: "Shot", actor: 0 }), hold(tab, 0, RIGHT_TRIGGER)]);
  await hold(tab, 0, NORTH);
  await tab.playsFor(60);
  assert.equal(tab.latest.players, 1, "Y on the first player's own pad seats nobody");
  await hold(tab, 1, NORTH);
  await tab.playsWith(2);
  await tab.playsFor(30);
  await tab.causes({ event: "Spray", actor: 1 }, () => hold(tab, 1, DPAD_UP).then(() => hold(tab, 1)));
  await tab.page.evaluate(() => window.pads.pop());
  await tab.playsWith(1);
});

test("an eight-player fight takes at most 20 draw calls a frame", async (t) => {
  const prepare = () => {
    const { prototype } = WebGLRenderingContext;
    window.calls = [0];
    for (const name of ["drawElements", "drawArrays", "drawElementsInstanced"]) {
      const draw = prototype[name];
      prototype[name] = function (...details) {
        window.calls[0]++;
        return draw.apply(this, details);
      };
    }
    const extension = prototype.getExtension;
    prototype.getExtension = function (name) {
      const found = extension.call(this, name);
      const draw = found?.drawElementsInstancedANGLE?.bind(found);
      return draw ? Object.assign(found, { drawElementsInstancedANGLE: (...details) => (window.calls[0]++, draw(...details)) }) : found;
    };
    const count = () => (window.calls.unshift(0), requestAnimationFrame(count));
    count();
  };
  const tab = await openTitle(t, { prepare }, "?synctest&players=8&ticks=600&check-distance=3");
  await tab.press("v");
  await tab.says(/SyncTest passed: 600 ticks/);
  const most = Math.max(...(await tab.page.evaluate(() => window.calls)));
  t.diagnostic(`at most ${most} draw calls`);
  assert(most >= 1 && most <= 20 && tab.events.some(({ event }) => event === "Hit"));
});

test("wasm gives the golden checksums", async (t) => {
  const tab = await openTitle(t, {}, "?golden");
  const results = tab.results.filter(({ rules }) => rules);
  assert.deepEqual(results, golden(results));
});

test("graffiti and replays outlast a reload, and a downloaded replay verifies on the desktop", async (t) => {
  const [tab, downloads] = [await openTitle(t), folder()];
  await (await tab.browser.target().createCDPSession()).send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: downloads });
  const tags = async () => (await tab.stored("graffiti")).match(/\[\d/g)?.length;
  async function spray(x, y) {
    await tab.click("play");
    await tab.playsWith(1);
    await tab.page.mouse.move(...tab.at(x, y));
    await tab.page.keyboard.down("x");
    await tab.causes({ event: "Spray", actor: 0 }, () => tab.press("2"));
    await tab.page.keyboard.up("x");
  }
  await spray(0.5, 0.14);
  await tab.waitFor(async () => (await tags()) === 1, "the tag is saved");
  await tab.playsFor(300);
  const played = [...tab.checkpoints];

  await tab.page.reload();
  await tab.loaded();
  await tab.click("replays");
  await tab.click("export-0");
  const file = join(downloads, await until(() => readdirSync(downloads).find((name) => name.endsWith(".replay")), "a download"));
  const { ticks, checksum } = (await succeed(t, [GAME, "replay", file, "--verify"])).results.at(-1);
  assert(ticks >= 240 && played.some((played) => played.tick === ticks && played.checksum === checksum));

  await tab.choose("open-file", join(ROOT, "tests/samples/match-v1.replay"));
  await tab.says(/playing a replay of \d+ ticks/);
  await tab.press("Escape");
  await tab.press("Escape");
  await spray(0.5, 0.86);
  await tab.waitFor(async () => (await tags()) === 2, "the new tag is saved with the old");
});

test("Host copies an invite, which can be pasted into Join", async (t) => {
  const host = await openTitle(t);
  await host.click("host");
  await host.click("continue");
  await host.server.says(/joined/);
  await host.click("copy-invite");
  assert.deepEqual(await host.server.get("/api/rooms"), []);

  const guest = await openTab(host.browser, host.server.url, { ownWindow: true });
  await guest.click("join");
  // Over the address that is there already.
  await guest.click("server");
  await guest.page.keyboard.down("Control");
  await guest.page.keyboard.press("v", { commands: ["Paste"] });
  await guest.page.keyboard.up("Control");
  await guest.frames();
  assert.equal(await (await guest.widget("server")).evaluate((field) => field.value), `${host.server.url}/?room=${new URL(host.page.url()).searchParams.get("room")}`);
  await guest.press("Enter");
  await host.waitFor(() => /joined/.test(host.log + guest.log), "the two meet");
  assert.equal(new URL(guest.page.url()).searchParams.get("room"), new URL(host.page.url()).searchParams.get("room"));
});

test("after a mistyped server, Host uses the page's own, and says that the room is private", async (t) => {
  const tab = await openTitle(t);
  await tab.click("join");
  await (await tab.widget("server")).click({ count: 3 });
  await tab.page.keyboard.type(`${HOST}:9999\n`);
  await tab.click("continue");
  await tab.widget("message");
  await tab.click("host");
  await tab.widget("invite");
  assert.match(await tab.page.$eval("#interface", (root) => root.textContent), /Private room/);
  assert.doesNotMatch(tab.page.url(), /server=/);
});

test("a player who came by Quick Play can stay not ready", async (t) => {
  const tab = await openTitle(t);
  startPeer(t, tab.server, ["--start-at", 3]);
  await until(async () => (await tab.server.get("/api/rooms"))[0]?.players, "the peer has opened a room");
  await tab.click("quick-play");
  await tab.click("continue");
  await until(async () => (await tab.server.get("/api/rooms"))[0].players === 2, "the page is seated");
  await tab.click(tab.find("button", "Not ready"));
  await tab.frames(30);
  assert.equal(await (await tab.widget("start")).evaluate((button) => button.ariaLabel), "Ready");
});

test("from a static host, Quick Play opens a room with bots, and the next player's Quick Play finds it", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const files = createServer(({ url }, response) => {
    const path = join(SITE, new URL(url, "http://site").pathname.replace("/games/", "").replace(/^$/, "index.html"));
    response.setHeader("Content-Type", { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" }[extname(path)] ?? "application/octet-stream");
    const body = existsSync(path) ? readFileSync(path) : "";
    response.end(path.endsWith(".html") ? String(body).replace('name="riposte-server" content=""', `name="riposte-server" content="${server.url}"`) : body);
  });
  await once(files.listen(0, HOST), "listening");
  t.after(() => files.close().closeAllConnections());
  const tabs = [];
  for (const players of [1, 2]) {
    tabs.push(await openTab(browser, `http://${HOST}:${files.address().port}/games/?name=P${players}`, { ownWindow: true }));
    await tabs.at(-1).click("quick-play");
    await tabs.at(-1).playsWith(players);
    await until(async () => (await server.get("/api/rooms"))[0].state === "playing", "the match is listed");
  }
  await assertAgreement(tabs);
  assert.equal(new Set(tabs[0].events.filter(({ event }) => event === "Spawn").map(({ actor }) => actor)).size, 4);
});

test("a page that lost a file on the way says so", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  for (const lost of ["style.css", "gl.js", "loader.js", "mirror.js", "riposte_bg.wasm"]) {
    const tab = await openTab(browser, server.url, { loads: false, lost });
    assert.match(await tab.cover(), /could not be loaded[^]*Reload the page/);
    await tab.page.waitForNetworkIdle();
    await tab.frames();
    assert(await tab.page.$eval("#cover [role=status]", (status) => status.checkVisibility()), lost);
    await tab.page.close();
  }
  // Without gl.js the others cannot run.
  assert.deepEqual(browser.errors.splice(0), ["importObject is not defined"]);
});

test("without WebRTC a page plays on the relay, and what else a browser lacks is said plainly", async (t) => {
  const tab = await openTitle(t, { prepare: () => delete window.RTCPeerConnection }, "?room=test");
  startPeer(t, tab.server);
  await tab.click("start");
  await tab.playsWith(2);

  const blind = await openTab(tab.browser, tab.server.url, { loads: false, prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  assert.match(await blind.cover(), /needs WebGL/);

  const locked = await openTab(tab.browser, tab.server.url, { loads: false, prepare: () => delete window.WebAssembly });
  assert.match(await locked.cover(), /needs WebAssembly/);

  const lost = await openTab(tab.browser, `${tab.server.url}/?room=test&server=${HOST}:9999`);
  await lost.says(/Cannot reach the server at http:\/\/192.0.2.1:9999/);

  const damaged = join(folder(), "damaged.replay");
  writeFileSync(damaged, "<html>");
  await lost.click("replays");
  await lost.choose("open-file", damaged);
  await lost.says(/it is not a Riposte replay/);
});
