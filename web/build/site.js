// Writes the whole site. `build.py` runs it with: the output folder, our wheel, micropip's wheel.

import { createHash } from "node:crypto";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { build } from "esbuild";
import { loadPyodide } from "pyodide";
import { getManifest } from "workbox-build";
import { writeCards, writeIcons } from "./art.js";
import { writeLicences } from "./licences.js";
import { writeOpenings } from "./openings.js";
import { writePortraits } from "./portraits.js";
import { writeRuntime } from "./runtime.js";

const [site, wheel, micropip] = process.argv.slice(2);

/**
 * @param {string} entry
 * @param {Record<string, unknown>} [constants] Globals that the source declares.
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {Promise<string>} The bundle's address within the site.
 */
async function bundle(entry, constants = {}, options = {}) {
  const values = Object.entries({ ...constants, "process.env.NODE_ENV": "production" });
  const { metafile } = await build({
    entryPoints: [entry],
    outdir: site,
    entryNames: "lasting/[name]-[hash]",
    assetNames: "lasting/[name]-[hash]",
    bundle: true,
    minify: true,
    format: "esm",
    target: ["chrome112", "firefox121", "safari16.4"],
    loader: { ".svg": "text", ".html": "text", ".woff2": "file" },
    define: Object.fromEntries(values.map(([name, value]) => [name, JSON.stringify(value)])),
    ...options,
    metafile: true,
  });
  const [[path]] = Object.entries(metafile.outputs).filter(([, output]) => output.entryPoint);
  return relative(site, path).replaceAll("\\", "/");
}

/** @param {string} script The address of the page's own. */
async function writeServiceWorker(script) {
  const { manifestEntries, warnings } = await getManifest({
    globDirectory: site,
    globPatterns: ["**/*"],
    // A host's edits to its relays must arrive at once, and only a newcomer needs an opening.
    globIgnores: ["relays.json", "404.html", "**/openings/*"],
    maximumFileSizeToCacheInBytes: 25 * 2 ** 20,
    // The copy of a lasting file that the page has just downloaded will do.
    dontCacheBustURLsMatching: /^lasting\//,
  });
  if (warnings.length) throw new Error(warnings.join("\n"));
  const entries = manifestEntries.map(async (entry) => {
    if (!entry.url.endsWith(".pack")) return entry;
    // A damaged copy would otherwise be kept for good.
    const hash = createHash("sha256").update(await readFile(join(site, entry.url)));
    return { ...entry, integrity: `sha256-${hash.digest("base64")}` };
  });
  const options = /** @type {const} */ ({ entryNames: "[name]", format: "iife" });
  const constants = { PRECACHE: await Promise.all(entries), SCRIPT_URL: script };
  await bundle("src/service-worker.js", constants, options);
}

await rm(site, { recursive: true, force: true });
await mkdir(site, { recursive: true });
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
const [runtime, cards, portraits] = await Promise.all([
  writeRuntime(site, pyodide, wheel, micropip),
  writeCards(site),
  writePortraits(site),
  writeIcons(site),
  writeLicences(site),
  ...["404.html", "manifest.json", "relays.json"].map((name) => copyFile(name, join(site, name))),
]);
const worker = await bundle("src/python/worker.js", { RUNTIME: runtime });
const network = await bundle("src/network/network.js");
const script = await bundle("src/main.js", {
  WORKER_URL: worker,
  NETWORK_URL: network,
  CARDS_URL: cards,
  PORTRAITS_URL: portraits,
  OPENINGS: await writeOpenings(site, pyodide),
});
const page = (await readFile("index.html", "utf8"))
  .replace("{{script}}", script)
  .replace("{{styles}}", await bundle("styles/main.css"));
await writeFile(join(site, "index.html"), page);
await writeServiceWorker(script);
