// Follows a game by what it prints: a peer's lines, or the trace of a window or a page.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** How long a wait lasts before its test fails. This is long enough for two busy cores. */
const PATIENCE_MS = Number(process.env.RIPOSTE_PATIENCE_S ?? 90) * 1000;

/** Returns the first truthy value of `probe`. `what` may be a function, to be called on failure. */
export async function until(probe, what, patienceMs = PATIENCE_MS) {
  for (const end = Date.now() + patienceMs; Date.now() < end; await sleep(25)) {
    const value = await probe();
    if (value) {
      return value;
    }
  }
  assert.fail(`it never happened: ${typeof what === "function" ? what() : what}`);
}

function like(fields) {
  return (event) => Object.entries(fields).every(([key, value]) => event[key] === value);
}

export class Trace {
  /** Every JSON line. */
  results = [];
  checkpoints = [];
  events = [];
  /** The screen that each window last showed, by its title. */
  screens = new Map();
  /** Every other line. */
  log = "";
  /** The lines of `log`, each with the time when it came. */
  lines = [];

  take(line) {
    if (!line.startsWith("{")) {
      this.log += `${line}\n`;
      this.lines.push({ line, at: Date.now() });
      return;
    }
    const result = JSON.parse(line);
    if (result.screen) {
      this.screens.set(result.window, result);
      return;
    }
    this.results.push(result);
    (result.event ? this.events : result.tick ? this.checkpoints : []).push(result);
  }

  get latest() {
    return this.checkpoints.at(-1) ?? { tick: 0, players: 0, rollbacks: 0 };
  }

  waitFor(probe, what, patienceMs) {
    return until(probe, () => `${typeof what === "function" ? what() : what}\nlatest: ${JSON.stringify(this.latest)}\n${this.log.slice(-3000)}`, patienceMs);
  }

  /** Waits until a window shows a screen, and returns what it says of it. */
  shows(screen, window) {
    const shown = () => (window ? this.screens.get(window) : this.screen);
    return this.waitFor(() => shown()?.screen === screen && shown(), () => `the ${screen} screen, not ${shown()?.screen}`);
  }

  /** The only window's screen, as it last was. */
  get screen() {
    return this.screens.values().next().value ?? { widgets: {} };
  }

  /** Waits for the widget with this id to have a label like `pattern`. */
  reads(id, pattern) {
    return this.waitFor(() => pattern.test(this.screen.widgets[id]?.[3] ?? ""), () => `${id} reads ${pattern}, not ${this.screen.widgets[id]}`);
  }

  says(pattern) {
    return this.waitFor(() => this.log.match(pattern), `a line like ${pattern}`);
  }

  /** Waits for a new checkpoint with this many players seated. */
  playsWith(players) {
    const seen = this.checkpoints.length;
    return this.waitFor(() => this.checkpoints.length > seen && this.latest.players === players, `play with ${players} seated`);
  }

  /** Waits for a peer's new checkpoint with this many links on the relay. */
  relays(links) {
    const seen = this.checkpoints.length;
    return this.waitFor(() => this.checkpoints.length > seen && this.latest.relayed === links, `${links} links are relayed`);
  }

  playsFor(ticks) {
    const end = this.latest.tick + ticks;
    return this.waitFor(() => this.latest.tick >= end, `tick ${end}`);
  }

  /** Waits for a confirmed event, from now on, that has all of `fields`. */
  sees(fields) {
    const seen = this.events.length;
    return this.waitFor(() => this.events.slice(seen).find(like(fields)), `an event like ${JSON.stringify(fields)}`);
  }

  /** Waits for the event that `press` causes. A fighter whom a bot has hit may be stunned or dead, so the press is then repeated. */
  async causes(fields, press) {
    const seen = this.events.length;
    let retryAt;
    const attempt = async () => {
      await press();
      retryAt = this.latest.tick + 120;
    };
    await attempt();
    return this.waitFor(async () => {
      const found = this.events.slice(seen).find(like(fields));
      if (!found && this.latest.tick >= retryAt && this.events.some(like({ event: "Hit", victim: fields.actor }))) {
        await attempt();
      }
      return found;
    }, `an event like ${JSON.stringify(fields)}`);
  }
}

/** Lets the games play on for `ticks`, and checks that each has the first game's checksums from the tick `from` on. */
export async function assertAgreement(games, { ticks = 120, from = 0 } = {}) {
  const end = Math.max(...games.map((game) => game.latest.tick)) + ticks;
  await Promise.all(games.map((game) => game.waitFor(() => game.latest.tick >= end, `tick ${end}`)));
  const reference = new Map(games[0].checkpoints.map(({ tick, checksum }) => [tick, checksum]));
  for (const game of games.slice(1)) {
    const shared = game.checkpoints.filter(({ tick }) => tick >= from && reference.has(tick));
    assert(shared.length >= ticks / 10, `only ${shared.length} ticks in common`);
    assert.equal(shared.find(({ tick, checksum }) => reference.get(tick) !== checksum), undefined, game.log);
  }
}
