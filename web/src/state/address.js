// This tab's address and its entries in the browser's history. Nothing else writes to either.
//
// Each open panel has an entry, so that Back closes it. Closing a panel in any other way leaves its
// entry to be used again, since going back by script would race with whatever happens next.

const entry = { match: history.state?.match, url: location.href, depth: depthOf(history.state) };

/** @param {{depth?: number} | null} state */
function depthOf(state) {
  return state?.depth ?? 0;
}

function write() {
  history.replaceState({ ...history.state, match: entry.match }, "", entry.url);
}

/** @returns {string | undefined} The id of the match that this tab had before a reload. */
export const rememberedMatch = () => entry.match;

/** @param {string} id */
export function rememberMatch(id) {
  if (id === entry.match) return;
  entry.match = id;
  write();
}

/** @param {string} [url] By default, the site's own address with no link in it. */
export function setAddress(url = location.pathname) {
  entry.url = new URL(url, location.href).href;
  write();
}

/** @param {number} count How many panels are open. */
export function addEntriesFor(count) {
  while (entry.depth < count) history.pushState({ ...history.state, depth: ++entry.depth }, "");
}

/**
 * @param {(most: number) => boolean} closePanel Leaves at most that many. False if none was open.
 * @param {() => unknown} followLink Called when another link is put in the address bar.
 */
export function watchAddress(closePanel, followLink) {
  addEventListener("popstate", ({ state }) => {
    const [from, to] = [entry.depth, depthOf(state)];
    const isAnotherLink = state === null || (from === 0 && location.href !== entry.url);
    entry.depth = to;
    if (isAnotherLink) entry.url = location.href;
    write();
    if (isAnotherLink) {
      closePanel(0);
      followLink();
    } else if (to < from && !closePanel(to)) {
      history.back();
    }
  });
}

/** @param {Record<string, string>} parameters Those that are empty are left out. */
export function linkTo(parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value);
  return new URL(given.length ? `./?${new URLSearchParams(given)}` : "./", location.href).href;
}
