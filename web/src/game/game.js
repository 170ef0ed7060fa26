// The one interface to the live match, wherever it is being played.

import { reactive } from "../state/reactive.js";
import { localGame } from "./local-game.js";

/**
 * A command answers the position named `at`, and gives an update to show. It throws `Unfinished`
 * when it must be sent again, and `Refusal` when Python says no.
 * @typedef {object} Game
 * @property {(at: string, move: string) => Promise<Py.Update>} move
 * @property {(at: string) => Promise<Py.Update>} advance The next move that is someone else's.
 * @property {(at: string) => Promise<Py.Update>} undo
 * @property {(at: string) => Promise<Py.Update>} hint
 * @property {(at: string, work: Py.AheadRequest["work"]) => Promise<unknown>} workAhead
 *   Does a slice of a command's work before it is due. Nothing is changed or shown.
 * @property {Py.Step | null} catchUp What has happened elsewhere, and comes before anything else.
 * @property {boolean} waitsForReader Whether play stops while the player reads something else.
 * @property {string} costOfLeaving What to ask the player before another match is opened.
 * @property {() => Promise<void>} leave
 */

export const live = reactive({ game: /** @type {Game} */ (localGame) });

export const isLocal = () => live.game === localGame;
