// The card faces and the app's icons.

import { copyFile, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const DECKS = "node_modules/@heruka_urgyen/react-playing-cards/src/images";
const INKS = { red: "#c8102e", blue: "#1558c0", green: "#0b7a3b" };

/** @param {string} site */
export async function writeCards(site) {
  for (const [deck, source] of Object.entries({ two: "2color-bf", four: "4color-bf" })) {
    await mkdir(join(site, "cards", deck), { recursive: true });
    for (const name of await readdir(join(DECKS, source))) {
      if (!/^[2-9TJQKA][CDHS]\.svg$/.test(name)) continue;
      const face = await readFile(join(DECKS, source, name), "utf8");
      await writeFile(join(site, "cards", deck, name), restyled(face));
    }
  }
}

/**
 * Bolder indices and deeper inks read better on a phone. The page draws the card's edge.
 * @param {string} face
 */
function restyled(face) {
  let svg = face
    .replaceAll('stroke-width="80"', 'stroke-width="116"')
    .replaceAll('viewBox="-500 -500 1000 1000"', 'viewBox="-520 -520 1040 1040"')
    .replace('fill="white" stroke="black"', 'fill="white"');
  for (const [name, ink] of Object.entries(INKS)) svg = svg.replaceAll(`"${name}"`, `"${ink}"`);
  return svg;
}

/** @param {string} site */
export async function writeIcons(site) {
  await copyFile("icon.svg", join(site, "icon.svg"));
  await initWasm(await readFile("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  for (const size of [192, 512]) {
    const icon = new Resvg(await readFile("icon.svg"), { fitTo: { mode: "width", value: size } });
    await writeFile(join(site, `icon-${size}.png`), icon.render().asPng());
  }
}
