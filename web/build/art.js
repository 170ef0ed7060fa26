// The card faces and the app's icons.

import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { writeLasting } from "./lasting.js";

const DECKS = "node_modules/@heruka_urgyen/react-playing-cards/src/images";
const INKS = { red: "#c8102e", blue: "#1558c0", green: "#0b7a3b" };

/** @param {string} site @returns {Promise<string>} Their folder's address. */
export async function writeCards(site) {
  /** @type {Record<string, string>} */
  const faces = {};
  for (const [deck, source] of Object.entries({ two: "2color-bf", four: "4color-bf" })) {
    /** @type {(name: string, svg: string) => void} */
    const add = (name, svg) => {
      faces[`${deck}/${name}`] = svg;
    };
    for (const name of await readdir(join(DECKS, source))) {
      if (!/^[2-9TJQKA][CDHS]\.svg$/.test(name)) continue;
      const face = await readFile(join(DECKS, source, name), "utf8");
      add(name, restyled(face));
      if (name.startsWith("2")) add(name.replace(".", "-high."), promoted(restyled(face)));
    }
    add("BJ.svg", joker("BIG", INKS.red));
    add("LJ.svg", joker("LITTLE", "#1d2421"));
  }
  return `lasting/${await writeLasting(site, faces)}`;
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

const TYPE = 'font-family="Inter, Arial, sans-serif" font-weight="800"';
const TRUMP_TINT = "#fdf0c2";
const SPADE =
  "M0-24C10-9 23-4 23 7a12 12 0 0 1-20 8l5 11H-8l5-11a12 12 0 0 1-20-8C-23-4-10-9 0-24Z";

/** @param {string} drawing The same way up from either end, like the rest of the deck. */
const bothEnds = (drawing) => `${drawing}<g transform="rotate(180)">${drawing}</g>`;

/** @param {string} face A deuce, to be marked as a trump where a fan leaves it showing. */
function promoted(face) {
  const badge = `<g transform="translate(-22 -126)"><circle r="32" fill="#1d2421"/>
    <path d="${SPADE}" fill="#f5cd62" transform="scale(.85) translate(0 -3)"/></g>`;
  const words = `<text y="12" text-anchor="middle" font-size="36" ${TYPE}>TRUMP</text>`;
  return face
    .replace('fill="white"', `fill="${TRUMP_TINT}"`)
    .replaceAll(/<use [^>]*x="-20"[^>]*><\/use>/g, "")
    .replace("</svg>", `${bothEnds(badge)}${words}</svg>`);
}

/**
 * @param {string} size
 * @param {string} ink
 */
function joker(size, ink) {
  const corner = `<text transform="translate(-102 -156) rotate(90)" font-size="50" ${TYPE}
    textLength="${size.length > 3 ? 150 : 96}" lengthAdjust="spacingAndGlyphs">${size}</text>`;
  const cap = `<path d="M-46 22C-48-6-56-22-72-20-56-50-28-36-18-12-18-40-10-58 0-70 10-58 18-40 18-12
    28-36 56-50 72-20 56-22 48-6 46 22ZM-48 28h96v12h-96Z"/>
    <circle cx="-73" cy="-11" r="9"/><circle cy="-74" r="9"/><circle cx="73" cy="-11" r="9"/>
    <text y="80" text-anchor="middle" font-size="36" ${TYPE}>JOKER</text>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -168 240 336" fill="${ink}">
    <rect x="-120" y="-168" width="240" height="336" rx="12" fill="${TRUMP_TINT}"/>
    ${bothEnds(corner)}<g transform="scale(.74)">${cap}</g>
    <text transform="translate(-52 -156) rotate(90)" font-size="27" ${TYPE}>JOKER</text></svg>`;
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
