// An evening's play: Rounds and its draft, a cup, the crown's tools, the lobby's arena, and the trials.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { openChromium, openTab } from "./rig/browser.js";
import { PHONE, byTouch, onPad, plugInPad } from "./rig/players.js";
import { ROOT, startPeer, startServer } from "./rig/programs.js";
import { assertAgreement, until } from "./rig/trace.js";

/** A match of a cup may take this long. */
const MATCH_MS = 400_000;
const TRACED = { env: { RIPOSTE_TRACE: "1" } };

function seats(server, players) {
  return until(async () => (await server.get("/api/rooms"))[0]?.players === players, `${players} are seated`);
}

function tableAfter(game, matches) {
  return until(() => game.results.find(({ cup }) => cup === matches)?.table, () => `match ${matches} is counted\n${game.log.slice(-2000)}`, MATCH_MS);
}

test("peers and a page play a whole cup at 150 ms, through a join in a draft and the coordinator's crash, and agree on the table", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const join = (name, ...flags) => startPeer(t, server, ["--name", name, "--lag-ms", 75, ...flags], { seconds: 900, ...TRACED });
  const crown = join("Crown", "--cup", 2, "--mode", "rounds", "--score", 2, "--fill-to", 4, "--start-at", 3);
  await seats(server, 1);
  const second = join("Second", "--start-at", 3);
  await seats(server, 2);
  const tab = await openTab(browser, `${server.url}/?room=test&name=Page&lag-ms=75`);
  await seats(server, 3);
  await tab.click("start");

  await until(() => "pick-1" in tab.screen.widgets, "the page has lost a round", MATCH_MS);
  const seen = tab.events.length;
  const late = join("Late");
  await tab.playsWith(4);
  assert(!tab.events.slice(seen).some(({ event }) => event === "RoundBegan"), "the join was in the draft");
  await assertAgreement([crown, second, tab, late], { ticks: 300 });
  const afterJoin = await late.waitFor(() => late.events.find(({ event }) => ["Picked", "RoundBegan"].includes(event)), "the draft ends");
  assert.equal(afterJoin.event, "Picked");

  const first = await tableAfter(crown, 1);
  await crown.stop("SIGKILL");
  await seats(server, 3);
  await tab.widget("cup-table");
  await tab.click("vote-0");
  await tab.reads("vote-0", /Votes: [1-3]/);
  await tab.click("start");
  await tab.shows("match");
  await assertAgreement([second, tab, late]);

  const last = await tableAfter(second, 2);
  for (const game of [second, tab, late]) {
    assert.deepEqual([await tableAfter(game, 1), await tableAfter(game, 2)], [first, last]);
  }
  const pointsOf = (table, name) => table.find((row) => row[1] === name)[2];
  assert.equal(pointsOf(last, "Crown"), pointsOf(first, "Crown"));
  assert(["Second", "Page", "Late"].every((name) => pointsOf(last, name) >= pointsOf(first, name)));
  await tab.widget("podium");
});

test("an upgrade is picked by a key, a finger and a pad, and on a second pad by its own player", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const tab = await openTab(browser, server.url, { viewport: PHONE, prepare: plugInPad });
  for (const id of ["custom", "mode-rounds", "score-after", "bots-before", "bots-before", "bots-before", "variants", "variant-one-hit", "done", "start"]) {
    await tab.click(id);
  }
  const picksOf = (seat) => tab.events.filter(({ event, actor }) => event === "Picked" && actor === seat);
  const pad = onPad(tab);
  const ways = [() => tab.press("2"), () => byTouch(tab).choose("pick-2"), () => pad.choose("pick-2")];
  for (const pick of ways) {
    await tab.waitFor(() => "pick-2" in tab.screen.widgets, "a draft");
    const [name, before] = [tab.screen.widgets["pick-2"][3].split(":")[0], picksOf(0).length];
    await sleep(500);
    await pick();
    await tab.find("dialog", `You took ${name}`);
    await tab.waitFor(() => picksOf(0).length === before + 1, "the pick is confirmed");
    await tab.shows("match");
  }

  const second = (button) => tab.page.evaluate((button) => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === button }));
    navigator.getGamepads = () => [window.pad, { index: 1, connected: true, buttons, axes: [0, 0, 0, 0] }];
  }, button).then(() => tab.frames());
  for (const button of [-1, 3, -1]) {
    await second(button);
  }
  await tab.playsWith(2);
  const began = await tab.sees({ event: "DraftBegan" });
  await sleep(500);
  await second(0);
  await tab.playsFor(200);
  const picks = tab.events.filter(({ event, at }) => event === "Picked" && at > began.at);
  // All four have picked but the round's winner, if it had one, and the first player.
  const end = tab.events.findLast(({ event, at }) => ["RoundWon", "RoundDrawn"].includes(event) && at <= began.at);
  const losers = [1, 2, 3].filter((seat) => end.event === "RoundDrawn" || seat !== end.actor);
  assert.deepEqual(picks.map(({ actor }) => actor).sort(), losers);
});

test("a guest asks to switch teams and runs about, and the crown starts without them, handicaps, ends the match and is given away", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const host = await openTab(browser, `${server.url}/?room=test&name=Host`, { ownWindow: true });
  await seats(server, 1);
  const guest = await openTab(browser, `${server.url}/?room=test&name=Guest`, { ownWindow: true });
  await seats(server, 2);
  await host.click("mode-teams");
  const cells = (tab) => tab.page.$$eval("[role=cell]", (cells) => cells.map((cell) => cell.textContent));
  await guest.reads("switch-team", /Ask to join Red/);
  await guest.frames(10);
  await guest.click("switch-team");
  await guest.reads("switch-team", /Stay in Blue/);
  await host.waitFor(async () => (await cells(host)).includes("Guest, Blue, asks to switch teams"), "the crown is asked");
  await host.click("open-players");
  await host.click("move-1");
  await guest.find("cell", "Guest, Red");
  await host.click("shuffle");
  await guest.waitFor(async () => (await cells(guest)).filter((cell) => cell.includes(", Blue")).length === 1, "the teams are even again");
  await host.click("handicap-1");
  await guest.click("run-about");
  await guest.find("meter", "Health");
  await host.click("close");
  await host.waitFor(async () => (await cells(host)).some((cell) => /^Guest, .*handicapped, running about/.test(cell)), "the roster says so");

  await host.click("open-players");
  await host.click("start-now");
  await assertAgreement([host, guest]);
  await guest.widget("score");
  await host.press("Escape");
  await host.click("players");
  await host.clickAndPause("end-match");
  await Promise.all([guest.sees({ event: "MatchOver" }), host.clickAndPause("end-match")]);
  await host.click("players");
  await host.clickAndPause(host.find("button", "Crown Guest"));
  await host.click(host.find("button", "Sure? Guest"));
  await guest.widget("bots-after");
});

/** Runs in the page, since a test that is a process away is too late for a shield. */
function returnServes() {
  const { info } = console;
  console.info = (line) => {
    const [x, y] = line.includes('"to_enemies"') ? (JSON.parse(line).to_enemies[0] ?? []) : [];
    const distance = Math.hypot(x, y);
    if (distance) {
      const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: button === 7 && distance < 2.6 }));
      Object.assign(window.pad, { buttons, axes: [0, 0, x / distance, y / distance] });
    }
    info(line);
  };
}

test("a trial that is won keeps its medal and its time, opens another, and unlocks a crest", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const earlier = readFileSync(join(ROOT, "tests/samples/trials-v1.toml"), "utf8").replace("first-blood = 600\n", "");
  const prepare = `localStorage.setItem("riposte/trials.toml", ${JSON.stringify(earlier)}); (${plugInPad})(); (${returnServes})()`;
  const tab = await openTab(browser, server.url, { prepare });
  const pad = onPad(tab);
  await pad.choose("trials");
  assert(!["trial-high-noon", "crest-1"].some((id) => tab.screen.widgets[id]?.[3].match(/not won|^Plume$/)));
  await pad.choose("trial-serve");
  for (let tries = 0; !tab.screen.widgets.next; tries++) {
    assert(tries < 10, "the player never wins");
    if (tries > 0) {
      await pad.choose("start");
    }
    await tab.shows("match");
    await tab.shows("trial");
    await pad.fire([0, 0]);
    await sleep(700);
  }
  await pad.choose("wear");
  await tab.stores("settings.toml", /crest = 1/);
  await tab.stores("trials.toml", /of-a-later-release = 1234\nserve = \d+/);

  await tab.page.reload();
  await tab.loaded();
  await tab.click("trials");
  await tab.reads("trial-serve", /(Bronze|Silver|Gold) in \d:\d\d\.\d/);
  await tab.reads("trial-high-noon", /not won/);
});
