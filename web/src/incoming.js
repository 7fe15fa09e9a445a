// Queues the maps that a player gives the game: a file or link that is dropped on the page, pasted, or part of the
// page's URL.

import { isFragmentKnown } from "./history.js";

/** This limit is above the size of any valid map or link, so the game can still recognise one that is too large. */
const MAX_BYTES = 100_000;

/** @type {Uint8Array[]} */
const queue = [];

export function takeOffered() {
  return queue.shift();
}

/** @param {string} text */
function receiveText(text) {
  queue.push(new TextEncoder().encode(text.slice(0, MAX_BYTES)));
}

/** @param {DataTransfer | null} data */
export async function receiveTransfer(data) {
  const files = [...(data?.files ?? [])];
  const text = data?.getData("text");
  if (files.length === 0 && text && /#map|%23map|grid\s*=/i.test(text)) {
    receiveText(text);
  }
  for (const file of files) {
    // A folder cannot be read, and comes to the game as an empty file.
    queue.push(new Uint8Array(await file.slice(0, MAX_BYTES).arrayBuffer().catch(() => new ArrayBuffer(0))));
  }
}

/** A link that was cut off within `#map=` is queued too, so that the game can tell the player that it is incomplete. */
function receiveUrlFragment() {
  if (/^#(m|ma|map)$|^#map(=|%)/i.test(location.hash)) {
    receiveText(location.hash);
  }
}

window.addEventListener(
  "drop",
  (event) => {
    // miniquad's listener would read all of a file, however large.
    event.stopImmediatePropagation();
    event.preventDefault();
    receiveTransfer(event.dataTransfer);
  },
  true,
);
window.addEventListener("hashchange", () => isFragmentKnown || receiveUrlFragment());
receiveUrlFragment();
