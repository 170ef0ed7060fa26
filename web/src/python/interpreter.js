// Python's WebAssembly, compiled. An unpacked copy is kept for the service worker to hand back,
// because a browser saves its machine code only for a file that came that way.

import { addressOf, download } from "./download.js";

const CACHE = `spades-unpacked:${new URL("..", import.meta.url).pathname}`;
const address = addressOf(RUNTIME.wasm).replace(/\.pack$/, "");

/** @type {ArrayBuffer | null} */
let unkept = null;

async function compileKept() {
  if (!(await caches.match(address, { cacheName: CACHE }))) throw new Error("none is kept");
  return WebAssembly.compileStreaming(fetch(address));
}

/** @param {(bytes: number) => void} onBytes */
export function compileInterpreter(onBytes) {
  return compileKept().catch(async () => {
    unkept = await download(RUNTIME.wasm, onBytes);
    return WebAssembly.compile(unkept);
  });
}

/** It replaces any older or damaged copy. */
export async function keepInterpreter() {
  const content = unkept;
  unkept = null;
  if (!content) return;
  await caches.delete(CACHE);
  const headers = { "Content-Type": "application/wasm" };
  await (await caches.open(CACHE)).put(address, new Response(content, { headers }));
}
