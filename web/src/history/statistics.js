// Figures and bar charts. Python works out every number.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { shown } from "../game/shown.js";
import { ask } from "../python/client.js";
import { change, reactive } from "../state/reactive.js";
import { digested } from "../storage/catalogue.js";
import { chartView } from "../ui/chart.js";
import { switchView } from "../ui/fields.js";

/** @param {Py.Statistics} statistics */
const statisticsView = ({ figures, charts, fairness, note }) =>
  note
    ? html`<p class="small">${note}</p>`
    : html`<dl class="figures">
      ${figures.map(
        (figure) =>
          html`<div><dt>${figure.label}</dt><dd><b>${figure.value}</b> <small>${figure.note}</small></dd></div>`,
      )}
    </dl>
    ${[...charts, ...fairness].map(chartView)}`;

/** @returns {import("../ui/dialog.js").Panel} */
export function statisticsPanel() {
  const filter = reactive({ rules: shown.table?.rules, with_help: true, with_known: false });
  const sums = reactive({ statistics: /** @type {Py.Statistics | null} */ (null), share: 0 });

  /** @param {Partial<typeof filter>} changes */
  async function refresh(changes) {
    change(filter, changes);
    const matches = await digested((share) => change(sums, { share }));
    const digests = matches.flatMap(({ digest, deleted }) => (deleted ? [] : digest));
    sums.statistics = await ask("statistics", { digests, ...filter });
  }

  /** @param {import("../ui/fields.js").Change} event */
  const chooseTable = ({ target }) => refresh({ rules: target.value });

  /** @param {Py.CountedTable[]} tables */
  const tablesView = (tables) =>
    html`<label class="setting">
      <span>Table</span>
      <select @change=${chooseTable}>
        ${tables.map((table) => html`<option value=${table.rules} .selected=${live(table.shown)}>${table.label}</option>`)}
      </select>
    </label>`;

  function view() {
    const { statistics, share } = sums;
    return html`${statistics?.tables.length ? tablesView(statistics.tables) : nothing}
      ${switchView("Count matches with undos or hints", "", filter.with_help, (with_help) => refresh({ with_help }))}
      ${switchView("Count cards you had seen before", "Replays, second tries and repeated deals", filter.with_known, (with_known) => refresh({ with_known }))}
      ${statistics ? statisticsView(statistics) : html`<progress aria-label="Adding up" value=${share || nothing}></progress>`}`;
  }

  refresh({});
  return { title: "Statistics", view };
}
