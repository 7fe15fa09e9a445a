// The Wilds online, and a run that is left and resumed.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { openChromium, openTab } from "./rig/browser.js";
import { monstersOf, profile } from "./rig/profiles.js";
import { GAME, folder, startPeer, startServer, succeed } from "./rig/programs.js";
import { assertAgreement, until } from "./rig/trace.js";

/** A whole region takes about five minutes. */
const PLAYS_A_REGION = Boolean(process.env.RIPOSTE_WHOLE_REGION);
const LONG_MS = 900_000;

/** Runs in the page. A window that draws no frames has its seat played by a bot. */
function stopDrawing() {
  window.requestAnimationFrame = () => 0;
}

test("a peer who is killed just after a catch, beside a page at 150 ms, comes back and has the monster once", async (t) => {
  const [server, browser, record] = [await startServer(t), await openChromium(t), join(folder(), "wilds.replay")];
  const { env } = profile();
  const flags = ["--mode", "wilds", "--difficulty", "stroll", "--keep", "--lag-ms", 75];
  const comeIn = (...more) => startPeer(t, server, [...flags, ...more], { seconds: 1200, env: { ...env, RIPOSTE_TRACE: "1" } });
  const peer = comeIn();
  await until(async () => (await server.get("/api/rooms"))[0]?.players, "the peer has opened the room");
  const tab = await openTab(browser, `${server.url}/?room=test&lag-ms=75`);
  await tab.click("start");
  await tab.widget("score");
  await tab.page.evaluate(stopDrawing);

  const catchesBy = (game) => game.events.filter(({ event, actor }) => event === "Caught" && actor === 0);
  await peer.waitFor(() => catchesBy(peer).length, "a catch", LONG_MS);
  await peer.stop("SIGKILL");
  await tab.playsWith(1);
  const back = comeIn("--record", record);
  await back.playsWith(2);
  await assertAgreement([tab, back]);
  if (PLAYS_A_REGION) {
    await tab.waitFor(() => tab.events.some(({ event }) => event === "RegionEntered"), "the next region", LONG_MS);
    await assertAgreement([tab, back]);
  }
  const speciesOf = (lines) => lines.map(({ species }) => species).sort().join();
  await until(async () => speciesOf(await monstersOf(t, { env })) === speciesOf(catchesBy(tab)), () => `the collection is ${speciesOf(catchesBy(tab))}`);
  await back.stop();
  assert.equal((await succeed(t, [GAME, "replay", record, "--verify"])).results.at(-1).simulated, true);
});

test("an expedition that is played alone can be left, and gone on with after a reload", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const tab = await openTab(browser, server.url);
  await tab.click("wilds");
  await tab.click("start");
  await tab.stores("expedition.toml", /seed = \d+/);
  const [seed] = (await tab.stored("expedition.toml")).match(/seed = \d+/);
  await tab.page.reload();
  await tab.loaded();
  await tab.click("wilds");
  await tab.click("resume");
  await tab.playsFor(60);
  assert((await tab.stored("expedition.toml")).includes(seed));
});
