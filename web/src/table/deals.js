// The deal on the table: sharing it, replaying it, or choosing another.

import { html } from "lit-html";
import { localGame } from "../game/local-game.js";
import { dailyMatch, newMatch, replay } from "../game/opening.js";
import { shown } from "../game/shown.js";
import { challengePanel } from "../learn/sharing.js";
import { linkTo } from "../state/address.js";
import { reactive } from "../state/reactive.js";
import { exportRecord } from "../storage/exporting.js";
import { closePanels, openPanel } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { linkField } from "../ui/link.js";
import { actionRow, row } from "../ui/rows.js";
import { canChallengeFrom } from "./sheet.js";

/** @returns {import("../ui/dialog.js").Panel} */
export function dealsPanel() {
  const { deal, hand, people } = /** @type {Py.Snapshot} */ (shown.state);
  const form = reactive({ problem: "" });
  const lastFour = (shown.sheet.at(-1)?.number ?? 0) - 3;
  const linkView = linkField();
  const rules = shown.table?.is_classic ? "" : (shown.table?.rules ?? "");

  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function playNumber(event) {
    event.preventDefault();
    newMatch({ deal: String(new FormData(event.target).get("deal")) }).then(
      closePanels,
      (error) => {
        form.problem = error.message;
      },
    );
  }

  function exportMatch() {
    const { save } = localGame.kept;
    if (save) exportRecord(save.record, deal);
  }

  const view = () =>
    html`${linkView("Give a friend the same cards", linkTo({ deal, rules }))}
      <form @submit=${playNumber}>
        <label for="deal">Play a deal by its number</label>
        <div class="entry">
          <input id="deal" name="deal" inputmode="numeric" autocomplete="off" required
            aria-invalid=${Boolean(form.problem)} aria-describedby="deal-problem" />
          <button>Play</button>
        </div>
        <p id="deal-problem" class="small loss" role="alert">${form.problem}</p>
      </form>
      <div class="rows">
        ${actionRow(icon.shuffle, "New deal", () => newMatch())}
        ${actionRow(icon.daily, people.length ? "Daily deal, alone" : "Daily deal", dailyMatch)}
        ${actionRow(icon.replay, "Replay this hand", () => replay(hand))}
        ${actionRow(icon.replay, "Replay this match", () => replay())}
        ${row(icon.link, "Challenge a friend to the last four hands", () => openPanel(challengePanel(lastFour)), canChallengeFrom(lastFour))}
        ${row(icon.download, "Export this match", exportMatch)}
      </div>
      <p class="small">Once you have moved in a match, it waits in History when you leave it.</p>`;
  return { title: `Deal ${deal}`, view };
}
