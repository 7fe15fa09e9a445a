// Files going in and out.

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Asks the player for a file. No more of it than `maxBytes` is read.
 * @param {number} maxBytes
 */
export async function pickFile(maxBytes) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  await new Promise((resolve) => Object.assign(input, { onchange: resolve, oncancel: resolve }).click());
  const bytes = await input.files?.[0]?.slice(0, maxBytes).arrayBuffer();
  return bytes && new Uint8Array(bytes);
}

/**
 * UTF-8, or UTF-16 as Windows writes it. Nothing if it is neither.
 * @param {Uint8Array} bytes
 */
export function decodeText(bytes) {
  try {
    return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
