// The signaling server's routes and limits.
import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { WebSocket } from "ws";
import { namespace } from "./rig/internet.js";
import { envelope, envelopesIn } from "./rig/meddler.js";
import { HOST, SERVER, folder, start, startMatch, startServer } from "./rig/programs.js";
import { assertAgreement, until } from "./rig/trace.js";

/** Opens a bare connection to a room, and waits for its first message: an `id` or a `refusal`. */
async function enter(t, server, room, options) {
  const socket = Object.assign(new WebSocket(`ws://${server.address}/room/${room}`, options), { heard: [], relayed: [] });
  socket.on("error", () => {});
  socket.on("message", (text, isBinary) => {
    if (isBinary) {
      return socket.relayed.push(...envelopesIn(text));
    }
    const message = JSON.parse(text);
    socket.heard.push(message);
    socket.id ??= message.IdAssigned;
    socket.refusal ??= message.Refused;
  });
  socket.signal = (receiver, data) => socket.send(JSON.stringify({ Signal: { receiver, data } }));
  socket.refused = () => until(() => socket.refusal, "a refusal");
  t.after(() => socket.terminate());
  await once(socket, "message");
  return socket;
}

async function metric(server, name) {
  const lines = (await (await fetch(`${server.url}/metrics`, { headers: { connection: "close" } })).text()).split("\n");
  return Number(lines.find((line) => line.startsWith(`riposte_${name} `))?.split(" ")[1] ?? 0);
}

test("past each limit the offender is refused, and a room beside it plays on", async (t) => {
  const server = await startServer(t, ["--max-room-size", 4, "--max-rooms", 3, "--max-per-address", 6, "--idle-seconds", 5, "--trusted-proxy", "192.0.2.9"]);
  const peers = await startMatch(t, server, [[], []]);
  const several = (t, count, room, options) => Promise.all(Array.from({ length: count }, () => enter(t, server, room, options)));

  async function limit(label, name, offend) {
    await t.test(name, async (t) => {
      await offend(t);
      await until(() => metric(server, `refusals_total{limit="${label}"}`), `a refusal is counted as ${label}`);
      await assertAgreement(peers, { ticks: 30 });
    });
    await until(async () => (await metric(server, "connections")) === 2 && (await metric(server, "rooms")) === 1, "empty rooms are freed");
  }

  await limit("room_name", "a room's name", async (t) => {
    assert.match((await enter(t, server, "%3Cscript%3E%0A")).refusal, /a room's name is 1 to 32/);
  });
  await limit("message_size", "a message's size", async (t) => {
    const offender = await enter(t, server, "a");
    offender.signal(offender.id, "x".repeat(16_000));
    await until(() => offender.heard.length === 2, "a message within the limit is passed on");
    offender.signal(offender.id, "x".repeat(17_000));
    assert.match(await offender.refused(), /over 16384 bytes/);
  });
  await limit("message_rate", "the rate of messages", async (t) => {
    const offender = await enter(t, server, "a");
    Array.from({ length: 2000 }, () => offender.send('"KeepAlive"'));
    assert.match(await offender.refused(), /faster than 50 a second/);
  });
  await limit("malformed", "what is not the protocol", async (t) => {
    const offender = await enter(t, server, "a");
    offender.send("{]");
    assert.match(await offender.refused(), /not one of the signaling protocol's/);
  });
  await limit("relay_rate", "the rate of relayed bytes", async (t) => {
    const offender = await enter(t, server, "a");
    Array.from({ length: 200 }, () => offender.send(envelope("00000000", Buffer.alloc(8000))));
    assert.match(await offender.refused(), /more than 131072 bytes a second were sent through the relay/);
  });
  await limit("rooms", "the number of rooms", async (t) => {
    assert((await enter(t, server, "a")).id && (await enter(t, server, "b")).id);
    assert.match((await enter(t, server, "c")).refusal, /as many rooms as it allows \(3\)/);
  });
  await limit("room_size", "a room's size", async (t) => {
    const refusals = (await several(t, 2, "test")).concat(await enter(t, server, "TEST")).map((socket) => socket.refusal);
    assert.deepEqual(refusals, [undefined, undefined, "the room is full (4 players and spectators)"]);
  });
  await limit("address", "connections from one address, whatever it claims to forward", async (t) => {
    await several(t, 4, "a");
    assert.match((await enter(t, server, "b", { headers: { "X-Forwarded-For": "198.51.100.1" } })).refusal, /too many connections/);
  });
  await limit("address", "connections from one address behind a proxy", async (t) => {
    const from = (chain) => ({ localAddress: "127.0.0.1", headers: { "X-Forwarded-For": chain } });
    await several(t, 4, "a", from("198.51.100.1"));
    await several(t, 2, "b", from("198.51.100.1, 192.0.2.9"));
    assert.match((await enter(t, server, "b", from("203.0.113.5, 198.51.100.1"))).refusal, /too many connections/);
    assert((await enter(t, server, "b", from("198.51.100.2"))).id);
  });
  await t.test("plain HTTP connections from one address", async (t) => {
    const open = () => connect({ port: server.address.split(":")[1], host: HOST }).setEncoding("utf8");
    const sockets = Array.from({ length: 6 * 8 + 1 }, open);
    const closeAll = () => sockets.forEach((socket) => socket.destroy());
    t.after(closeAll);
    let answer;
    sockets.forEach((socket) => socket.on("data", (text) => (answer ??= text)));
    assert.match(await until(() => answer, "a refusal"), /^HTTP\/1.1 429 .*your address \(the limit is 48\)/s);
    await assertAgreement(peers, { ticks: 30 });
    closeAll();
    await until(() => metric(server, "connections").catch(() => 0), "the address is served again");
  });
  await limit("idle", "idle time, before and after the upgrade", async (t) => {
    const mute = connect(server.address.split(":")[1], HOST).resume();
    assert.match(await (await enter(t, server, "a")).refused(), /silent for 5 s/);
    await until(() => mute.destroyed, "a connection that never spoke is closed");
  });
  await limit("backlog", "a reader that does not read", async (t) => {
    const [reader, ...writers] = await several(t, 4, "a");
    reader.pause();
    writers.forEach((writer) => Array.from({ length: 400 }, () => writer.signal(reader.id, "x".repeat(16_000))));
    await until(() => writers.every((writer) => writer.heard.some(({ PeerLeft }) => PeerLeft === reader.id)), "the reader is dropped");
  });
});

test("those who enter in the same instant all meet, and nobody can signal into another room", async (t) => {
  const server = await startServer(t);
  const sockets = await Promise.all(Array.from({ length: 8 }, () => enter(t, server, "den")));
  const knows = (one, other) => one.heard.some(({ NewPeer }) => NewPeer === other.id);
  await until(() => sockets.every((a) => sockets.every((b) => a === b || knows(a, b) !== knows(b, a))), "one of each pair is told of the other");

  const outsider = await enter(t, server, "other");
  outsider.signal(sockets[0].id, "from outside");
  await until(() => metric(server, "signals_total"), "the outsider's signal is handled");
  sockets[1].signal(sockets[0].id, "from inside");
  assert.equal((await until(() => sockets[0].heard.find(({ Signal }) => Signal), "a signal")).Signal.data, "from inside");
});

test("the relay passes an envelope on as from its sender, within its room only", async (t) => {
  const server = await startServer(t);
  const [sender, receiver, outsider] = [await enter(t, server, "den"), await enter(t, server, "den"), await enter(t, server, "other")];
  outsider.send(envelope(receiver.id, "from outside"));
  await until(() => metric(server, "relay_frames_total"), "the outsider's envelope is handled");
  sender.send(envelope(receiver.id, "from inside"));
  await until(() => receiver.relayed.length, "an envelope");
  assert.deepEqual(receiver.relayed, [envelope(sender.id, "from inside")]);
  sender.send(envelope(receiver.id, "cut short").subarray(0, 8));
  assert.match(await sender.refused(), /not one of the signaling protocol's/);
});

test("a slow reader gets every message and the newest heartbeat, and is not disconnected", async (t) => {
  const server = await startServer(t, ["--max-relay-rate", 10_000_000]);
  const [sender, reader] = [await enter(t, server, "den"), await enter(t, server, "den")];
  reader.pause();
  const heartbeat = (number) => envelope(reader.id, `${number}`.padEnd(1000), { isUnreliable: true });
  for (let number = 1; number <= 10_000; number++) {
    sender.send(number % 1000 ? heartbeat(number) : envelope(reader.id, "message"));
  }
  await until(async () => (await metric(server, "relay_frames_total")) === 10_000, "all are taken");
  reader.resume();
  const contents = () => reader.relayed.map((frame) => frame.subarray(6).toString().trim());
  await until(() => contents().filter((text) => text === "message").length === 10, "every message");
  assert(contents().includes("9999") && reader.relayed.length < 5000 && !reader.refusal, `${reader.relayed.length} came`);
});

test("a relay that is nearly full turns newcomers away, says why, and carries on for those who are on it", async (t) => {
  const server = await startServer(t, ["--max-relay-total", 10_000]);
  const [first, second] = [await enter(t, server, "den"), await enter(t, server, "den")];
  // Nine tenths of the total, which leaves the total's own burst untouched.
  const timer = setInterval(() => first.send(envelope(second.id, Buffer.alloc(894))), 100);
  t.after(() => clearInterval(timer));
  await until(() => second.relayed.length >= 25, "the first is relayed");
  second.send(envelope(first.id, "refused"));
  assert.match((await until(() => second.heard.find(({ RelayRefused }) => RelayRefused), "a refusal")).RelayRefused, /relay is full/);
  await until(() => second.relayed.length >= 35, "the first is still relayed");
  assert.deepEqual([first.relayed, await metric(server, 'refusals_total{limit="relay_total"}')], [[], 1]);
});

test("with --no-relay it says so, and relays nothing", async (t) => {
  const server = await startServer(t, ["--no-relay"]);
  const socket = await enter(t, server, "den");
  socket.send(envelope(socket.id, "hello"));
  await until(() => socket.heard.find(({ RelayRefused }) => /turned off/.test(RelayRefused)), "a refusal");
  assert.deepEqual([socket.relayed, (await server.get("/api/ice")).relay], [[], false]);
});

test("a later peer's listing does not replace the coordinator's, until that one has gone", async (t) => {
  const server = await startServer(t);
  const [coordinator, other] = [await enter(t, server, "den"), await enter(t, server, "den")];
  async function list(socket, map) {
    const heard = socket.heard.length;
    socket.send(JSON.stringify({ Listing: { map, seats: 16 } }));
    socket.signal(socket.id, "echo");
    await until(() => socket.heard.slice(heard).some(({ Signal }) => Signal), "the listing is handled");
    return (await server.get("/api/rooms"))[0].map;
  }
  assert.deepEqual([await list(other, "early"), await list(coordinator, "real"), await list(other, "false")], ["early", "real", "real"]);
  coordinator.close();
  await until(() => other.heard.some(({ PeerLeft }) => PeerLeft), "the coordinator has gone");
  await until(async () => (await server.get("/api/rooms"))[0].seats === 0, "its listing lapses");
  assert.equal(await list(other, "next"), "next");
});

test("with no address given, it serves and answers STUN on both IPv4 and IPv6", async (t) => {
  await start(t, [SERVER]).says(/listening/);
  for (const [kind, address, host] of [["udp4", HOST, HOST], ["udp6", "::1", "[::1]"]]) {
    const { iceServers } = await (await fetch(`http://${host}:3536/api/ice`, { headers: { connection: "close" } })).json();
    assert.deepEqual(iceServers[0].urls, [`stun:${host}:3536`]);
    const socket = createSocket(kind);
    t.after(() => socket.close());
    socket.send(Buffer.from(`000100002112a442${"07".repeat(12)}`, "hex"), 3536, address);
    const [answer] = await once(socket, "message");
    assert.equal(answer[25], kind === "udp4" ? 1 : 2, "the family of the address in the answer");
  }
});

test("a private room is in no list or log, and a listing stays text", async (t) => {
  const server = await startServer(t);
  const [open, secret] = [await enter(t, server, "%20Den"), await enter(t, server, "7KQ2MZ9X")];
  for (const socket of [secret, open]) {
    socket.send(JSON.stringify({ Listing: { map: '<b>"\n\u001b[2J</b>', players: 1, seats: 16 } }));
  }
  const rooms = await until(async () => (await server.get("/api/rooms")).filter((room) => room.players).length && server.get("/api/rooms"), "a listing");
  assert.deepEqual(rooms.map(({ name, map }) => [name, map]), [["den", '<b>"[2J</b>']]);
  await server.says(/room="\(private\)"/);
  assert.doesNotMatch(server.log, /7kq2mz9x/i);
});

test("whoever knows a hall's name is told how many are in it, and nobody is told that of any other room", async (t) => {
  const server = await startServer(t);
  const hall = "7KQ2MZ9X".repeat(4);
  assert.deepEqual(await server.get(`/room/${hall}`), { connections: 0 });
  for (const room of [hall, hall, "7KQ2MZ9X", "den"]) {
    await enter(t, server, room);
  }
  assert.deepEqual(await server.get(`/room/${hall}`), { connections: 2 });
  for (const room of ["7KQ2MZ9X", "den"]) {
    assert.equal((await fetch(`${server.url}/room/${room}`)).status, 400);
  }
  assert.deepEqual((await server.get("/api/rooms")).map(({ name }) => name), ["den"]);
  assert.doesNotMatch(server.log, /7kq2mz9x/i);
});

test("TURN credentials are short-lived and signed, and the secret is not in them", async (t) => {
  const path = join(folder(), "secret");
  writeFileSync(path, "\ufeffopen sesame\r\n");
  const server = await startServer(t, ["--turn-url", "turn:turn.example:3478", "--turn-secret-file", path], { listen: `${HOST}:3536` });
  const ice = await server.get("/api/ice");
  const [stun, { urls, username, credential }] = ice.iceServers;
  assert.deepEqual([stun.urls, urls], [[`stun:${server.address}`], ["turn:turn.example:3478"]]);
  assert.equal(credential, createHmac("sha1", "open sesame").update(username).digest("base64"));
  assert(Math.abs(Number(username.split(":")[0]) - Date.now() / 1000 - 3600) < 60 && !JSON.stringify(ice).includes("sesame"));
});

test("an address is one TURN user, however often it asks", async (t) => {
  const path = join(folder(), "secret");
  writeFileSync(path, "open sesame");
  const server = await startServer(t, ["--turn-url", "turn:turn.example:3478", "--turn-secret-file", path], { listen: "127.0.0.1:0" });
  async function user(address) {
    const response = await fetch(`${server.url}/api/ice`, { headers: { connection: "close", "x-forwarded-for": address } });
    return (await response.json()).iceServers[1].username.split(":")[1];
  }
  const [first, again, other] = await Promise.all(["198.51.100.1", "198.51.100.1", "198.51.100.2"].map(user));
  assert(first === again && first !== other && !first.includes("198"), [first, again, other].join());
});

test("STUN answers from the address that was asked", async (t) => {
  for (const [listen, port] of [["0.0.0.0", 3540], ["[::]", 3541]]) {
    await startServer(t, ["--stun-listen", `${listen}:${port}`]);
    const socket = createSocket("udp4");
    t.after(() => socket.close());
    for (const address of ["127.0.0.2", HOST]) {
      socket.send(Buffer.from(`000100002112a442${"07".repeat(12)}`, "hex"), port, address);
      const [, sender] = await once(socket, "message");
      assert.equal(sender.address, address);
    }
  }
});

test("it serves on when its log cannot be written", async (t) => {
  const server = { address: `${HOST}:3542` };
  start(t, ["sh", "-c", `exec "$0" --listen ${server.address} 2>/dev/full`, SERVER]);
  await until(() => fetch(`http://${server.address}/healthz`, { headers: { connection: "close" } }).catch(() => false), "it answers");
  assert((await enter(t, server, "den")).id);
});

test("it raises its limit of open files, and at the real one it refuses clearly and recovers", async (t) => {
  const command = ["sh", "-c", 'ulimit -Sn 32; ulimit -Hn 96; exec "$0" "$@"', SERVER];
  const server = await startServer(t, ["--max-room-size", 200, "--max-per-address", 200], { command });
  const [host, port] = server.address.split(":");
  for (let count = 0; count < 60; count++) {
    assert((await enter(t, server, "den")).id);
  }
  let answers = "";
  const idlers = Array.from({ length: 40 }, () => connect(port, host).on("data", (text) => (answers += text)).on("error", () => {}));
  await until(() => /503 [^]*as many connections as its system allows/.test(answers), "a refusal");
  idlers.forEach((idler) => idler.destroy());
  await until(() => fetch(`${server.url}/healthz`, { headers: { connection: "close" } }).then(({ ok }) => ok, () => false), "it answers again");
});

test("asked for any port, it starts although the only one free for TCP is taken for UDP", async (t) => {
  const host = await namespace(t);
  host.shell("echo 40000 40001 > /proc/sys/net/ipv4/ip_local_port_range");
  await startServer(t, ["--stun-listen", "127.0.0.1:40000"], { host, listen: "127.0.0.1:40001" });
  assert.equal((await startServer(t, [], { host, listen: "127.0.0.1:0" })).address, "127.0.0.1:40000");
});

test("the page is never cached, and the build that it names is compressed and cached for good", async (t) => {
  const server = await startServer(t);
  const page = await fetch(`${server.url}/?room=den`);
  const [build] = (await page.text()).match(/build-[0-9a-f]{16}/);
  const wasm = await fetch(`${server.url}/${build}/riposte_bg.wasm`);
  const gone = await fetch(`${server.url}/build-0/riposte_bg.wasm`);
  assert.deepEqual([page, wasm, gone].map(({ headers }) => headers.get("cache-control")), ["no-store", "public, max-age=31536000, immutable", "no-store"]);
  assert.deepEqual([wasm.headers.get("content-encoding"), wasm.headers.get("content-type"), gone.status], ["gzip", "application/wasm", 404]);
  assert(WebAssembly.validate(await wasm.arrayBuffer()));
  assert.equal(await (await fetch(`${server.url}/healthz`)).text(), "ok\n");
});

test("SIGTERM closes every connection politely and ends with success", async (t) => {
  const server = await startServer(t);
  const closed = once(await enter(t, server, "den"), "close");
  assert.deepEqual([await server.stop("SIGTERM"), (await closed)[0]], [0, 1001]);
});
