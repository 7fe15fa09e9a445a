// Stands between peers and the real server, sees all that the server does, and tampers with what is relayed.
import { once } from "node:events";
import { createServer } from "node:http";
import { WebSocket, WebSocketServer } from "ws";
import { HOST } from "./programs.js";

const [HEADER_BYTES, COUNT_BYTES] = [6, 4];

/** A message for the relay. `to` is a peer's id. */
export function envelope(to, contents, { isUnreliable = false } = {}) {
  const size = Buffer.alloc(2);
  size.writeUInt16BE(contents.length | (isUnreliable ? 0x8000 : 0));
  return Buffer.concat([Buffer.from(to.slice(0, 8), "hex"), size, Buffer.from(contents)]);
}

export function envelopesIn(batch) {
  const found = [];
  for (let at = 0; at < batch.length; at += found.at(-1).length) {
    found.push(batch.subarray(at, at + HEADER_BYTES + (batch.readUInt16BE(at + 4) & 0x7fff)));
  }
  return found;
}

/** Starts a proxy that delivers each relayed frame three times: with one bit changed, as it was, and again. */
export async function startMeddler(t, server) {
  const meddler = { seen: [], ciphertexts: [] };
  const http = createServer(async ({ url }, response) => response.end(JSON.stringify(await server.get(url))));
  new WebSocketServer({ server: http }).on("connection", (peer, { url }) => {
    const upstream = new WebSocket(`ws://${server.address}${url}`).on("error", () => {});
    peer.on("error", () => {}).on("close", () => upstream.terminate());
    peer.on("message", (data, binary) => {
      meddler.seen.push(data);
      upstream.send(data, { binary });
    });
    upstream.on("message", (data, binary) => {
      if (!binary) {
        return peer.send(data, { binary });
      }
      for (const frame of envelopesIn(data)) {
        meddler.ciphertexts.push(frame.subarray(HEADER_BYTES + COUNT_BYTES));
        const altered = Buffer.from(frame);
        altered[HEADER_BYTES + (meddler.ciphertexts.length % (frame.length - HEADER_BYTES))] ^= 1;
        peer.send(Buffer.concat([altered, frame, frame]));
      }
    });
  });
  await once(http.listen(0, HOST), "listening");
  t.after(() => http.close().closeAllConnections());
  return Object.assign(meddler, { url: `http://${HOST}:${http.address().port}` });
}
