// The quickest way to people: a seat at an open table, or else a listed table of one's own.

import { html } from "lit-html";
import { shown } from "../game/shown.js";
import { Refusal } from "../python/client.js";
import { until } from "../state/reactive.js";
import { closePanels } from "../ui/dialog.js";
import { consentPanel, STRANGERS_PRIVACY } from "./consent.js";
import { enter, retire } from "./entering.js";
import { room } from "./room.js";
import { listOwnTable, Search } from "./search.js";
import { loadNetwork } from "./servers.js";
import { NO_RELAY } from "./trouble.js";

const MOST_TRIED = 3;
const ANSWER_MS = 6000; // A listing can outlast its host by a few minutes.

export function playNowPanel() {
  const { rules = "classic", title = "Classic" } = shown.table ?? {};
  const introduction = () =>
    html`<p>
        Join an open table of <b>${title}</b>. If there is none, yours is listed, and you can start
        with bots while you wait.
      </p>
      ${STRANGERS_PRIVACY}`;
  return consentPanel("Play now", introduction, "Find me a seat", (isWanted) =>
    playNow(rules, isWanted),
  );
}

/** @param {string} rules @param {() => boolean} isWanted */
async function playNow(rules, isWanted) {
  const search = new Search(await loadNetwork(), rules);
  await until(() => !search.found.isLooking);
  search.stop();
  if (!search.found.hasRelay) throw new Refusal(NO_RELAY);
  const fitting = search.found.tables.filter((table) => table.has_your_rules);
  for (const { code } of fitting.slice(0, MOST_TRIED)) {
    if (!isWanted()) return;
    await enter({ code, at_once: true, is_stranger: true });
    await until(() => room.view?.is_connected || room.view?.ending, ANSWER_MS);
    const table = room.view?.is_connected && room.view.table;
    if (table && (table.you !== null || table.is_asking)) return closePanels();
    retire(code);
  }
  if (isWanted()) await listOwnTable(rules).then(closePanels);
}
