// The runtime's files ship gzipped, whatever the host does. Gzip's checksum also exposes damage.

/** @param {Shipped} file */
const addressOf = (file) => new URL(file.path, import.meta.url).href;

/** @param {Shipped} file So that the next try gets a fresh copy. */
async function forget(file) {
  for (const name of (await globalThis.caches?.keys()) ?? []) {
    await (await caches.open(name)).delete(addressOf(file));
  }
  await fetch(addressOf(file), { cache: "reload" });
}

/**
 * @param {Shipped} file
 * @param {(bytes: number) => void} onBytes
 * @returns {Promise<ArrayBuffer>} Unpacked as it arrives.
 */
export async function download(file, onBytes) {
  const cutOff = new Error(`${file.name} didn’t download: no connection.`);
  const response = await fetch(addressOf(file)).catch(() => Promise.reject(cutOff));
  if (!response.ok || !response.body) {
    throw new Error(`${file.name} didn’t download: the server answered ${response.status}.`);
  }
  const reader = response.body.getReader();
  let isCutOff = false;
  const counted = new ReadableStream({
    async pull(stream) {
      const { done, value } = await reader.read().catch((error) => {
        isCutOff = true;
        throw error;
      });
      if (done) return stream.close();
      onBytes(value.length);
      stream.enqueue(value);
    },
  });
  try {
    return await new Response(counted.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  } catch {
    if (isCutOff) throw cutOff;
    await forget(file).catch(() => {});
    throw new Error(`${file.name} arrived damaged.`);
  }
}
