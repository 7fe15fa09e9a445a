// Two real servers behind Caddy, with one list of rooms in a real Redis.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { get } from "node:https";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { openChromium, openTab } from "./rig/browser.js";
import { HOST, PUBLIC, folder, start, startCaddy, startPeer, startServer } from "./rig/programs.js";
import { assertAgreement, until } from "./rig/trace.js";

const REDIS_PORT = 6390;

async function startRedis(t) {
  const redis = start(t, ["redis-server", "--bind", "127.0.0.1", "--port", REDIS_PORT, "--save", "", "--dir", folder()]);
  await redis.says(/Ready to accept/);
  return redis;
}

function namesIn(rooms) {
  return rooms.map(({ name }) => name).sort().join();
}

test("sharded servers show one list, Quick Play uses it, and without Redis each lists its own", async (t) => {
  const redis = await startRedis(t);
  const servers = await Promise.all([1, 2].map(() => startServer(t, ["--redis", `redis://127.0.0.1:${REDIS_PORT}`, "--trusted-proxy", HOST, "--stun-host", PUBLIC, "--stun-listen", `${PUBLIC}:0`])));
  const caddy = await startCaddy(t, 8444, `${servers.map(({ address }) => address).join(" ")} {\nlb_policy uri_hash\n}`);
  const listed = () => new Promise((resolve) => get(`${caddy.url}/api/rooms`, { ca: readFileSync(caddy.authority) }, (answer) => resolve(json(answer))));
  const lists = async (server, names) => namesIn(await server.get("/api/rooms")) === names.toSorted().join();

  // Rooms are opened until each server has one.
  const rooms = [new Map(), new Map()];
  for (let number = 0; rooms.some(({ size }) => size === 0); number++) {
    const room = `room-${number}`;
    const peer = startPeer(t, caddy, ["--start-at", 1, "--script", "stand"], { room, env: caddy.env });
    const home = await until(() => servers.find(({ log }) => log.includes(`room="${room}"`)), `${room} is opened`);
    if (rooms[servers.indexOf(home)].size === 0) {
      rooms[servers.indexOf(home)].set(room, peer);
    } else {
      await peer.stop();
    }
  }
  const [names, peers] = [rooms.flatMap((own) => [...own.keys()]), rooms.flatMap((own) => [...own.values()])];
  startPeer(t, caddy, ["--start-at", 1], { room: "7kq2mz9x", env: caddy.env });
  await until(async () => (await lists(servers[0], names)) && lists(servers[1], names), "both list both public rooms");
  assert.equal(namesIn(await listed()), names.toSorted().join());

  // The page asks one server, and the fullest room is on the other.
  const second = startPeer(t, caddy, ["--script", "stand"], { room: names[1], env: caddy.env });
  await until(async () => (await servers[0].get("/api/rooms")).some(({ players, state }) => players === 2 && state === "playing"), "the other's room fills");
  const tab = await openTab(await openChromium(t, { flags: ["--ignore-certificate-errors"] }), `${caddy.url}/?name=Page`);
  await tab.click("quick-play");
  await tab.playsWith(3);

  await Promise.all([second.relays(0), until(async () => /stun_answers_total [1-9]/.test((await Promise.all(servers.map(async ({ url }) => (await fetch(`${url}/metrics`)).text()))).join()), "STUN has answered")]);

  await redis.stop("SIGKILL");
  await until(async () => (await lists(servers[0], [names[0]])) && lists(servers[1], [names[1]]), "each lists its own");
  await assertAgreement([peers[1], second, tab]);
  await startRedis(t);
  await until(() => lists(servers[0], names), "the list is shared again");
  await servers[1].stop("SIGKILL");
  await until(() => lists(servers[0], [names[0]]), "a dead server's rooms drop out");
});
