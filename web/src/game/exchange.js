// One command and its reply: with an online table's host, or else with Python and the shelf.

import { notify } from "../notices.js";
import { offerToRejoin } from "../online/arrival.js";
import { ask } from "../python/client.js";
import { settings } from "../storage/settings.js";
import { autosave, dropIfUnplayed } from "./autosave.js";
import { game } from "./game.js";
import { noteParOwed } from "./par.js";
import { keepPreview, keepSheet } from "./preview.js";

const REMOTE_COMMANDS = ["move", "undo", "hint", "next"];

/**
 * A move is on the shelf before it is on the screen.
 * @param {TableCommand} command
 * @param {{save?: Save} & object} fields
 */
export async function exchange(command, fields) {
  if (game.remote && REMOTE_COMMANDS.includes(command))
    return game.remote.exchange(command, fields);
  let reply = await ask(command, { at: game.state?.at, name: settings.name, ...fields });
  await game.remote?.stepAway().then(offerToRejoin);
  const left = game.save;
  const kept = await autosave(reply.save, fields.save ?? left);
  if (kept.id !== reply.save.id) {
    reply = await ask("open", { save: kept });
    notify("copy", "This match went another way in another tab. Both are kept in History.");
  } else if (left && left.id !== kept.id) {
    await dropIfUnplayed(left);
  }
  game.save = reply.save;
  keepPreview(reply.save, reply.events[reply.events.length - 1].state, reply.table ?? game.table);
  if (reply.sheet) keepSheet(reply.save.id, sheetAfter(reply.sheet));
  noteParOwed(reply);
  return reply;
}

/**
 * Do a slice of a command's work before it is due. Nothing is changed, saved or shown.
 * @param {"bot" | "hint" | "par"} command
 * @param {string | undefined} at
 */
export const workAhead = (command, at) =>
  game.remote && REMOTE_COMMANDS.includes(command)
    ? game.remote.exchange(command, { ahead: true })
    : ask(command, { at, ahead: true });

/** @param {NonNullable<TableUpdate["sheet"]>} change */
export const sheetAfter = ({ from, rows }) => [...game.sheet.slice(0, from), ...rows];
