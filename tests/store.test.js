// Nothing that a player made is lost: between windows and tabs, to a crash, to a full disk, or on the way to another device.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { catchDownloads, openChromium, openTab } from "./rig/browser.js";
import { openDesktop } from "./rig/desktop.js";
import { collectionText } from "./rig/profiles.js";
import { GAME, ROOT, behindMounts, fail, folder, start, startServer, succeed } from "./rig/programs.js";

const SMALL = ["--tile", "0,0,480,270"];
const sample = (name) => join(ROOT, "tests/samples", name);
const read = (...path) => (existsSync(join(...path)) ? readFileSync(join(...path), "utf8") : "");
const countTags = (text) => text.match(/\[\d/g)?.length;
const replaysIn = (home) => readdirSync(join(home, "replays")).filter((name) => name.endsWith(".replay")).sort();

async function assertWhole(t, file, leastTicks) {
  const { ticks, whole } = (await succeed(t, [GAME, "replay", file, "--verify"])).results.at(-1);
  assert(whole && ticks >= leastTicks, `${ticks} ticks`);
}

test("two tabs change settings, spray and record at once, and after a restart all of it is there, and a replay verifies", async (t) => {
  const [server, userDataDir] = [await startServer(t), folder()];
  const browser = await openChromium(t, { userDataDir });
  const tabs = [await openTab(browser, server.url, { ownWindow: true }), await openTab(browser, server.url, { ownWindow: true })];
  const inBoth = (act) => Promise.all(tabs.map(act));
  await inBoth((tab) => tab.click("settings"));
  await inBoth((tab, index) => tab.click(["colour-blind", "hide-address"][index]));
  await inBoth(async (tab, index) => {
    await tab.click("done");
    await tab.click("play");
    await tab.playsWith(1);
    await tab.page.mouse.move(...tab.at(0.5, [0.02, 0.98][index]));
    await tab.page.keyboard.down("x");
    await tab.causes({ event: "Spray", actor: 0 }, () => tab.press("2"));
    await tab.playsFor(130);
  });
  await tabs[0].waitFor(async () => countTags(await tabs[0].stored("graffiti")) === 2, "both tags are saved");
  await browser.close();

  const restarted = await openChromium(t, { userDataDir });
  const [download, tab] = [await catchDownloads(restarted), await openTab(restarted, server.url)];
  await tab.stores("settings.toml", /colour_blind = true[^]*hide_address = true/);
  assert.equal(countTags(await tab.stored("graffiti")), 2);
  await tab.click("replays");
  await tab.widget("watch-1");
  await tab.click("export-0");
  const { ticks, checksum } = (await succeed(t, [GAME, "replay", await download(".replay"), "--verify"])).results.at(-1);
  assert(tabs.flatMap(({ checkpoints }) => checkpoints).some((played) => played.tick === ticks && played.checksum === checksum));
});

test("two windows change settings and spray at once, and both changes are in the files", async (t) => {
  // Each window has a screen of its own, so that both have the focus.
  const home = folder();
  const desktops = [await openDesktop(t), await openDesktop(t)];
  const windows = await Promise.all(desktops.map((desktop) => desktop.open(SMALL, { env: { RIPOSTE_HOME: home } })));
  await Promise.all(windows.map(async (window, index) => {
    for (const id of ["settings", ["colour-blind", "hide-address"][index], "done", "play"]) {
      await window.click(id);
    }
    await window.playsWith(1);
    await window.point(0.5, [0.02, 0.98][index]);
    await window.causes({ event: "Spray", actor: 0 }, () => desktops[index].xdotool("keydown", "x", "key", 3, "sleep", 0.2, "keyup", "x"));
  }));
  const graffiti = () => readdirSync(home).filter((name) => /^graffiti.*toml$/.test(name)).map((name) => read(home, name)).join();
  await windows[0].waitFor(() => countTags(graffiti()) === 2, "both tags are saved");
  assert.match(read(home, "settings.toml"), /colour_blind = true[^]*hide_address = true/);
});

test("a replay that another window pins while it is recorded stays whole, and the oldest unpinned one makes way", async (t) => {
  const env = { RIPOSTE_HOME: folder() };
  const old = Array.from({ length: 11 }, (_, index) => `17000000${10 + index}-0000-Teams-Pit${index ? "" : ".pinned"}.replay`);
  mkdirSync(join(env.RIPOSTE_HOME, "replays"));
  old.forEach((name) => copyFileSync(sample("match-v1.replay"), join(env.RIPOSTE_HOME, "replays", name)));
  const [player, other] = [await (await openDesktop(t)).open(SMALL, { env }), await (await openDesktop(t)).open(SMALL, { env })];
  await other.click("replays");
  await player.click("practice");
  await other.reads("pin-0", /Practice/);
  await other.click("pin-0");
  await other.reads("pin-0", /^Unpin/);
  await player.playsFor(300);
  await player.stop();
  const names = replaysIn(player.home);
  assert.deepEqual(names.slice(0, -1), old.toSpliced(1, 1));
  await assertWhole(t, join(player.home, "replays", names.at(-1)), 360);
});

test("a replay that another tab pins while it is recorded stays whole, and none is read to start the game or to list it", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const download = await catchDownloads(browser);
  const player = await openTab(browser, server.url, { ownWindow: true });
  await player.click("practice");
  await player.playsFor(130);
  const prepare = () => {
    for (const [kind, method] of [IDBIndex, IDBObjectStore].flatMap((kind) => ["get", "getAll", "openCursor"].map((method) => [kind, method]))) {
      const original = kind.prototype[method];
      kind.prototype[method] = function (...details) {
        window.hasRead ||= (this.objectStore ?? this).name === "chunks";
        return original.apply(this, details);
      };
    }
  };
  const other = await openTab(browser, server.url, { ownWindow: true, prepare });
  await other.click("replays");
  await other.reads("pin-0", /Practice/);
  assert.equal(await other.page.evaluate(() => window.hasRead), false);
  await other.click("pin-0");
  await other.reads("pin-0", /^Unpin/);
  await player.playsFor(300);
  await other.click("export-0");
  await assertWhole(t, await download(".pinned.replay"), 360);
  assert(!("watch-1" in other.screen.widgets));
});

test("killed at any moment in its writes, the game loses nothing that was saved before", async (t) => {
  const [home, file] = [folder(), join(folder(), "many.toml")];
  const env = { RIPOSTE_HOME: home };
  const wall = (y) => `version = 1\ntags = [${Array.from({ length: 90 }, (_, x) => `[${16 * x}, ${y}, 0, 0]`)}]`;
  const names = Array.from({ length: 40 }, (_, map) => `graffiti-${String(map).padStart(16, "0")}.toml`);
  writeFileSync(file, `version = 1\n[documents]\n${names.map((name) => `"${name}" = ${JSON.stringify(wall(99))}`).join("\n")}`);
  let interrupted = 0;
  for (let round = 0; round < 30; round++) {
    names.forEach((name) => writeFileSync(join(home, name), wall(0)));
    const writer = start(t, [GAME, "profile", "import", file], { env });
    while (writer.ending === undefined && countTags(read(home, names[round])) !== 180) {
      await sleep(0);
    }
    await writer.stop("SIGKILL");
    const counts = names.map((name) => countTags(read(home, name)));
    assert(counts.every((count) => count === 90 || count === 180), String(counts));
    interrupted += Number(counts.includes(90));
  }
  assert(interrupted >= 5, `only ${interrupted} were interrupted`);
});

test("with a full disk the player is told once, nothing is lost, and all is saved when there is room again", async (t) => {
  const game = behindMounts(`cd $RIPOSTE_HOME; mount -t tmpfs -o size=200k none .; cd $RIPOSTE_HOME; cp ${sample("settings-v1.toml")} settings.toml; cat /dev/zero >filler || true`);
  const desktop = await openDesktop(t);
  const window = await desktop.open(SMALL, { game });
  const home = `/proc/${window.child.pid}/root${window.home}`;
  await window.reads("toast", /Cannot save .*No space left/);
  await window.click("settings");
  await window.click("hide-address");
  await window.click("done");
  await window.click("practice");
  await window.playsFor(260);
  assert.equal(read(home, "settings.toml"), read(sample("settings-v1.toml")));
  assert.equal(window.log.match(/Cannot save/g).length, 1);

  rmSync(join(home, "filler"));
  await window.says(/Saving works again/);
  assert.match(read(home, "settings.toml"), /name = "Ωμέγα"[^]*hide_address = true/);
  await window.waitFor(() => replaysIn(home).length, "the replay is saved");
  await window.playsFor(130);
  await assertWhole(t, join(home, "replays", replaysIn(home)[0]), 240);
});

test("a read-only home still gives its settings, and a second window's own file is a copy that can be restored", async (t) => {
  const [desktop, env] = [await openDesktop(t), { RIPOSTE_HOME: folder() }];
  copyFileSync(sample("settings-v1.toml"), join(env.RIPOSTE_HOME, "settings.toml"));
  writeFileSync(join(env.RIPOSTE_HOME, "settings-2.toml"), 'version = 1\nname = "Second"');
  async function nameIn(window) {
    await window.click("settings");
    await window.waitFor(() => window.screen.focus[0] === "name", "the name has the focus");
    return window.screen.focus[1];
  }
  const locked = await desktop.open(SMALL, { env, game: behindMounts("mount --bind -o ro $RIPOSTE_HOME $RIPOSTE_HOME") });
  assert.equal(await nameIn(locked), "Ωμέγα");
  await locked.says(/Cannot save .*Read-only/);
  await locked.stop();
  await desktop.open(SMALL, { env });
  const second = await (await openDesktop(t)).open(SMALL, { env });
  assert.equal(await nameIn(second), "Ωμέγα");
  await second.click("profile");
  await second.reads("restore-0", /settings of window 2/);
  await second.click("restore-0");
  await second.click("confirm");
  await second.reads("outcome", /is restored/);
  assert.match(read(second.home, "settings.toml"), /name = "Second"/);
});

test("a page says when its storage is full, and saves when there is room; and says when storage is blocked", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const session = await (await browser.newPage()).createCDPSession();
  await session.send("Storage.overrideQuotaForOrigin", { origin: server.url, quotaSize: 1 });
  const files = { "riposte/settings.toml": 'name = "Ada"', "riposte/collection.toml": collectionText({ 1: "jink" }) };
  const tab = await openTab(browser, server.url, { prepare: `Object.assign(localStorage, ${JSON.stringify(files)})` });
  await tab.click("settings");
  await tab.click("colour-blind");
  await tab.reads("toast", /storage is full/);
  await session.send("Storage.overrideQuotaForOrigin", { origin: server.url });
  await tab.stores("settings.toml", /name = "Ada"[^]*colour_blind = true/);
  // A page that came over plain HTTP gets no promise that its storage is kept.
  await tab.click("done");
  await tab.click("wilds");
  await tab.reads("may-be-cleared", /may clear/);
  await tab.page.close();

  const userDataDir = folder();
  mkdirSync(join(userDataDir, "Default"));
  writeFileSync(join(userDataDir, "Default/Preferences"), JSON.stringify({ profile: { default_content_setting_values: { cookies: 2 } } }));
  const blocked = await openTab(await openChromium(t, { userDataDir }), server.url);
  await blocked.reads("toast", /storage is blocked/);
  await blocked.click("play");
  await blocked.playsFor(130);
  assert.equal(blocked.log.match(/blocked|damaged|Cannot/g).length, 2, blocked.log);
});

test("all that the first release kept in a browser goes out as one file, into the desktop, and back into another browser", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const download = await catchDownloads(browser);
  const [graffiti, replay] = ["graffiti-00000000000000ff.toml", "1798224000-3fa2-Control-Foundry.pinned.replay"];
  const page = await browser.newPage();
  await page.goto(`${server.url}/healthz`);
  await page.evaluate(async (texts, name, bytes) => {
    Object.entries(texts).forEach(([name, text]) => localStorage.setItem(`riposte/${name}`, text));
    const request = indexedDB.open("riposte-replays", 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("chunks", { autoIncrement: true });
      store.createIndex("name", "name");
      [bytes.slice(0, 999), bytes.slice(999)].forEach((part) => store.add({ name, bytes: new Uint8Array(part) }));
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  }, { "settings.toml": read(sample("settings-v1.toml")), [graffiti]: read(sample("graffiti-v1.toml")) }, replay, [...readFileSync(sample("match-v1.replay"))]);
  async function openProfile(browser) {
    const tab = await openTab(browser, server.url);
    await tab.click("settings");
    await tab.click("profile");
    return tab;
  }
  const first = await openProfile(browser);
  await first.click("export");
  const exported = await download(".toml");
  const identity = await first.stored("profile.toml");
  await first.page.close();

  const [home, back] = [folder(), join(folder(), "back.toml")];
  const options = { env: { RIPOSTE_HOME: home } };
  writeFileSync(join(home, graffiti), "version = 1\ntags = [[1, 1, 1, 1]]");
  await succeed(t, [GAME, "profile", "import", exported], options);
  assert.deepEqual(read(sample("settings-v1.toml")).split("\n").slice(1).filter((line) => !read(home, "settings.toml").includes(line)), []);
  assert.equal(countTags(read(home, graffiti)), 1 + countTags(read(sample("graffiti-v1.toml"))));
  assert.equal(read(home, "profile.toml"), identity);
  execFileSync("cmp", [join(home, "replays", replay), sample("match-v1.replay")]);
  renameSync(join(home, "replays", replay), join(home, "replays", replay.replace(".pinned", "")));
  await succeed(t, [GAME, "profile", "import", exported], options);
  assert.deepEqual(replaysIn(home), [replay]);
  await succeed(t, [GAME, "profile", "export", back], options);
  assert.match(await fail(t, [GAME, "profile", "export", back], options), /cannot export to .*exists/);
  writeFileSync(join(home, "progress.toml"), "version = 9");
  assert.match((await succeed(t, [GAME, "profile", "export", `${back}2`], options)).log, /Left out: progress.toml, since it is from a newer/);
  writeFileSync(join(home, "collection.toml"), "version = 9");
  assert.match(await fail(t, [GAME, "profile", "export", `${back}3`], options), /collection.toml cannot be read: it is from a newer/);

  const second = await openProfile(await openChromium(t));
  await second.choose("import", sample("map-v1.toml"));
  await second.reads("outcome", /it is a map, which opens in Maps/);
  await second.choose("import", back);
  await second.clickAndPause("confirm");
  await second.reads("outcome", /is imported/);
  await second.click("done");
  assert.equal(await (await second.widget("name")).evaluate((field) => field.value), "Ωμέγα");
  await second.click("done");
  await second.click("replays");
  await second.click("watch-0");
  await second.says(/playing a replay/);
});
