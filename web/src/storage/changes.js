// Each write to the shelf leaves a note, from which the catalogue knows to read that match again.

import { localNames, readLocal, writeLocal } from "./local.js";

export const CATALOGUE = "catalogue";
const NOTE = "changed:";

/** @typedef {import("./database.js").Entry} Entry */

/** @param {Entry} entry */
const stampOf = ({ save, updated, deleted }) =>
  [updated, save?.record?.length, ...(deleted ? [deleted] : [])].join("/");

/**
 * @param {string} key
 * @param {Entry} entry What is about to be stored.
 */
export function noteChange(key, entry) {
  // A catalogue that can't be told of a change must not be believed.
  if (!writeLocal(NOTE + key, stampOf(entry))) writeLocal(CATALOGUE, null);
}

/** @param {string} key */
export const forgetChange = (key) => writeLocal(NOTE + key, null);

export const changedKeys = () => new Set(localNames(NOTE));

/**
 * @param {string} key
 * @param {Entry} entry As the catalogue now has it. A later write keeps its note.
 */
export function noteCatalogued(key, entry) {
  if (readLocal(NOTE + key) === stampOf(entry)) forgetChange(key);
}
