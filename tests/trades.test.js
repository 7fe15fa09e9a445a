// Trades and guilds between real headless peers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { guildOf, idOf, monstersOf, profile } from "./rig/profiles.js";
import { GAME, fail, start, startPeer, startServer } from "./rig/programs.js";
import { assertAgreement, until } from "./rig/trace.js";

const KILLS = Number(process.env.RIPOSTE_KILLS ?? 8);
const CAMP = ["--mode", "camp"];

const owned = async (t, player) => (await monstersOf(t, player)).map(({ id }) => Number.parseInt(id, 16));
const isSettled = async (t, player) => (await monstersOf(t, player)).every(({ in_trade }) => !in_trade);
const stopAll = (peers, signal) => Promise.all(peers.map((peer) => peer.stop(signal)));

test("peers who are killed at random moments of a trade lose no monster, and each has one owner once they meet again", async (t) => {
  const server = await startServer(t);
  const players = [profile({ 1: "jink", 2: "burr" }), profile({ 11: "glint", 12: "stilt" })];
  const lag = ["--lag-ms", 60];
  let [seed, cutShort] = [7, 0];
  const chance = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  for (let round = 0; round < KILLS; round++) {
    const room = `trade-${round}`;
    const offers = await Promise.all(players.map(async (player) => idOf((await owned(t, player))[0])));
    const peers = players.map((player, index) => startPeer(t, server, [...CAMP, ...lag, "--offer", offers[index]], { room, ...player }));
    // Most kills would otherwise come before anything is written.
    const hasPledged = async () => peers[0].log.includes("Traded") || !(await isSettled(t, players[0]));
    await (round % 4 ? until(hasPledged, "a trade is written down") : peers[0].says(/joined|members: 2/));
    await sleep(chance(round % 4 ? 200 : 1000));
    const victims = [[0], [1], [0, 1]][chance(3)];
    await stopAll(victims.map((index) => peers[index]), "SIGKILL");
    await sleep(300);
    await stopAll(peers, "SIGKILL");
    const held = await Promise.all(players.map((player) => monstersOf(t, player)));
    assert.deepEqual(held.map(({ length }) => length), [2, 2]);
    cutShort += Number(held.flat().some(({ in_trade }) => in_trade));

    const again = players.map((player) => startPeer(t, server, CAMP, { room: `${room}-again`, ...player }));
    await until(async () => (await isSettled(t, players[0])) && isSettled(t, players[1]), "the trade is settled");
    await stopAll(again, "SIGKILL");
    const all = await Promise.all(players.map((player) => owned(t, player)));
    assert.deepEqual([all[0].length, all.flat().sort((a, b) => a - b)], [2, [1, 2, 11, 12]], `round ${round}`);
  }
  t.diagnostic(`${cutShort} of ${KILLS} were cut short`);
  assert(cutShort > 0);
});

test("one monster that two windows offer at once is traded once", async (t) => {
  const server = await startServer(t);
  const [ada, bo, cy] = [profile({ 1: "jink" }), profile({ 11: "glint" }), profile({ 21: "burr" })];
  const offers = [[ada, 1, "a"], [ada, 1, "b"], [bo, 11, "a"], [cy, 21, "b"]];
  const peers = offers.map(([player, id, room]) => startPeer(t, server, [...CAMP, "--offer", idOf(id)], { room, ...player }));
  await until(() => peers.slice(2).some(({ log }) => log.includes("Traded")), "a trade is made");
  await Promise.all(peers.map((peer) => peer.playsFor(120)));
  const all = await Promise.all([ada, bo, cy].map((player) => owned(t, player)));
  assert(["11,1,21", "21,11,1"].includes(all.join()), all.join(" and "));
  assert((await Promise.all([ada, bo, cy].map((player) => isSettled(t, player)))).every(Boolean));
  assert.match(await fail(t, [GAME, "peer", "--server", server.url, "--room", "a", ...CAMP, "--offer", "ff"], ada), /no monster 0+ff/);
});

test("three peers found a guild, build, part, build apart and meet in the hall, from which one is then removed", async (t) => {
  const server = await startServer(t);
  const players = [profile(), profile(), profile()];
  const [ada, bo, cy] = players;
  const names = new Map([[ada, "Ada"], [bo, "Bo"], [cy, "Cy"]]);
  const toHall = (player) => start(t, [GAME, "peer", ...CAMP, "--hall", "--name", names.get(player), "--seconds", 300], player);
  const houseOf = async (player) => (await guildOf(t, player))?.house.map(({ structure }) => structure).join();
  const allHave = (members, house) => until(async () => (await Promise.all(members.map(houseOf))).every((own) => own === house), `the house is ${house}`);

  await guildOf(t, ada, "found", "Night <Owls>", "--server", server.url);
  let peers = players.map((player) => startPeer(t, server, [...CAMP, "--recruit", "--name", names.get(player)], player));
  await Promise.all(peers.slice(1).map((peer) => peer.says(/You have joined Night <Owls>/)));
  await guildOf(t, bo, "build", "tent", 0, 0);
  await allHave(players, "tent");
  await stopAll(peers);

  const before = (await guildOf(t, cy)).materials;
  await guildOf(t, ada, "build", "pen", 1, 0);
  await guildOf(t, bo, "build", "boulder", 2, 0);
  await guildOf(t, cy, "build", "pot", 2, 0);
  peers = players.map(toHall);
  await Promise.all(peers.map((peer) => peer.playsWith(3)));
  const house = await until(async () => {
    const [first, ...others] = await Promise.all(players.map(houseOf));
    return others.every((other) => other === first) && first;
  }, "the three have one house");
  assert.match(house, /^tent,pen,(boulder|pot)$/);
  const spent = (await guildOf(t, cy)).materials.map((left, kind) => before[kind] - left);
  assert.deepEqual(spent, house.endsWith("pot") ? [2, 8, 0, 0] : [0, 0, 0, 0]);
  await assertAgreement(peers, { from: peers[0].latest.tick });
  assert.deepEqual(await server.get("/api/rooms"), []);
  await stopAll(peers);

  // Bo has not heard, and goes to the old hall, where Cy is still building.
  const { key } = (await guildOf(t, ada)).members.find(({ name }) => name === "Cy");
  await guildOf(t, ada, "remove", key);
  await guildOf(t, cy, "build", "tree", 5, 5);
  peers = players.map(toHall);
  await peers[2].says(/You are no longer in Night <Owls>/);
  await until(async () => (await guildOf(t, bo)).members.length === 2, "Bo has heard");
  await stopAll(peers.slice(1));
  await toHall(bo).playsWith(2);
  // A boulder that lost its plot to the pot was paid back, and does not stand again when the pot goes.
  await allHave([ada, bo], house.replace(",pot", ""));
  assert.match(await fail(t, [GAME, "peer", ...CAMP, "--hall"], cy), /you are in no guild/);
});
