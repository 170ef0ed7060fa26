// The deal on the table: sharing it, replaying it, or choosing another.

import { html } from "lit-html";
import { game } from "../game/game.js";
import { dailyMatch, linkTo, newMatch, replay } from "../game/opening.js";
import { icon } from "../icons.js";
import { redraw } from "../redraw.js";
import { exportRecord } from "../storage/transfer.js";
import { actionRow, closePanels, row } from "./dialog.js";
import { linkField } from "./link.js";

/** @returns {import("./dialog.js").Panel} */
export function dealsPanel() {
  const { deal, hand } = /** @type {Snapshot} */ (game.state);
  let problem = "";
  const linkView = linkField();
  const rules = game.table?.is_classic ? "" : (game.table?.rules ?? "");

  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function playNumber(event) {
    event.preventDefault();
    newMatch({ deal: String(new FormData(event.target).get("deal")) }).then(
      closePanels,
      (error) => {
        problem = error.message;
        redraw();
      },
    );
  }

  const view = () =>
    html`${linkView("Give a friend the same cards", linkTo({ deal, rules }))}
      <form @submit=${playNumber}>
        <label for="deal">Play a deal by its number</label>
        <div class="entry">
          <input id="deal" name="deal" inputmode="numeric" autocomplete="off" required
            aria-invalid=${Boolean(problem)} aria-describedby="deal-problem" />
          <button>Play</button>
        </div>
        <p id="deal-problem" class="small loss" role="alert">${problem}</p>
      </form>
      <div class="rows">
        ${actionRow(icon.shuffle, "New deal", () => newMatch())}
        ${actionRow(icon.daily, "Daily deal", dailyMatch)}
        ${actionRow(icon.replay, "Replay this hand", () => replay(hand))}
        ${actionRow(icon.replay, "Replay this match", () => replay())}
        ${row(icon.download, "Export this match", () => game.save && exportRecord(game.save.record, deal))}
      </div>
      <p class="small">The match that you leave waits in History.</p>`;
  return { title: `Deal ${deal}`, view };
}
