// Runs the real programs for a test, and ends them with it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Trace, until } from "./trace.js";

assert(process.env.RIPOSTE_NETNS, "WebRTC speaks on every interface: run this under tests/netns");

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"));
export const GAME = join(TARGET, "checked/riposte");
export const SERVER = join(TARGET, "checked/riposte-signaling");
export const SITE = join(TARGET, "site");
/** The addresses that tests/netns gives this host. The game takes the first for a private one, and the second for a public one. */
export const [HOST, PUBLIC] = ["172.16.0.1", "192.0.2.1"];

const scratch = mkdtempSync(join(tmpdir(), "riposte-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

/** The committed checksums for the rules that `results` say they were played under. */
export function golden(results) {
  return readFileSync(join(ROOT, `tests/golden/rules-${results[0].rules}.jsonl`), "utf8").trim().split("\n").map(JSON.parse);
}

export function folder() {
  return mkdtempSync(join(scratch, "f"));
}

class Program extends Trace {
  constructor(t, command, { env, cwd, host } = {}) {
    super();
    this.home = env?.RIPOSTE_HOME ?? folder();
    const [file, ...flags] = [...(host?.enter ?? []), ...command].map(String);
    this.child = spawn(file, flags, { cwd, env: { ...process.env, RIPOSTE_HOME: this.home, ...env }, detached: true });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      createInterface(stream).on("line", (line) => this.take(line));
    }
    /** Resolves to the program's exit code, or to the signal that ended it. */
    this.ended = once(this.child, "close").then(([code, signal]) => (this.ending = code ?? signal));
    t.after(() => this.stop("SIGKILL"));
  }

  /** Sends a signal to the program and to every process that it has started. */
  signal(name) {
    try {
      if (this.ending === undefined) {
        process.kill(-this.child.pid, name);
      }
    } catch (error) {
      assert.equal(error.code, "ESRCH");
    }
  }

  stop(signal = "SIGTERM") {
    this.signal(signal);
    return this.ended;
  }
}

export function start(t, command, options) {
  return new Program(t, command, options);
}

/** Runs a program to a successful end. */
export async function succeed(t, command, options) {
  const program = start(t, command, options);
  assert.equal(await program.ended, 0, program.log);
  return program;
}

/** Runs a program that must fail, and without a panic. Returns its log. */
export async function fail(t, command, options) {
  const program = start(t, command, options);
  assert([1, 2].includes(await program.ended), `it ended with ${program.ending}: ${program.log}`);
  assert.doesNotMatch(program.log, /panicked/);
  return program.log;
}

/** Returns the path of a script that runs `commands` in a new mount namespace, and then the game. */
export function behindMounts(commands) {
  const path = join(folder(), "game");
  writeFileSync(path, `#!/bin/sh\nexec unshare --mount sh -ec '${commands}; exec "$0" "$@"' ${GAME} "$@"`, { mode: 0o755 });
  return path;
}

/** Returns `host` with an /etc/hosts of its own, which has these lines. */
export function withNames(lines, host = { enter: [] }) {
  const path = join(folder(), "hosts");
  writeFileSync(path, ["127.0.0.1 localhost", ...lines, ""].join("\n"));
  return { ...host, enter: [...host.enter, "unshare", "--mount", "sh", "-ec", `mount --bind ${path} /etc/hosts; exec "$@"`, "sh"] };
}

/** Makes a certificate that signs itself, and so is its own root. `names` are as openssl takes them, such as `DNS:a,IP:1.2.3.4`. */
export async function makeCertificate(t, names) {
  const [certificate, key] = ["certificate.pem", "key.pem"].map((name) => join(folder(), name));
  const extensions = [`subjectAltName=${names}`, "basicConstraints=critical,CA:FALSE"].flatMap((extension) => ["-addext", extension]);
  await succeed(t, ["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=test", ...extensions, "-keyout", key, "-out", certificate]);
  return { certificate, key };
}

/** Unpacks the desktop's archive or the server's, and returns its folder. */
export async function unpack(t, kind) {
  const [place, archives] = [folder(), join(TARGET, "dist")];
  await succeed(t, ["tar", "-xzf", join(archives, readdirSync(archives).find((name) => name.startsWith(`riposte-${kind}`))), "-C", place]);
  return join(place, readdirSync(place)[0]);
}

export async function startServer(t, flags = [], { listen = `${HOST}:0`, command = [SERVER, "--web", SITE], ...options } = {}) {
  const server = start(t, [...command, "--listen", listen, ...flags], options);
  [, server.url, server.address] = await server.says(/listening on (https?:\/\/(\S+))/);
  server.port = Number(server.address.split(":").at(-1));
  server.get = async (path) => (await fetch(server.url + path, { headers: { connection: "close" } })).json();
  return server;
}

/** One of the examples in deploy/, with each key of `changes` replaced by its value. */
export function example(name, changes) {
  const path = join(folder(), name);
  writeFileSync(path, Object.entries(changes).reduce((text, change) => text.replaceAll(...change), readFileSync(join(ROOT, "deploy", name), "utf8")));
  return path;
}

/** The example Caddyfile, with a certificate of its own making, in front of `upstream`. A peer needs `env` to trust it. */
export async function startCaddy(t, port, upstream) {
  const home = folder();
  const site = `{\nadmin off\nskip_install_trust\ndefault_sni ${HOST}\n}\n${HOST}:${port} {\ntls internal`;
  const config = example("Caddyfile", { "play.example.org {": site, "127.0.0.1:3536": upstream });
  const caddy = start(t, ["caddy", "run", "--adapter", "caddyfile", "--config", config], { env: { HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home } });
  const authority = join(home, "caddy/pki/authorities/local/root.crt");
  await caddy.waitFor(() => caddy.results.some(({ msg }) => /certificate obtained/.test(msg)) && existsSync(authority), "Caddy has a certificate");
  return { url: `https://${HOST}:${port}/riposte`, authority, env: { SSL_CERT_FILE: authority } };
}

export function startPeer(t, server, flags = [], { room = "test", game = GAME, seconds = 300, ...options } = {}) {
  return start(t, [game, "peer", "--server", server.url, "--room", room, "--seconds", seconds, ...flags], options);
}

/** Starts a match of peers who join one after another, so that the first coordinates. `flags` has a list for each peer. */
export async function startMatch(t, server, flags) {
  const peers = [];
  for (const own of flags) {
    peers.push(startPeer(t, server, ["--start-at", flags.length, ...own]));
    const isSeated = async () => (await server.get("/api/rooms")).some((room) => room.name === "test" && room.players === peers.length);
    await until(isSeated, `peer ${peers.length} is seated`);
  }
  await Promise.all(peers.map((peer) => peer.playsWith(flags.length)));
  return peers;
}
