// The menu.

import { html, nothing } from "lit-html";
import { resign } from "../game/actions.js";
import { dailyMatch, newMatch } from "../game/opening.js";
import { shown } from "../game/shown.js";
import { historyPanel } from "../history/history.js";
import { statisticsPanel } from "../history/statistics.js";
import { inviteRow, onlineRows, onlineVenue } from "../online/venue.js";
import { python } from "../python/client.js";
import { passAndPlayPanel } from "../settings/pass-and-play.js";
import { settingsPanel } from "../settings/settings.js";
import { tablesPanel } from "../settings/tables.js";
import { guidePanel } from "../table/guide.js";
import { askFirst, closePanels, openPanel } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { actionRow, row } from "../ui/rows.js";
import { keepForOffline, offline } from "./offline.js";

const OFFLINE_STATUS = {
  saving: "Saving for offline play…",
  ready: "Ready to play offline",
  disconnected: "Not saved for offline play yet, since there is no connection.",
  failed: "Couldn’t download all that offline play needs.",
  unavailable: "Offline play needs HTTPS, outside a private window.",
};

function askToResign() {
  askFirst("Resign this match?", shown.state?.resign_question ?? "", "Resign", () => {
    closePanels();
    resign();
  });
}

/** @param {boolean} ready */
const startingRows = (ready) => [
  actionRow(icon.shuffle, "New deal", () => newMatch(), ready),
  actionRow(
    icon.daily,
    shown.state?.people.length ? "Daily deal, alone" : "Daily deal",
    dailyMatch,
    ready,
  ),
  row(icon.tables, "Choose a table", () => openPanel(tablesPanel()), ready),
  onlineRows(ready),
  row(icon.pass, "Pass and play", () => openPanel(passAndPlayPanel()), ready && shown.table),
  shown.state?.people.length
    ? actionRow(icon.alone, "Play alone", () => newMatch({ isAlone: true }), ready)
    : nothing,
];

const offlineView = () =>
  html`<span>
    ${offline.status === "ready" ? icon.offline : nothing} ${OFFLINE_STATUS[offline.status]}
    ${offline.status === "failed" ? html`<button class="plain" @click=${keepForOffline}>Try again</button>` : nothing}
  </span>`;

/** @type {import("../ui/dialog.js").Panel} */
export const menuPanel = {
  title: "Spades",
  view() {
    const ready = python.ready || (Boolean(shown.state) && !python.problem);
    const venue = onlineVenue();
    return html`<div class="rows">
        ${venue ? [inviteRow(ready), row(icon.leave, "Leave the table", venue.askToLeave)] : startingRows(ready)}
        ${row(icon.history, "History", () => openPanel(historyPanel()), ready)}
        ${row(icon.chart, "Statistics", () => openPanel(statisticsPanel()), ready)}
        ${row(icon.settings, "Settings", () => openPanel(settingsPanel))}
        ${row(icon.guide, "How to play", () => openPanel(guidePanel()))}
        ${offline.install ? actionRow(icon.install, "Install", offline.install) : nothing}
        ${venue || shown.state?.people.length ? nothing : row(icon.resign, "Resign", askToResign, ready && shown.state?.resign_question)}
      </div>
      <p class="small footnote">
        ${offlineView()}
        <a href="licences.txt" target="_blank">Licences</a>
      </p>`;
  },
};
