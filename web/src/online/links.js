// A table's link. Its code is in the fragment, which the site's server never sees.

/** @typedef {{code: string, seat?: number}} Invitation */

/** @param {Invitation} invitation */
export const tableLink = ({ code, seat }) =>
  new URL(`./#table=${code}${seat === undefined ? "" : `&seat=${seat}`}`, location.href).href;

/**
 * Chat apps may put words or punctuation around a link, change its case or escape it.
 * @param {string} text A link, a message that holds one, or a bare code.
 * @returns {Invitation | null}
 */
export function invitationIn(text) {
  const pattern = /(?:table(?:=|%3d)|^)([0-9a-f]{32})(?:(?:&|%26)seat(?:=|%3d)(\d))?/;
  const [, code, seat] = text.trim().toLowerCase().match(pattern) ?? [];
  return code ? { code, seat: seat ? Number(seat) : undefined } : null;
}
