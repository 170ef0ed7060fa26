// What an online table adds to the page. The views are handed one, and read no online state.

/**
 * @typedef {object} Venue
 * @property {() => unknown} lobby Takes the place of the match, if it gives anything.
 * @property {() => unknown} banner A notice that can't be dismissed.
 * @property {() => unknown} call What an open panel must say, since the table goes on behind it.
 * @property {() => unknown} ending The buttons under the match's result.
 * @property {(seat: number) => string | undefined} saidBy
 * @property {(() => void) | null} openSeats Null until the player has sat down.
 * @property {() => void} askToLeave
 */

/** @typedef {((seat: number) => void) | null} Invite Offers a bot's seat to a friend, if it can. */

export {};
