// The server's own HTTPS, against pebble, and the ways to install it and to put a proxy in front of it.
import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { connect } from "node:tls";
import { openChromium, openTab } from "./rig/browser.js";
import { openHome } from "./rig/internet.js";
import { GAME, HOST, PUBLIC, SERVER, SITE, example, fail, folder, makeCertificate, start, startCaddy, startPeer, startServer, succeed, unpack, withNames } from "./rig/programs.js";
import { assertAgreement, until } from "./rig/trace.js";

const NAME = "play.example.org";
const named = (host) => withNames([`${PUBLIC} ${NAME}`], host);

function download(url, options) {
  return new Promise((resolve, reject) => get(url, options, async (answer) => resolve({ status: answer.statusCode, body: await text(answer) })).on("error", reject));
}

/** Starts an ACME authority whose certificates last `seconds`. A peer needs `env` to trust them. */
async function startPebble(t, seconds) {
  const { certificate, key } = await makeCertificate(t, "IP:127.0.0.1");
  const [config, root] = ["pebble.json", "root.pem"].map((name) => join(folder(), name));
  const settings = { listenAddress: "127.0.0.1:14000", managementListenAddress: "127.0.0.1:15000", certificate, privateKey: key, httpPort: 80, tlsPort: 443, certificateValidityPeriod: seconds };
  writeFileSync(config, JSON.stringify({ pebble: settings }));
  const pebble = start(t, ["pebble", "-config", config], { host: named(), env: { PEBBLE_VA_NOSLEEP: "1" } });
  const { body } = await until(() => download("https://127.0.0.1:15000/roots/0", { ca: readFileSync(certificate) }).catch(() => false), "pebble is up");
  writeFileSync(root, body);
  return Object.assign(pebble, { flags: ["--acme-directory", "https://127.0.0.1:14000/dir", "--acme-root", certificate], env: { SSL_CERT_FILE: root } });
}

function servedSerial() {
  return new Promise((resolve, reject) => {
    const socket = connect({ host: PUBLIC, port: 443, rejectUnauthorized: false }, () => {
      resolve(socket.getPeerCertificate().serialNumber);
      socket.end();
    }).on("error", reject);
  });
}

function curl(t, flags, options) {
  return succeed(t, ["curl", "--silent", "--insecure", "--output", "/dev/null", "--write-out", "%{http_code} %{redirect_url}\n", ...flags], options).then(({ log }) => log.trim());
}

test("with a name it serves a match, renews during it, restarts with no new order, and outlasts its authority", async (t) => {
  const [pebble, state, browser] = [await startPebble(t, 30), folder(), await openChromium(t, { host: named(), flags: ["--ignore-certificate-errors"] })];
  const serve = () => start(t, [SERVER, "--web", SITE, "--https", NAME, "--state-dir", state, ...pebble.flags]);
  const server = serve();
  await server.says(/got a certificate/);
  const first = await servedSerial();
  const peer = startPeer(t, { url: NAME }, ["--start-at", 1], { env: pebble.env, host: named() });
  await peer.playsWith(1);
  const tab = await openTab(browser, `http://${NAME}/?room=test`);
  await Promise.all([tab.playsWith(2), peer.playsWith(2), peer.relays(1)]);

  const [seen, serialInMatch] = [peer.checkpoints.length, await servedSerial()];
  await until(async () => (await servedSerial()) !== serialInMatch, "the certificate is renewed");
  const renewed = await servedSerial();
  await assertAgreement([peer, tab], { ticks: 60 });
  assert(renewed !== first && peer.checkpoints.slice(seen).every(({ players }) => players === 2));
  assert.equal(server.log.match(/joined/g).length, 2, "nobody had to connect again");

  const [authority] = readdirSync(state);
  assert.deepEqual([join(state, authority), join(state, authority, `${NAME}.pem`)].map((path) => statSync(path).mode & 0o777), [0o700, 0o600]);
  await Promise.all([server.stop(), pebble.stop()]);
  const restarted = serve();
  await restarted.says(/listening on/);
  assert.equal(await servedSerial(), renewed);
  assert.doesNotMatch(restarted.log, /certificate/);
  await restarted.says(/cannot get a certificate .*Connection refused.*present one is still served/);
  assert.equal(await servedSerial(), renewed);
});

test("the installed archive serves a bare address, keeps its metrics private, and is upgraded in place", async (t) => {
  const [pebble, archive, [opt, etc, bin]] = [await startPebble(t, 3600), await unpack(t, "server"), [folder(), folder(), folder()]];
  cpSync("/etc/passwd", join(etc, "passwd"));
  // No systemd runs here, so the test starts what the unit says.
  writeFileSync(join(bin, "systemctl"), `#!/bin/sh\necho "$@" >>${bin}/calls`, { mode: 0o755 });
  const machine = { enter: ["unshare", "--mount", "sh", "-ec", `mount --bind ${opt} /opt; mount --bind ${etc} /etc; mkdir -p /etc/systemd/system; PATH=${bin}:$PATH exec "$@"`, "sh"] };
  assert.match(await fail(t, [join(archive, "install"), "not a name"], { host: machine }), /error/);
  assert.deepEqual(readdirSync(opt), []);
  await succeed(t, [join(archive, "install"), PUBLIC, "--state-dir", folder(), ...pebble.flags], { host: machine });
  await succeed(t, [join(archive, "install")], { host: machine });
  assert.equal(readFileSync(join(bin, "calls"), "utf8").match(/^restart/gm).length, 2);

  const [, command] = readFileSync(join(etc, "systemd/system/riposte-signaling.service"), "utf8").match(/^ExecStart=(.*)/m);
  const server = start(t, ["sh", "-c", `export "$(cat /etc/riposte.conf)"; exec ${command}`], { host: machine });
  await server.says(/got a certificate for https:\/\/192.0.2.1$/m);
  const home = await openHome(t);
  assert.match(await fail(t, [GAME, "peer", "--server", PUBLIC, "--room", "test"], { host: home }), /certificate/);
  const peer = startPeer(t, { url: PUBLIC }, ["--start-at", 1], { env: pebble.env, host: home });
  await peer.playsWith(1);
  const tab = await openTab(await openChromium(t, { flags: ["--ignore-certificate-errors"] }), `https://${PUBLIC}/?room=test`);
  await tab.playsWith(2);
  await assertAgreement([peer, tab]);
  assert.equal(await curl(t, [`http://${PUBLIC}/?room=a`]), `308 https://${PUBLIC}/?room=a`);
  assert.deepEqual([await curl(t, [`https://${PUBLIC}/metrics`], { host: home }), await curl(t, ["https://127.0.0.1/metrics"])], ["404", "200"]);
});

test("a name that does not lead to the server is said to be the cause", async (t) => {
  const pebble = await startPebble(t, 3600);
  const server = start(t, [SERVER, "--https", NAME, "--listen", `${HOST}:443`, "--state-dir", folder(), ...pebble.flags]);
  await server.says(/could not reach this server under that name on TCP port 80 .*connection refused/);
});

test("the archive's server needs no other file of the system's, and listens on PORT", async (t) => {
  const server = start(t, ["chroot", await unpack(t, "server"), "/riposte-signaling"], { env: { PORT: "3601" } });
  await server.says(/listening on http:\/\/\[::\]:3601/);
  assert.equal(await (await fetch(`http://${HOST}:3601/healthz`)).text(), "ok\n");
});

async function startNginx(t, server, changes = {}) {
  const [home, { certificate, key }] = [folder(), await makeCertificate(t, `DNS:${NAME}`)];
  const live = `/etc/letsencrypt/live/${NAME}`;
  const site = example("nginx.conf", { [`${live}/fullchain.pem`]: certificate, [`${live}/privkey.pem`]: key, "127.0.0.1:3536": server.address, ...changes });
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${home};`).join(" ");
  writeFileSync(join(home, "nginx.conf"), `daemon off; master_process off; pid ${home}/pid; events {} http { access_log off; ${folders} include ${site}; }`);
  const nginx = start(t, ["nginx", "-e", "stderr", "-c", join(home, "nginx.conf")]);
  await until(() => servedSerial().catch(() => false), () => `nginx is up: ${nginx.log}`);
  return Object.assign(nginx, { env: { SSL_CERT_FILE: certificate } });
}

test("behind nginx, two homes link directly, and a missing header is named in the log", async (t) => {
  const server = await startServer(t, ["--stun-listen", "[::]:0"], { listen: "127.0.0.1:0" });
  const nginx = await startNginx(t, server);
  assert.equal(await curl(t, ["--resolve", `${NAME}:80:127.0.0.1`, `http://${NAME}/`]), `301 https://${NAME}/`);
  const peers = [startPeer(t, { url: NAME }, [], { env: nginx.env, host: named(await openHome(t)) }), startPeer(t, { url: NAME }, [], { env: nginx.env, host: named(await openHome(t)) })];
  await peers[0].playsWith(2);
  await peers[0].relays(0);
  assert.doesNotMatch(server.log, /WARN|origin=127/);

  await nginx.stop();
  const { env } = await startNginx(t, server, { proxy_set_header: "#", proxy_http_version: "#" });
  await fail(t, [GAME, "peer", "--server", NAME, "--room", "test"], { env, host: named() });
  await server.says(/drops the Upgrade/);
  await server.says(/no X-Forwarded-For/);
});

test("behind Caddy, every way of writing the address reaches the game", async (t) => {
  const server = await startServer(t);
  const { env } = await startCaddy(t, 443, server.address);
  for (const url of [HOST, `https://${HOST}/`, `http://${HOST}/riposte/`, `https://${HOST}/riposte/?room=test`]) {
    const check = await succeed(t, [GAME, "check", "--server", url], { env });
    assert.deepEqual([check.results[0].server, check.results[0].relay], [true, true], url);
  }
  assert.deepEqual(await Promise.all(["", "metrics", "riposte/metrics"].map((path) => curl(t, [`https://${HOST}/${path}`]))), ["200", "404", "404"]);
});
