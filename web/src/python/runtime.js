// Pyodide's own files, and starting it from them.

import { download } from "./download.js";
import { compileInterpreter } from "./interpreter.js";

/** @param {Promise<ArrayBuffer>} source */
const importFrom = async (source) =>
  import(URL.createObjectURL(new Blob([await source], { type: "text/javascript" })));

/**
 * Pyodide fetches its files itself, and hangs if one fails or has the wrong type. Answering from
 * memory rules that out, along with its fallbacks to other hosts.
 * @template T
 * @param {WebAssembly.Module} module
 * @param {ArrayBuffer} library
 * @param {() => Promise<T>} load
 */
async function servedFromMemory(module, library, load) {
  const [{ fetch }, { instantiateStreaming }] = [globalThis, WebAssembly];
  globalThis.fetch = async (address) => {
    if (String(address).endsWith(RUNTIME.library.name)) return new Response(library);
    if (String(address).endsWith(RUNTIME.wasm.name)) return new Response();
    throw new Error(`${address} is not part of this site.`);
  };
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  return load().finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}

/** @typedef {import("pyodide").PyodideAPI} Pyodide */
/** @typedef {(options: object, setUp: (pyodide: Pyodide) => unknown) => Promise<Pyodide>} Starter */

/**
 * @param {(bytes: number) => void} onBytes
 * @returns {Promise<Starter>} Each call of it starts a fresh interpreter.
 */
export async function fetchRuntime(onBytes) {
  const [module, library, { loadPyodide }, glue] = await Promise.all([
    compileInterpreter(onBytes),
    download(RUNTIME.library, onBytes),
    importFrom(download(RUNTIME.loader, onBytes)),
    importFrom(download(RUNTIME.glue, onBytes)),
  ]);
  return (options, setUp) =>
    servedFromMemory(module, library, async () => {
      const pyodide = await loadPyodide({
        indexURL: new URL(".", import.meta.url).href,
        lockFileContents: RUNTIME.lock,
        createPyodideModule: glue.default,
        ...options,
      });
      await setUp(pyodide);
      return pyodide;
    });
}
