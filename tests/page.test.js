// The page carries on: through zoom, other scripts' errors, a lost context, denied features and an upgrade of the site.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { catchDownloads, openChromium, openTab } from "./rig/browser.js";
import { HOST, ROOT, SERVER, SITE, folder, startPeer, startServer } from "./rig/programs.js";
import { assertAgreement } from "./rig/trace.js";

function isCovered(page) {
  return page.$eval("#cover", (cover) => !cover.hidden);
}

/** A peer who stands still in a running match, in the room `test`. */
async function openMatch(t, { paints, ...options } = {}) {
  const [server, browser] = await Promise.all([startServer(t, [], options), openChromium(t, { paints })]);
  const peer = startPeer(t, server, ["--start-at", 1, "--script", "stand"]);
  await peer.playsWith(1);
  return { server, browser, peer };
}

/** Clicks until the page's fighter has fired, since it may have only just been seated. */
function shoot(tab) {
  const seen = tab.events.length;
  return tab.waitFor(async () => (await tab.fire(), tab.events.slice(seen).some(({ event, actor }) => event === "Shot" && actor === 1)), "a shot");
}

/** Serves one page, whose headers and text are given. */
async function servePage(t, address, headers, html) {
  const host = createServer((_, response) => response.writeHead(200, { "Content-Type": "text/html", ...headers }).end(html));
  await once(host.listen(0, address), "listening");
  t.after(() => host.close().closeAllConnections());
  return `http://${address}:${host.address().port}/`;
}

/** For each element: how far it is from where the game draws its widget, in the page's pixels. */
function offsets(tab) {
  return tab.page.evaluate(({ widgets }) => {
    const canvas = document.querySelector("canvas");
    const scale = canvas.getBoundingClientRect().width / canvas.width;
    return [...document.querySelectorAll("#interface [data-id]")].filter(({ dataset }) => dataset.id in widgets).map((element) => {
      const [{ x, y, width, height }, [drawnX, drawnY]] = [element.getBoundingClientRect(), widgets[element.dataset.id]];
      // The trace names the pixel that the middle is in.
      return { id: element.dataset.id, offset: Math.hypot(x + width / 2 - (drawnX + 0.5) * scale, y + height / 2 - (drawnY + 0.5) * scale) };
    });
  }, tab.screen);
}

async function assertMirrored(tab, what) {
  let found;
  const isMirrored = async () => (found = await offsets(tab)).length >= 7 && found.every(({ offset }) => offset <= 2);
  await tab.waitFor(isMirrored, () => `the elements are on their widgets at ${what}: ${JSON.stringify(found)}`);
}

test("at any zoom or density that is set after loading, the elements are on the drawn widgets, and the canvas is sharp", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t, { flags: ["--window-size=802,590"] })]);
  const settings = await browser.newPage();
  await settings.goto("chrome://settings/appearance");
  const tab = await openTab(browser, server.url, { ownWindow: true });
  await tab.page.setViewport(null);
  await tab.frames();
  const pixels = await tab.page.evaluate(() => [innerWidth, innerHeight]);
  await tab.page.evaluate(() => {
    const { mouse_move } = window.wasm_exports;
    window.wasm_exports = { ...window.wasm_exports, mouse_move: (x, y) => mouse_move(...(window.aim = [x, y])) };
  });

  for (const zoom of [1.25, 0.5, 0.67, 1.1, 1.75, 3]) {
    await settings.evaluate((zoom) => window.chrome.settingsPrivate.setDefaultZoom(zoom), zoom);
    await tab.waitFor(() => tab.page.evaluate((zoom) => Math.abs(devicePixelRatio - zoom) < 0.01, zoom), `a zoom of ${zoom}`);
    await tab.frames();
    await assertMirrored(tab, `a zoom of ${zoom}`);
    assert.deepEqual([tab.screen.pixels, await tab.page.$eval("canvas", ({ width, height }) => [width, height])], [pixels, pixels]);

    const [x, y] = tab.screen.widgets.settings;
    await tab.page.mouse.click(x / zoom, y / zoom);
    await tab.shows("settings");
    const aim = await tab.page.evaluate(() => window.aim);
    assert(Math.hypot(aim[0] - x, aim[1] - y) <= 2 * Math.max(zoom, 1), `the pointer is at ${aim}, not ${[x, y]}`);
    await assertMirrored(tab, `a zoom of ${zoom}, in Settings`);
    await tab.press("Escape");
    await tab.shows("title");
  }

  await settings.evaluate(() => window.chrome.settingsPrivate.setDefaultZoom(1));
  for (const deviceScaleFactor of [1, 2]) {
    await tab.page.setViewport({ width: 480, height: 270, deviceScaleFactor });
    await tab.waitFor(() => tab.screen.pixels[0] === 480 * deviceScaleFactor, `the canvas has a density of ${deviceScaleFactor}`);
    await assertMirrored(tab, `a density of ${deviceScaleFactor}`);
  }
});

test("a match goes on through the errors of other scripts, and only the game's own crash covers it", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const prepare = () => addEventListener("DOMContentLoaded", () => document.body.append(Object.assign(document.createElement("script"), { src: "blocked.js" })));
  const tab = await openTab(browser, server.url, { prepare });
  await tab.click("play");
  await tab.playsWith(1);
  await tab.page.addScriptTag({
    content: `setTimeout(() => { throw new Error("foreign"); });
      Promise.reject(new Error("foreign"));
      addEventListener("focusin", () => { throw new Error("foreign"); }, { once: true });`,
  });
  // The game moves the focus, so that last listener throws with the wasm below it on the stack.
  await tab.press("Escape");
  await tab.click("resume");
  await tab.playsFor(30);
  assert.deepEqual(browser.errors.splice(0).map((error) => /foreign/.test(error)), [true, true, true]);
  assert(!(await isCovered(tab.page)));

  await tab.page.evaluate(() => (window.ripostePage.takeKeyEvents = () => [1, 2]));
  assert.match(await tab.cover(), /Riposte has crashed/);
  assert(await isCovered(tab.page));
  await tab.page.close();
  browser.errors.length = 0;
});

/** The red, green, blue and alpha of what the game draws under an element. */
function drawnUnder(tab, id) {
  return tab.page.$eval(`[data-id=${id}]`, async (element) => {
    await new Promise(requestAnimationFrame);
    const { x, y, width, height } = element.getBoundingClientRect();
    const pen = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d");
    pen.drawImage(document.querySelector("canvas"), 0, 0);
    return [...pen.getImageData(x + 4, y + 4, width - 8, height - 8).data];
  });
}

/** Does `meanwhile` with the context lost. */
async function loseContext(tab, meanwhile) {
  const extension = await tab.page.evaluateHandle(() => document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context"));
  await extension.evaluate((extension) => extension.loseContext());
  await tab.frames();
  await meanwhile?.();
  await extension.evaluate((extension) => extension.restoreContext());
  await tab.waitFor(() => tab.page.$eval("canvas", (canvas) => !canvas.getContext("webgl").isContextLost()), "the context is back");
  await tab.frames();
}

test("a match goes on through a lost WebGL context, and is then drawn as it was", async (t) => {
  const { server, browser, peer } = await openMatch(t, { paints: true });
  const tab = await openTab(browser, `${server.url}/?room=test`);
  await tab.playsWith(2);
  await tab.press("Escape");
  await tab.widget("seat");
  await tab.playsFor(60);
  const before = await drawnUnder(tab, "seat");
  assert(new Set(before).size > 20, "the button has its picture and its words");

  const staysLong = async () => {
    assert.match(await tab.cover(), /goes on when they are back/);
    await tab.playsFor(20);
  };
  for (const meanwhile of [staysLong, undefined]) {
    await loseContext(tab, meanwhile);
    assert(!(await isCovered(tab.page)));
    const after = await drawnUnder(tab, "seat");
    const changed = after.filter((value, index) => Math.abs(value - before[index]) > 2).length;
    assert.equal(changed, 0);
  }
  await tab.click("resume");
  await shoot(tab);
  await assertAgreement([peer, tab], { ticks: 30 });
});

test("a clip that is being saved guards the page, and has no blank picture if the WebGL context is lost", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t, { paints: true })]);
  const download = await catchDownloads(browser);
  const tab = await openTab(browser, server.url);
  await tab.click("replays");
  await tab.choose("open-file", join(ROOT, "tests/samples/match-v1.replay"));
  await tab.shows("viewer");
  const asksBeforeLeaving = () => tab.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert(!(await asksBeforeLeaving()));
  await tab.click("mark");
  await tab.reads("clip", /Clip [2-9] s/);
  await tab.click("clip");
  await tab.widget("progress");
  assert(await asksBeforeLeaving());
  await loseContext(tab);
  assert(tab.screen.widgets.progress, "the clip is still being saved");
  const flags = ["-v", "error", "-of", "json", "-f", "lavfi", "-show_entries", "frame_tags=lavfi.signalstats.YMAX"];
  const { frames } = JSON.parse(execFileSync("ffprobe", [...flags, `movie=${await download(".gif")},signalstats`]));
  const brightest = frames.map(({ tags }) => Number(tags["lavfi.signalstats.YMAX"]));
  assert(brightest.length > 25 && Math.min(...brightest) > 150, String(brightest));
});

/** Joins the peer's match, uses what a host may have denied, and plays. `page` is the game's page or frame. */
async function assertPlays(tab, page, peer) {
  await peer.playsWith(2);
  await tab.playsFor(30);
  await shoot(tab);
  await tab.press("Escape");
  await (await page.waitForSelector("[data-id=copy-invite]")).click();
  await page.evaluate(() => window.ripostePage.toggleFullscreen());
  await assertAgreement([peer, tab], { ticks: 30 });
  assert(!(await isCovered(page)));
}

test("it plays in a sandboxed frame, with every feature of Permissions-Policy denied", async (t) => {
  // Only a secure page has all the features, and loopback counts as one.
  const { server, browser, peer } = await openMatch(t, { listen: "127.0.0.1:0" });
  const probe = await openTab(browser, await servePage(t, "127.0.0.1", {}, ""), { loads: false });
  const features = await probe.page.evaluate(() => document.featurePolicy.features());
  assert(["gamepad", "fullscreen", "autoplay", "screen-wake-lock", "keyboard-map"].every((feature) => features.includes(feature)));
  await probe.page.close();

  const headers = { "Permissions-Policy": features.map((feature) => `${feature}=()`).join(", ") };
  const frame = `<iframe sandbox="allow-scripts allow-pointer-lock" src="${server.url}/?room=test&trace" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;
  const tab = await openTab(browser, await servePage(t, "127.0.0.1", headers, frame), { loads: false });
  const game = await (await tab.page.waitForSelector("iframe")).contentFrame();
  await assertPlays(tab, game, peer);
  assert.deepEqual(await game.evaluate(() => [origin, document.featurePolicy.allowedFeatures()]), ["null", []]);
  assert.equal(tab.page.workers().length, 1, "the timer has its worker");
});

/** The properties that the game can do without, each with the object that has it. */
const OPTIONAL = `[
  ...["Worker", "AudioContext", "RTCPeerConnection", "FontFace", "indexedDB", "localStorage", "sessionStorage"].map((name) => [window, name]),
  ...["getGamepads", "serviceWorker", "wakeLock", "keyboard", "vibrate", "clipboard"].map((name) => [Navigator.prototype, name]),
  [History.prototype, "replaceState"], [Document.prototype, "execCommand"], [Document.prototype, "fonts"],
  [Element.prototype, "requestFullscreen"], [Element.prototype, "setPointerCapture"],
]`;
const LACKS = {
  missing: `for (const [owner, name] of [...${OPTIONAL}, [window, "ResizeObserver"], [window, "TransformStream"], [AbortSignal, "timeout"], [WebAssembly, "instantiateStreaming"]]) {
    delete owner[name];
  }`,
  refusing: `for (const [owner, name] of ${OPTIONAL}) {
    const refuse = function () { throw new DOMException("denied", "SecurityError"); };
    Object.defineProperty(owner, name, /^[A-Z]/.test(name) ? { value: refuse, writable: true } : { get: refuse });
  }`,
};

for (const [how, prepare] of Object.entries(LACKS)) {
  test(`it plays with every optional feature ${how}`, async (t) => {
    const { server, browser, peer } = await openMatch(t, { listen: "127.0.0.1:0" });
    const tab = await openTab(browser, `${server.url}/?room=test`, { prepare });
    await assertPlays(tab, tab.page, peer);
  });
}

/** Makes a copy of the site another build, as far as a browser can tell. */
function upgrade(site) {
  const [old, fresh] = [readdirSync(site).find((name) => name.startsWith("build-")), "build-0123456789abcdef"];
  renameSync(join(site, old), join(site, fresh));
  for (const path of ["index.html", "offline.js"].map((name) => join(site, name))) {
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(old, fresh));
  }
}

for (const [kind, address] of [["with a service worker", "127.0.0.1"], ["over plain HTTP", HOST]]) {
  test(`a page ${kind} says that its site is upgraded, and plays on`, async (t) => {
    const site = join(folder(), "site");
    cpSync(SITE, site, { recursive: true, dereference: true });
    const [server, browser] = await Promise.all([startServer(t, [], { listen: `${address}:0`, command: [SERVER, "--web", site] }), openChromium(t)]);
    const tab = await openTab(browser, server.url);
    const isTold = () => /has been updated/.test(tab.screen.widgets.toast?.[3]);
    await tab.click("settings");
    await tab.click("done");
    assert(!isTold());

    upgrade(site);
    await tab.page.evaluate(async () => (await navigator.serviceWorker?.ready)?.update().then(() => {}));
    await (await tab.page.createCDPSession()).send("Network.clearBrowserCache");
    await tab.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await tab.waitFor(isTold, "the page says that the site is upgraded");
    await tab.click("play");
    await tab.playsWith(1);
    await tab.waitFor(() => tab.page.workers().length > 0, "the timer has its worker");

    await tab.page.reload();
    await tab.loaded();
    assert.match(await tab.page.content(), /build-0123456789abcdef/);
  });
}
