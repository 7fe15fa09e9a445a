// Volley and the variants: online, in replays, and as the player keeps them.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { openChromium, openTab } from "./rig/browser.js";
import { GAME, ROOT, fail, folder, startPeer, startServer, succeed } from "./rig/programs.js";
import { assertAgreement, until } from "./rig/trace.js";

test("a page that joins Volley in mid-round at 150 ms plays the next, and agrees with the peers, as their replay does", async (t) => {
  const [server, browser, record] = [await startServer(t), await openChromium(t), join(folder(), "volley.replay")];
  const flags = ["--mode", "volley", "--variant", "ice", "--fill-to", 3, "--start-at", 1, "--lag-ms", 75, "--record", record];
  const peer = startPeer(t, server, flags);
  await peer.playsWith(1);
  const tab = await openTab(browser, `${server.url}/?room=test&lag-ms=75`);
  await tab.playsWith(2);
  await tab.find("image", "Ice");
  await tab.sees({ event: "RoundWon" });
  await tab.sees({ event: "RoundBegan" });
  await tab.causes({ event: "Parry", actor: 1 }, () => tab.fire());
  await assertAgreement([peer, tab]);
  assert(tab.events.some(({ event }) => event === "Serve") && !tab.events.some(({ event }) => event === "Shot"));
  await peer.stop();
  assert.equal((await succeed(t, [GAME, "replay", record, "--verify"])).results.at(-1).simulated, true);
});

test("a named set of variants outlasts a reload, and a guest plays under it", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const tab = await openTab(browser, server.url);
  for (const id of ["custom", "variants", "variant-one-hit", "variant-one-weapon"]) {
    await tab.click(id);
  }
  await (await tab.widget("set-name")).type("Friday\n");
  await tab.stores("variant-sets.toml", /Friday = \["one-hit", "one-weapon"\]/);

  await tab.page.goto(`${server.url}/?room=test&trace`);
  await tab.loaded();
  await until(async () => (await server.get("/api/rooms"))[0]?.players, "the page has opened the room");
  await tab.click("variants");
  await tab.click(tab.find("button", "Friday"));
  await tab.click("done");
  await tab.reads("variants", /One hit, One weapon/);
  const peer = startPeer(t, server);
  await until(async () => (await server.get("/api/rooms"))[0].players === 2, "the peer is seated");
  await tab.click("start");
  await tab.find("image", "One hit");
  await assertAgreement([peer, tab]);
});

test("every mode and variant that is listed can be played, and one that is not is refused", async (t) => {
  const names = async (kind) => (await succeed(t, [GAME, "list", kind])).results.map(({ name }) => name);
  const [modes, maps, variants] = await Promise.all(["modes", "maps", "variants"].map(names));
  assert(variants.length >= 12 && maps.includes("pit") && modes.includes("volley"));
  for (const mode of ["wilds", "camp"]) {
    assert.match(await fail(t, [GAME, "arena", "--mode", mode]), /has no sides/);
    await succeed(t, [GAME, "synctest", "--headless", "--mode", mode, "--ticks", 600]);
  }
  const floors = { species: 15, quests: 20, structures: 16 };
  for (const [kind, floor] of Object.entries(floors)) {
    assert((await names(kind)).length >= floor, kind);
  }
  const contests = modes.filter((mode) => !["wilds", "camp"].includes(mode));
  for (const flags of [...contests.map((mode) => ["--mode", mode]), ...variants.map((variant) => ["--mode", "teams", "--variant", variant])]) {
    assert.equal((await succeed(t, [GAME, "arena", "--map", "pit", "--fighters", 4, "--matches", 1, ...flags])).results[0].finished, 1, String(flags));
  }
  assert.match(await fail(t, [GAME, "arena", "--variant", "fog"]), /the variants are one-hit, /);
  assert.match(await fail(t, [GAME, "arena", "--mode", "volley", "--variant", "bounce"]), /bounce means nothing in Volley/);
});

test("a replay of older rules has its blocks checked, and is not simulated", async (t) => {
  const verifier = await succeed(t, [GAME, "replay", join(ROOT, "tests/samples/match-v1.replay"), "--verify"]);
  const { ticks, whole, simulated } = verifier.results.at(-1);
  assert.deepEqual([ticks, whole, simulated], [958, true, false]);
  assert.match(verifier.log, /under rules 1, so it is not simulated/);
});
