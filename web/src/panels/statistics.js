// Figures and bar charts. Python works out every number.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { game } from "../game/game.js";
import { ask } from "../python/client.js";
import { redraw } from "../redraw.js";
import { allDigests } from "../storage/catalogue.js";
import { chartView } from "./chart.js";

/** @param {Statistics} statistics */
const statisticsView = ({ figures, charts, fairness }) =>
  html`<dl class="figures">
      ${figures.map(
        (figure) =>
          html`<div><dt>${figure.label}</dt><dd><b>${figure.value}</b> <small>${figure.note}</small></dd></div>`,
      )}
    </dl>
    ${[...charts, ...fairness].map(chartView)}`;

/** @returns {import("./dialog.js").Panel} */
export function statisticsPanel() {
  /** @type {Statistics | null | undefined} */
  let statistics;

  /** @type {Replies["statistics"]["tables"]} */
  let tables = [];
  const filter = { rules: game.table?.rules, unmarked_only: false };

  /** @param {Partial<typeof filter>} changes */
  async function refresh(changes) {
    Object.assign(filter, changes);
    const { digests } = await allDigests();
    ({ statistics, tables } = await ask("statistics", { digests, ...filter }));
    redraw();
  }

  /** @param {Event & {target: HTMLInputElement}} event */
  const chooseTable = ({ target }) => refresh({ rules: target.value });
  /** @param {Event & {target: HTMLInputElement}} event */
  const leaveOut = ({ target }) => refresh({ unmarked_only: target.checked });

  const tablesView = () =>
    html`<label class="setting">
      <span>Table</span>
      <select @change=${chooseTable}>
        ${tables.map(({ rules, label, shown }) => html`<option value=${rules} .selected=${live(shown)}>${label}</option>`)}
      </select>
    </label>`;

  refresh({});
  const view = () =>
    html`${tables.length ? tablesView() : nothing}
      <label class="setting">
        <span>Leave out undos, hints and replays</span>
        <input type="checkbox" role="switch" @change=${leaveOut} />
      </label>
      ${statistics === undefined ? html`<progress aria-label="Adding up"></progress>` : nothing}
      ${statistics ? statisticsView(statistics) : nothing}
      ${statistics === null ? html`<p class="small">Finish a hand, and your figures start here.</p>` : nothing}`;
  return { title: "Statistics", view };
}
