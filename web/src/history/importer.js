// History's Import button: its progress, its report, and its question about a backup's settings.

import { html, nothing } from "lit-html";
import { followShelf } from "../game/opening.js";
import { dismiss, notify } from "../state/notices.js";
import { change, reactive } from "../state/reactive.js";
import { importFile } from "../storage/importing.js";
import { changedBy, changeSettings, LABELS } from "../storage/settings.js";
import { shelf } from "../storage/shelf.js";
import { icon } from "../ui/icons.js";

/** @param {import("../storage/importing.js").Tally} tally */
function inWords({ further, known, tables, progress, problems, isStopped, ...tally }) {
  // Whatever had to wait has been saved, once nothing is waiting.
  const unstored = shelf.isAllStored ? 0 : tally.unstored;
  const stored = tally.stored + tally.unstored - unstored;
  const sentences = [
    isStopped && "The import was stopped.",
    `Imported ${stored} ${stored === 1 ? "match" : "matches"}.`,
    unstored &&
      `${unstored} couldn’t be saved, because storage is blocked or full. Keep the file: what isn’t saved is gone when this page closes.`,
    further && `${further} replaced ${further === 1 ? "a copy" : "copies"} with fewer moves.`,
    known && `${known} ${known === 1 ? "was" : "were"} here already.`,
    tables && `Added ${tables} saved ${tables === 1 ? "table" : "tables"}.`,
    progress && "Added its lessons, puzzles and ratings to your progress.",
    problems.length && `${problems.length} couldn’t be read. ${problems[0]}`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {Record<string, unknown>} offered Gives the labels of those that differ from ours. */
const differences = (offered) =>
  changedBy(offered).flatMap((name) => Reflect.get(LABELS, name) ?? []);

/** @param {(words: () => string) => Promise<void>} report */
export function importer(report) {
  const work = reactive({ progress: "", offered: /** @type {Record<string, unknown>} */ ({}) });
  let [isWanted, isClosed] = [false, false];

  /** @param {File} file */
  async function outcomeOf(file) {
    /** @param {number} done @param {number} count */
    const onProgress = (done, count) => {
      work.progress = `Importing match ${done + 1} of ${count}…`;
    };
    try {
      const tally = await importFile(file, onProgress, () => isWanted);
      work.offered = tally.settings;
      return () => inWords(tally);
    } catch (error) {
      return () => `${file.name}: ${Object(error).message}`;
    }
  }

  /** @param {import("../ui/fields.js").Change} event */
  async function importChosen({ target }) {
    const [file] = target.files ?? [];
    target.value = ""; // So that choosing the same file again is noticed.
    if (!file) return;
    isWanted = true;
    dismiss("import");
    change(work, { progress: "Reading the file…", offered: {} });
    const outcome = await outcomeOf(file);
    if (isClosed) notify("import", outcome());
    await followShelf();
    await report(outcome);
    work.progress = "";
  }

  /** @param {boolean} isAccepted */
  function answer(isAccepted) {
    if (isAccepted) changeSettings(work.offered);
    work.offered = {};
    document.getElementById("panel-title")?.focus();
  }

  function question() {
    const labels = differences(work.offered);
    if (!labels.length) return nothing;
    return html`<section class="offer" aria-label="The backup’s settings">
      <p role="alert">Use the backup’s settings too? These would change: ${labels.join(", ")}.</p>
      <div class="buttons">
        <button @click=${() => answer(false)}>Keep mine</button>
        <button @click=${() => answer(true)}>Use the backup’s</button>
      </div>
    </section>`;
  }

  function stop() {
    isWanted = false;
  }

  return {
    button: () =>
      html`<label class="button">
        ${icon.upload} Import
        <input class="unseen" type="file" ?disabled=${Boolean(work.progress)} @change=${importChosen} />
      </label>`,
    stopButton: () => (work.progress ? html`<button @click=${stop}>Stop</button>` : nothing),
    progress: () => work.progress,
    question,
    close() {
      [isWanted, isClosed] = [false, true];
    },
  };
}
