// licences.txt: the terms of everything that the site ships.

import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

const PACKAGES = [
  "@dicebear/avataaars",
  "@fontsource-variable/inter",
  "@heruka_urgyen/react-playing-cards",
  "@noble/ciphers",
  "@noble/curves",
  "@noble/hashes",
  "@preact/signals-core",
  "@scure/base",
  "comlink",
  "idb-keyval",
  "lit-html",
  "lucide-static",
  "nostr-tools",
  "uqr",
  "workbox-core",
  "workbox-precaching",
  "workbox-routing",
  "workbox-strategies",
];

/** @param {string} name */
async function termsOf(name) {
  const folder = join("node_modules", name);
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file`);
  const { version } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  return `${name} ${version}\n\n${await readFile(join(folder, file), "utf8")}`;
}

/** @param {string} site */
export async function writeLicences(site) {
  const sections = await Promise.all([
    readFile("../LICENSE", "utf8").then((terms) => `Spades\n\n${terms}`),
    readFile("credits.txt", "utf8"),
    // Pyodide's npm package has no copy of its terms, and micropip's are the same.
    readFile("../build/MPL-2.0.txt", "utf8"),
    ...PACKAGES.map(termsOf),
  ]);
  await writeFile(join(site, "licences.txt"), `\uFEFF${sections.join(`\n${"=".repeat(78)}\n\n`)}`);
}
