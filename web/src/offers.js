// What a player hands the game unasked: a file or a link that is dropped on the page, pasted, or in its address.

/** More than a map or its link can be, so that the game can tell one that is too large. */
const MAX_BYTES = 100_000;

/** @type {Uint8Array[]} */
const offered = [];

export function takeOffered() {
  return offered.shift();
}

/** @param {string} text */
function offerText(text) {
  offered.push(new TextEncoder().encode(text.slice(0, MAX_BYTES)));
}

/** @param {DataTransfer | null} data */
export async function offer(data) {
  const files = [...(data?.files ?? [])];
  const text = data?.getData("text");
  if (files.length === 0 && text && /#map|%23map|grid\s*=/i.test(text)) {
    offerText(text);
  }
  for (const file of files) {
    // A folder cannot be read, and comes to the game as an empty file.
    offered.push(new Uint8Array(await file.slice(0, MAX_BYTES).arrayBuffer().catch(() => new ArrayBuffer(0))));
  }
}

/** A link that is cut inside `#map=` counts too, so that the game can say so. */
function offerAddress() {
  if (/^#(m|ma|map)$|^#map(=|%)/i.test(location.hash)) {
    offerText(location.hash);
  }
}

window.addEventListener(
  "drop",
  (event) => {
    // miniquad's listener would read all of a file, however large.
    event.stopImmediatePropagation();
    event.preventDefault();
    offer(event.dataTransfer);
  },
  true,
);
window.addEventListener("hashchange", offerAddress);
offerAddress();
