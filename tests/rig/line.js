// A slow line to a server, as a TCP proxy, since not every kernel has netem.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { HOST } from "./programs.js";

const SEGMENT_BYTES = 1448;
const HEADER_BYTES = 52;
/** How much TCP sends in its first round trip. The amount doubles in each later one. */
const FIRST_WINDOW_BYTES = 10 * SEGMENT_BYTES;

/** Starts the proxy, and returns its address. All connections share one rate, and each has a handshake and a slow start. */
export async function startLine(t, server, { bitsPerSecond, roundTripMs }) {
  const freeAtMs = { up: 0, down: 0 };
  function carry(from, to, way, opensAtMs) {
    let [sent, firstAtMs, arrived] = [0, undefined, Promise.resolve()];
    const deliver = (atMs, act) => (arrived = arrived.then(() => new Promise((resolve) => setTimeout(resolve, atMs - performance.now()))).then(act));
    from.on("data", (chunk) => {
      firstAtMs ??= Math.max(performance.now(), opensAtMs);
      for (let offset = 0; offset < chunk.length; offset += FIRST_WINDOW_BYTES) {
        const part = chunk.subarray(offset, offset + FIRST_WINDOW_BYTES);
        const allowedAtMs = firstAtMs + roundTripMs * Math.floor(Math.log2(sent / FIRST_WINDOW_BYTES + 1));
        const bits = 8 * (part.length + HEADER_BYTES * Math.ceil(part.length / SEGMENT_BYTES));
        freeAtMs[way] = Math.max(freeAtMs[way], performance.now(), allowedAtMs) + (1000 * bits) / bitsPerSecond;
        sent += part.length;
        deliver(freeAtMs[way] + roundTripMs / 2, () => to.write(part));
      }
    });
    from.on("error", () => {}).on("close", () => deliver(0, () => to.end()));
  }
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: HOST, port: server.port, noDelay: true }).unref();
    near.unref();
    carry(near, far, "up", performance.now() + roundTripMs);
    carry(far, near, "down", 0);
  });
  await once(proxy.listen(0, HOST), "listening");
  t.after(() => proxy.unref().close());
  return `http://${HOST}:${proxy.address().port}`;
}
