// Real browsers, and pages whose trace is followed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { pressThroughMenus } from "./menus.js";
import { folder } from "./programs.js";
import { Trace, until } from "./trace.js";

/** The pages are small, since WebGL is drawn in software. */
const VIEWPORT = { width: 480, height: 270 };

function onPath(name) {
  return execFileSync("which", [name], { encoding: "utf8" }).trim();
}

/** Launches a browser that closes when the test ends. The test fails if any of its pages threw an error. */
async function launch(t, options) {
  const browser = await puppeteer.launch({ defaultViewport: VIEWPORT, timeout: 90_000, ...options });
  const errors = [];
  t.after(async () => {
    await browser.close();
    assert.deepEqual(errors, []);
  });
  return Object.assign(browser, { errors });
}

/** Waits until every interface is up and has its IPv6 address, since Chromium aborts its requests when either changes. */
function networkSettles(host) {
  const [file, ...command] = [...(host?.enter ?? []), "ip", "-json", "address", "show", "up"];
  const isSettled = ({ operstate = "UP", addr_info = [] }) => ["UP", "UNKNOWN"].includes(operstate) && !addr_info.some(({ tentative }) => tentative);
  return until(() => JSON.parse(execFileSync(file, command)).every(isSettled), "the network settles");
}

/**
 * With a `desktop`, Chromium has real tabs, which can be hidden. With a `host`, it runs in that host's network.
 * Unless it `paints`, the canvas of each tab stays blank: filling it in software is three quarters of what a page costs.
 */
export async function openChromium(t, { desktop, host, paints = false, flags = [], userDataDir = folder() } = {}) {
  await networkSettles(host);
  const args = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    ...(paints ? [] : ["--disable-gpu-rasterization", "--window-size=500,400"]),
    "--disable-component-update",
    "--disable-quic",
    "--no-proxy-server",
    ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
    ...flags,
  ];
  const defaults = puppeteer.defaultArgs({ browser: "chrome", headless: !desktop, args, userDataDir });
  // Puppeteer's defaults turn off the throttling that a player's hidden tab suffers.
  const usual = defaults.filter((flag) => !/background-timer|backgrounding/.test(flag));
  const [file, ...command] = [...(host?.enter ?? []), "chromium", ...usual, "--remote-debugging-pipe"];
  const options = { executablePath: onPath(file), args: command, ignoreDefaultArgs: true, pipe: true };
  return Object.assign(await launch(t, { ...options, env: { ...process.env, ...desktop?.env } }), { staysBlank: !paints });
}

/** Runs in the page. The game builds and uploads every frame as usual, and only the calls that fill pixels do nothing. */
function skipPainting() {
  const { prototype } = WebGLRenderingContext;
  const { getExtension } = prototype;
  prototype.clear = () => {};
  prototype.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    return extension?.drawElementsInstancedANGLE ? Object.assign(extension, { drawElementsInstancedANGLE() {} }) : extension;
  };
}

export async function openFirefox(t, desktop) {
  return launch(t, {
    browser: "firefox",
    executablePath: onPath("firefox-esr"),
    headless: false,
    acceptInsecureCerts: true,
    extraPrefsFirefox: { "intl.accept_languages": "en-US", "webgl.force-enabled": true, "network.proxy.type": 0, "network.manage-offline-status": false },
    env: { ...process.env, ...desktop.env, HOME: folder() },
  });
}

/** Returns a function that waits for a download whose name has a given ending, and returns its path. */
export async function catchDownloads(browser) {
  const path = folder();
  await (await browser.target().createCDPSession()).send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: path });
  return async (ending) => join(path, await until(() => readdirSync(path).find((name) => name.endsWith(ending)), "a download"));
}

class Tab extends Trace {
  /** The type of each dialog that the page has opened. */
  dialogs = [];
  /** Whether to say no when the page asks before it is left. */
  stays = false;

  /** Converts shares of the page's width and height to pixels. */
  at(x, y) {
    const { width, height } = this.page.viewport();
    return [x * width, y * height];
  }

  /** Waits for the element with this role and name, as a screen reader would find it. */
  find(role, name) {
    return this.page.waitForSelector(`::-p-aria([role="${role}"][name="${name}"])`, { timeout: 60_000 });
  }

  widget(id) {
    return this.page.waitForSelector(`#interface [data-id="${id}"]`, { timeout: 60_000 });
  }

  /** The middle of a widget, in the page's pixels. */
  async middleOf(id) {
    const { x, y, width, height } = await (await this.widget(id)).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Waits until the game has drawn what it has been told. */
  frames(count = 3) {
    return this.page.evaluate(async (count) => {
      while (count--) {
        await new Promise(requestAnimationFrame);
      }
    }, count);
  }

  async loaded() {
    await this.page.waitForSelector("#cover[hidden]", { timeout: 60_000 });
    await this.frames();
  }

  /** Clicks the widget with this id, or else what `find` has found. */
  async click(target) {
    if (typeof target === "string") {
      return pressThroughMenus(this, () => this.screen, target, (step) => this.click(this.widget(step)));
    }
    await (await target).click();
    await this.frames();
  }

  /** Waits long enough that the next press is not taken for the second of a double click. */
  async pause() {
    for (let step = 0; step < 5; step++) {
      await sleep(150);
      await this.frames(1);
    }
  }

  async clickAndPause(target) {
    await this.click(target);
    await this.pause();
  }

  /** Clicks in the arena, to the right of the middle. */
  async fire() {
    await this.page.mouse.click(...this.at(0.7, 0.45));
    await this.frames();
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.frames();
  }

  /** Clicks a button that asks for a file. The click waits a few frames, or it could overtake Puppeteer's listener. */
  async choose(id, path) {
    const [chooser] = await Promise.all([this.page.waitForFileChooser(), this.frames().then(() => this.click(id))]);
    await chooser.accept([path]);
  }

  /** Reads from IndexedDB the document whose name begins with `name`. */
  stored(name) {
    return this.page.evaluate(async (name) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open("riposte-texts"));
      const store = database.transaction("texts").objectStore("texts");
      const [names, texts] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      database.close();
      return texts[names.findIndex((key) => key.startsWith(name))] ?? "";
    }, name);
  }

  /** Waits until the document whose name begins with `name` matches `pattern`. */
  stores(name, pattern) {
    return this.waitFor(async () => pattern.test(await this.stored(name)), `${name} is like ${pattern}`);
  }

  /** What the page says in place of the game. */
  cover() {
    return this.waitFor(() => this.page.$eval("#cover [role=status]", (status) => status.textContent), "a message on the cover");
  }
}

/** `prepare` runs in the page before any of its own scripts. `lost` names a file whose download fails. */
export async function openTab(browser, url, { viewport, prepare, lost, loads = true, ownWindow = false } = {}) {
  const tab = Object.assign(new Tab(), { page: await browser.newPage(ownWindow ? { type: "window" } : {}) });
  tab.page.on("console", (message) => tab.take(message.text()));
  tab.page.on("dialog", (dialog) => {
    tab.dialogs.push(dialog.type());
    (tab.stays ? dialog.dismiss() : dialog.accept()).catch(() => {});
  });
  // Firefox counts it as an error that it has no use for the font's kerning table.
  tab.page.on("pageerror", ({ message }) => /^downloadable font: (kern|Table discarded)/.test(message) || browser.errors.push(message));
  if (viewport) {
    await tab.page.setViewport(viewport);
  }
  if (browser.staysBlank) {
    await tab.page.evaluateOnNewDocument(skipPainting);
  }
  if (prepare) {
    await tab.page.evaluateOnNewDocument(prepare);
  }
  if (lost) {
    await tab.page.setRequestInterception(true);
    tab.page.on("request", (request) => (request.url().endsWith(`/${lost}`) ? request.abort() : request.continue()));
  }
  await tab.page.goto(url.replace(/#|$/, `${url.includes("?") ? "&" : "?"}trace$&`), { timeout: 60_000 });
  if (loads) {
    await tab.loaded();
  }
  return tab;
}
