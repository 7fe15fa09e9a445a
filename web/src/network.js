// WebRTC as matchbox needs it to behave, and HTTP.

import { attempt } from "./optional.js";

/** matchbox sends no offer until gathering ends, and an unreachable STUN server makes that take 40 s. */
const GATHERING_MS = 2000;
const ROUTE_CHECK_MS = 2000;
const FETCH_MS = 5000;
/** Chromium refuses a page its 501st, and matchbox keeps closed ones from being freed. Past this, the relay does. */
const MAX_CONNECTIONS = 450;

/** @type {RTCPeerConnection[]} */
const connections = [];
let connectionsMade = 0;

/** @param {typeof RTCPeerConnection} Native */
function tame(Native) {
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
        // Once the game has closed it, matchbox's listener has been freed.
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
     * matchbox panics when the browser refuses what a peer sent. Here a bad candidate is skipped.
     * @param {RTCIceCandidateInit | null} [candidate]
     */
    addIceCandidate(candidate) {
      return super.addIceCandidate(candidate).catch(console.warn);
    }

    /**
     * And a bad description leaves the handshake waiting, until the game gives up on it.
     * @param {RTCSessionDescriptionInit} description
     * @returns {Promise<void>}
     */
    setRemoteDescription(description) {
      return super.setRemoteDescription(description).catch(() => new Promise(() => {}));
    }
  };
}

const NativeConnection = attempt(() => window.RTCPeerConnection);
/** Whether one can be made. matchbox panics where it is there but refuses. @type {boolean | undefined} */
let isAllowed;

if (NativeConnection) {
  attempt(() => (window.RTCPeerConnection = tame(NativeConnection)));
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

/** The connections that have been made since the last call. */
export function takeNewConnections() {
  return connections.splice(0);
}

/**
 * @param {string} url
 * @returns {Promise<string>} Rejects with a sentence.
 */
export async function fetchText(url) {
  const response = await fetch(url, { signal: AbortSignal.timeout?.(FETCH_MS) }).catch(() => Promise.reject("it did not answer"));
  return response.ok ? response.text() : Promise.reject(`it answered HTTP ${response.status}`);
}
