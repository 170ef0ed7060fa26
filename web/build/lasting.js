// A file in lasting/ changes its path with its content, so two versions of the site never mix.

import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

/**
 * @param {string} site
 * @param {Record<string, string | Uint8Array>} files By path.
 * @returns {Promise<string>} The name of their folder within lasting/.
 */
export async function writeLasting(site, files) {
  const hash = createHash("sha256");
  for (const [name, content] of Object.entries(files)) hash.update(name).update(content);
  const folder = hash.digest("hex").slice(0, 10);
  for (const [name, content] of Object.entries(files)) {
    const path = join(site, "lasting", folder, name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  }
  return folder;
}
