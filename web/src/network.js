// Works around the ways in which the matchbox library mishandles the browser's WebRTC, and makes HTTP requests for the
// game.

import { attempt } from "./optional.js";

/** matchbox sends no offer until gathering ends, and an unreachable STUN server makes that take 40 s. */
const GATHERING_MS = 2000;
const ROUTE_CHECK_MS = 2000;
const FETCH_MS = 5000;
/** Chromium allows a page 500 connections, and matchbox never frees closed ones. Past this limit, the game uses the relay. */
const MAX_CONNECTIONS = 450;

/** @type {RTCPeerConnection[]} */
const connections = [];
let connectionsMade = 0;

/** @param {typeof RTCPeerConnection} Native */
function withWorkarounds(Native) {
  return class extends Native {
    /** @type {boolean | undefined} */
    isRelayed;
    #hasWaited = false;

    /** @param {RTCConfiguration} [configuration] */
    constructor(configuration) {
      super(configuration);
      connections.push(this);
      connectionsMade += 1;
      setTimeout(() => {
        this.#hasWaited = true;
        // Once the game has closed the connection, matchbox's listener has been freed and must not be called.
        if (this.signalingState !== "closed") {
          this.dispatchEvent(new Event("icegatheringstatechange"));
        }
      }, GATHERING_MS);
      const timer = setInterval(() => (this.signalingState === "closed" ? clearInterval(timer) : this.#checkRoute()), ROUTE_CHECK_MS);
      Object.defineProperty(this, "iceGatheringState", {
        get: () => (this.#hasWaited ? "complete" : Reflect.get(Native.prototype, "iceGatheringState", this)),
      });
    }

    async #checkRoute() {
      const stats = await this.getStats().catch(() => undefined);
      stats?.forEach((pair) => {
        if (pair.type === "candidate-pair" && pair.nominated && pair.state === "succeeded") {
          this.isRelayed = [pair.localCandidateId, pair.remoteCandidateId].some((id) => stats.get(id)?.candidateType === "relay");
        }
      });
    }

    /**
     * Skips a candidate that the browser refuses, since matchbox would panic on the rejection.
     * @param {RTCIceCandidateInit | null} [candidate]
     */
    addIceCandidate(candidate) {
      return super.addIceCandidate(candidate).catch(console.warn);
    }

    /**
     * Never settles for a description that the browser refuses, so the game times out where matchbox would panic.
     * @param {RTCSessionDescriptionInit} description
     * @returns {Promise<void>}
     */
    setRemoteDescription(description) {
      return super.setRemoteDescription(description).catch(() => new Promise(() => {}));
    }
  };
}

const NativeConnection = attempt(() => window.RTCPeerConnection);
/** Whether the browser lets a connection be made. matchbox panics if the class exists but its constructor throws. @type {boolean | undefined} */
let isAllowed;

if (NativeConnection) {
  attempt(() => (window.RTCPeerConnection = withWorkarounds(NativeConnection)));
}

function tryConnection() {
  const connection = NativeConnection && new NativeConnection();
  connection?.close();
  return Boolean(connection);
}

export function canLink() {
  isAllowed ??= attempt(tryConnection) ?? false;
  return isAllowed && connectionsMade < MAX_CONNECTIONS;
}

export function isOffline() {
  return !navigator.onLine;
}

let networkChanges = 0;
addEventListener("online", () => (networkChanges += 1));
attempt(() => Reflect.get(navigator, "connection")?.addEventListener("change", () => (networkChanges += 1)));

export function countNetworkChanges() {
  return networkChanges;
}

/** The connections that have been made since the last call. */
export function takeNewConnections() {
  return connections.splice(0);
}

/**
 * A request that nothing answers has no `status`. A browser never says why, but it always blocks plain HTTP from a secure page.
 * @param {string} url
 * @returns {Promise<{status: number, url: string, body: string} | {isMixedContent: boolean}>}
 */
export async function fetchText(url) {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout?.(FETCH_MS) });
    return { status: response.status, url: response.url, body: await response.text() };
  } catch {
    return { isMixedContent: location.protocol === "https:" && url.startsWith("http:") };
  }
}
