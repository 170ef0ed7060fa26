import { html, nothing } from "lit-html";
import { game, run } from "../game/game.js";
import { dailyMatch, newMatch } from "../game/opening.js";
import { icon } from "../icons.js";
import { offline } from "../offline.js";
import { hostPanel } from "../online/arrival.js";
import { finderPanel } from "../online/finder.js";
import { askToLeave } from "../online/leaving.js";
import { room } from "../online/room.js";
import { online } from "../online/servers.js";
import { python } from "../python/client.js";
import { actionRow, askFirst, closePanels, openPanel, row } from "./dialog.js";
import { guidePanel } from "./guide.js";
import { historyPanel } from "./history.js";
import { passAndPlayPanel } from "./pass-and-play.js";
import { settingsPanel } from "./settings.js";
import { statisticsPanel } from "./statistics.js";
import { tablesPanel } from "./tables.js";

const OFFLINE_STATUS = {
  saving: "Saving for offline play…",
  ready: "Ready to play offline",
  failed: "Couldn’t save for offline play. Reload to try again.",
  unavailable: "Offline play needs HTTPS, outside a private window.",
};

function askToResign() {
  const text =
    "It will count as a loss. If you start a new deal instead, this one waits in History.";
  askFirst("Resign this match?", text, "Resign", () => {
    closePanels();
    run("resign", {});
  });
}

/** @param {boolean} ready */
const startingRows = (ready) => [
  actionRow(icon.shuffle, "New deal", () => newMatch(), ready),
  actionRow(icon.daily, "Daily deal", dailyMatch, ready),
  row(icon.tables, "Choose a table", () => openPanel(tablesPanel()), ready),
  online.isOffered
    ? row(icon.invite, "Play with friends", () => openPanel(hostPanel()), ready)
    : nothing,
  online.isOffered
    ? row(icon.find, "Find a table", () => openPanel(finderPanel()), ready)
    : nothing,
  row(icon.pass, "Pass and play", () => openPanel(passAndPlayPanel()), ready && game.table),
];

/** @type {import("./dialog.js").Panel} */
export const menuPanel = {
  title: "Spades",
  view() {
    const ready = python.ready || (Boolean(game.state) && !python.problem);
    return html`<div class="rows">
        ${room.code ? row(icon.leave, "Leave the table", askToLeave) : startingRows(ready)}
        ${row(icon.history, "History", () => openPanel(historyPanel()), ready)}
        ${row(icon.chart, "Statistics", () => openPanel(statisticsPanel()), ready)}
        ${row(icon.settings, "Settings", () => openPanel(settingsPanel))}
        ${row(icon.guide, "How to play", () => openPanel(guidePanel()))}
        ${offline.install ? actionRow(icon.install, "Install", offline.install) : nothing}
        ${room.code || game.state?.people.length ? nothing : row(icon.resign, "Resign", askToResign, ready && !game.state?.result)}
      </div>
      <p class="small footnote">
        <span>${offline.status === "ready" ? icon.offline : nothing} ${OFFLINE_STATUS[offline.status]}</span>
        <a href="licences.txt" target="_blank">Licences</a>
      </p>`;
  },
};
