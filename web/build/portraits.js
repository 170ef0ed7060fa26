// Each portrait in each mood, drawn ahead of time.

import { readFile } from "node:fs/promises";
import * as avataaars from "@dicebear/avataaars";
import { createAvatar } from "@dicebear/core";
import { writeLasting } from "./lasting.js";

/** @type {Record<Py.Seat["mood"], avataaars.Options>} */
const MOODS = {
  calm: { mouth: ["twinkle"], eyes: ["default"], eyebrows: ["defaultNatural"] },
  glad: { mouth: ["smile"], eyes: ["happy"], eyebrows: ["raisedExcitedNatural"] },
  rueful: { mouth: ["serious"], eyes: ["default"], eyebrows: ["sadConcernedNatural"] },
};

/** @param {Record<string, any>} looks */
const optionsFor = ({ top, skin, hair, clothing, clothes, beard, glasses }) => ({
  scale: 106,
  translateY: 3,
  top: [top],
  skinColor: [skin],
  hairColor: [hair],
  hatColor: [clothes],
  clothing: [clothing],
  clothesColor: [clothes],
  facialHair: [beard],
  facialHairColor: [hair],
  facialHairProbability: beard ? 100 : 0,
  accessories: [glasses],
  accessoriesColor: ["262e33"],
  accessoriesProbability: glasses ? 100 : 0,
});

/** @param {string} site @returns {Promise<string>} Their folder's address. */
export async function writePortraits(site) {
  const { bots, people } = JSON.parse(await readFile("src/ui/portraits.json", "utf8"));
  const files = Object.entries({ ...bots, ...people }).flatMap(([name, looks]) =>
    Object.entries(MOODS).map(([mood, expression]) => [
      `${name}-${mood}.svg`,
      createAvatar(avataaars, { ...optionsFor(looks), ...expression }).toString(),
    ]),
  );
  return `lasting/${await writeLasting(site, Object.fromEntries(files))}`;
}
