/** Each of these came with, or before, the oldest browsers that the page names. */
export const isSupported = () =>
  "WebAssembly" in globalThis &&
  "Tag" in WebAssembly &&
  "DecompressionStream" in globalThis &&
  CSS.supports("selector(:has(a))") &&
  CSS.supports("container-type: size");
