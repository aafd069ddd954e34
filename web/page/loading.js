// Fetches and unpacks the game, which the browser compiles as it comes.

const FIRST_BYTE_OF_GZIP = 0x1f;

/** @param {(share: number) => void} report */
export async function fetchGame(report) {
  const answer = await fetch("kado.wasm.gz");
  if (!answer.ok || !answer.body) throw new Error(`kado.wasm.gz: HTTP ${String(answer.status)}`);
  // Some hosts, such as itch.io, have the browser unpack a `.gz`.
  const [start, whole] = answer.body.tee();
  const reader = start.getReader();
  const isPacked = (await reader.read()).value?.[0] === FIRST_BYTE_OF_GZIP;
  void reader.cancel();

  const bytes = Number(document.documentElement.dataset.bytes);
  let done = 0;
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(part, onward) {
      report((done += part.length) / bytes);
      onward.enqueue(part);
    },
  });
  const unpacked = isPacked ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
  return new Response(unpacked.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}
