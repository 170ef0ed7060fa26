// Going where the address says: to an online table, a deal, or the last match.

import { linkedBoard } from "../analysis/panel.js";
import { startLesson, startPuzzle, taught } from "../game/exercise-game.js";
import { today } from "../game/identity.js";
import { localGame } from "../game/local-game.js";
import { challengeMatch, makeEarlyMoves, newMatch, resume, sharedMatch } from "../game/opening.js";
import { shown } from "../game/shown.js";
import { offerLinkedTable, returnToLinkedTable } from "../online/arrival.js";
import { Refusal } from "../python/client.js";
import { setAddress } from "../state/address.js";
import { dismiss, notify } from "../state/notices.js";
import { shelf } from "../storage/shelf.js";
import { addTables, savedTables } from "../storage/tables.js";
import { openPanel, topPanel } from "../ui/dialog.js";

/** @param {string | undefined} name Someone else's text. */
function offerToKeep(name) {
  const rules = shown.table?.rules;
  if (!name || !rules || savedTables().some((table) => table.rules === rules)) return;
  const keep = () => {
    addTables([{ name, rules }]);
    dismiss("link");
  };
  notify("link", `This link’s table is called “${name}”.`, { label: "Save it", run: keep });
}

/** @param {{deal?: string, rules?: string, name?: string}} link */
async function followLink({ deal, rules, name }) {
  await makeEarlyMoves();
  try {
    await (deal === undefined ? newMatch({ rules }) : sharedMatch({ deal, rules }));
    if (shown.table?.warning) notify("endless", shown.table.warning);
    offerToKeep(name?.trim().slice(0, 40));
    // With nothing stored, the link is all that a reload has to go on.
    if (!shelf.isAllStored) return;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const what = rules === undefined ? "deal" : "table";
    notify("link", `That link’s ${what} can’t be played. ${error.message}`);
    await resume();
  }
  setAddress();
}

/**
 * By the parameter that names each.
 * @type {Record<string, (link: Record<string, string>) => Promise<void>>}
 */
const OPENERS = {
  puzzle: ({ puzzle }) => startPuzzle({ puzzle }),
  lesson: ({ lesson, scene }) => startLesson(lesson, scene),
  daily: ({ daily }) => sharedMatch({ daily: daily || today() }),
  challenge: ({ challenge }) => challengeMatch(challenge),
};

/** @param {string} name @param {() => Promise<void>} open */
async function followOther(name, open) {
  await makeEarlyMoves();
  try {
    await open();
    if (taught.teaching || !shelf.isAllStored) return;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("link", `That link’s ${name} can’t be opened. ${error.message}`);
    await resume();
  }
  setAddress();
}

export async function followAddress() {
  if (await returnToLinkedTable()) return;
  const link = Object.fromEntries(new URLSearchParams(location.search));
  const isLink = ("deal" in link || "rules" in link) && !localGame.kept.save;
  if (link.position !== undefined && !topPanel()) openPanel(linkedBoard(link.position));
  const [name, open] = Object.entries(OPENERS).find(([name]) => name in link) ?? [];
  if (name && open) await followOther(name, () => open(link));
  else await (isLink ? followLink(link) : resume());
  offerLinkedTable();
}

/** A table's link differs only in its fragment, so opening one here doesn't load the page again. */
export async function followFragment() {
  if (!(await returnToLinkedTable())) offerLinkedTable();
}
