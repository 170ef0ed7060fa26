// The runtime's files ship gzipped, whatever the host does. Gzip's checksum also exposes damage.

/** @param {Shipped} file */
export const addressOf = (file) => new URL(file.path, import.meta.url).href;

/**
 * A cache may be what spoilt it, so a file that fails is fetched once more, past every cache.
 * @param {Shipped} file
 * @param {(bytes: number) => void} onBytes
 */
export function download(file, onBytes) {
  return unpacked(file, onBytes, "default").catch(async () => {
    const names = await Promise.resolve()
      .then(() => caches.keys())
      .catch(() => []);
    for (const name of names) await (await caches.open(name)).delete(addressOf(file));
    return unpacked(file, onBytes, "reload");
  });
}

/**
 * @param {Shipped} file
 * @param {(bytes: number) => void} onBytes
 * @param {RequestCache} cache
 */
async function unpacked(file, onBytes, cache) {
  const cutOff = new Error(`${file.name} didn’t download: no connection.`);
  const response = await fetch(addressOf(file), { cache }).catch(() => Promise.reject(cutOff));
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
    throw isCutOff ? cutOff : new Error(`${file.name} arrived damaged.`);
  }
}
