// The page in a real Chromium, with real keys, a real mouse and real WebRTC.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";
import { openChromium, openTab } from "./rig/browser.js";
import { openDesktop } from "./rig/desktop.js";
import { HOST, SITE, golden, startMatch, startPeer, startServer } from "./rig/programs.js";
import { assertAgreement, until } from "./rig/trace.js";

async function openTitle(t, { paints, ...options } = {}, query = "") {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t, { paints })]);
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
  await Promise.all(tabs.map((tab) => fight(tab, 6)));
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
  const tab = await openTitle(t, { prepare, paints: true });
  assert.equal(await tab.page.evaluate(() => window.sounds), undefined);
  await tab.press("Enter");
  await tab.playsWith(1);
  await tab.causes({ event: "Shot", actor: 0 }, () => tab.fire());
  await tab.playsFor(30);
  await tab.causes({ event: "Roll", actor: 0 }, () => tab.press("Space"));
  await Promise.all([tab.sees({ event: "Parry", actor: 0 }), tab.playsFor(40).then(() => tab.page.mouse.down({ button: "right" }))]);
  assert.deepEqual(await tab.page.evaluate(() => [window.hasMenu, window.sounds > 3]), [false, true]);
});

test("an eight-player fight takes at most 20 draw calls a frame, and seldom draws its ground again", async (t) => {
  const prepare = () => {
    const { prototype } = WebGLRenderingContext;
    const { bindFramebuffer, getExtension } = prototype;
    let target = "window";
    window.calls = [];
    prototype.bindFramebuffer = function (kind, buffer) {
      target = buffer ? "layers" : "window";
      return bindFramebuffer.call(this, kind, buffer);
    };
    const counted = (draw) =>
      function (...details) {
        window.calls[0][target]++;
        return draw.apply(this, details);
      };
    ["drawElements", "drawArrays"].forEach((name) => (prototype[name] = counted(prototype[name])));
    prototype.getExtension = function (name) {
      const found = getExtension.call(this, name);
      const draw = found && Object.getPrototypeOf(found).drawElementsInstancedANGLE;
      return draw ? Object.assign(found, { drawElementsInstancedANGLE: counted(draw) }) : found;
    };
    const count = () => (window.calls.unshift({ window: 0, layers: 0 }), requestAnimationFrame(count));
    count();
  };
  const tab = await openTitle(t, { prepare, paints: true }, "?synctest&players=8&ticks=600&check-distance=3");
  await tab.press("v");
  await tab.says(/SyncTest passed: 600 ticks/);
  const frames = await tab.page.evaluate(() => window.calls);
  const most = Math.max(...frames.map((frame) => frame.window));
  const baking = frames.filter((frame) => frame.layers > 0).length;
  t.diagnostic(`at most ${most} draw calls, and ${baking} of ${frames.length} frames drew on a layer`);
  assert(most >= 1 && most <= 20 && tab.events.some(({ event }) => event === "Hit"));
  assert(baking >= 1 && baking < frames.length / 3);
});

test("wasm gives the golden checksums", async (t) => {
  const tab = await openTitle(t, {}, "?golden");
  const results = tab.results.filter(({ rules }) => rules);
  assert.deepEqual(results, golden(results));
});

test("the invite that Host copies can be pasted into Join, and the server does not list its room", async (t) => {
  const tab = await openTitle(t, {}, "?name=Ada");
  const roomInAddress = () => new URL(tab.page.url()).searchParams.get("room");
  await tab.click("host");
  await tab.server.says(/joined/);
  await tab.click("copy-invite");
  assert.deepEqual(await tab.server.get("/api/rooms"), []);
  const room = roomInAddress();

  await tab.click("leave");
  await tab.click("join");
  // The click selects the address that the field already has, so the paste replaces it.
  await tab.click("server");
  await tab.page.keyboard.down("Control");
  await tab.page.keyboard.press("v", { commands: ["Paste"] });
  await tab.page.keyboard.up("Control");
  await tab.frames();
  assert.equal(await (await tab.widget("server")).evaluate((field) => field.value), `${tab.server.url}/?room=${room}`);
  assert.equal(roomInAddress(), null);
  await tab.press("Enter");
  await tab.waitFor(() => roomInAddress() === room, "the page is in that room");
});

test("from a static host, Quick Play opens a room on the server that the page names", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const files = createServer(({ url }, response) => {
    const path = join(SITE, new URL(url, "http://site").pathname.replace("/games/", "").replace(/^$/, "index.html"));
    response.setHeader("Content-Type", { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" }[extname(path)] ?? "application/octet-stream");
    const body = existsSync(path) ? readFileSync(path) : "";
    response.end(path.endsWith(".html") ? String(body).replace('name="riposte-server" content=""', `name="riposte-server" content="${server.url}"`) : body);
  });
  await once(files.listen(0, HOST), "listening");
  t.after(() => files.close().closeAllConnections());
  const tab = await openTab(browser, `http://${HOST}:${files.address().port}/games/?name=Ada`);
  await tab.click("quick-play");
  await until(async () => (await server.get("/api/rooms"))[0]?.state === "playing", "the match is listed");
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
  await tab.page.close();

  const blind = await openTab(tab.browser, tab.server.url, { loads: false, prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  assert.match(await blind.cover(), /needs WebGL/);

  const locked = await openTab(tab.browser, tab.server.url, { loads: false, prepare: () => delete window.WebAssembly });
  assert.match(await locked.cover(), /needs WebAssembly/);
});
