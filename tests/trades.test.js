// Trades and guilds between real headless peers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { guildOf, idOf, monstersOf, profile } from "./rig/profiles.js";
import { GAME, fail, start, startPeer, startServer } from "./rig/programs.js";
import { until } from "./rig/trace.js";

const CAMP = ["--mode", "camp"];

const owned = async (t, player) => (await monstersOf(t, player)).map(({ id }) => Number.parseInt(id, 16));
const isSettled = async (t, player) => (await monstersOf(t, player)).every(({ in_trade }) => !in_trade);
const stopAll = (peers, signal) => Promise.all(peers.map((peer) => peer.stop(signal)));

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

test("the commands found a guild and build on its house, and two peers meet in its hall until one is removed", async (t) => {
  const [server, ada, bo] = [await startServer(t), profile(), profile()];
  const toHall = (player) => start(t, [GAME, "peer", ...CAMP, "--hall", "--seconds", 300], player);

  await guildOf(t, ada, "found", "Night <Owls>", "--server", server.url);
  const recruiters = [ada, bo].map((player) => startPeer(t, server, [...CAMP, "--recruit"], player));
  await recruiters[1].says(/You have joined Night <Owls>/);
  await until(async () => (await guildOf(t, ada)).members.length === 2, "the leader knows the new member");
  await stopAll(recruiters);

  await guildOf(t, bo, "build", "tent", 0, 0);
  const [leader, member] = [ada, bo].map(toHall);
  await leader.playsWith(2);
  await until(async () => (await guildOf(t, ada)).house[0]?.structure === "tent", "the leader has the tent");
  assert.deepEqual(await server.get("/api/rooms"), []);

  const guild = await guildOf(t, ada);
  await guildOf(t, ada, "remove", guild.members.find(({ key }) => key !== guild.leader).key);
  await member.says(/You are no longer in Night <Owls>/);
  assert.match(await fail(t, [GAME, "peer", ...CAMP, "--hall"], bo), /you are in no guild/);
});
