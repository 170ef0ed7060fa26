// Seating several people at one device.

import { html } from "lit-html";
import { game } from "../game/game.js";
import { newMatch } from "../game/opening.js";
import { redraw } from "../redraw.js";
import { settings } from "../storage/settings.js";
import { closePanels } from "./dialog.js";

/** @returns {import("./dialog.js").Panel} */
export function passAndPlayPanel() {
  const { seats, south, title, has_partners } = /** @type {TableRules} */ (game.table);
  let problem = "";

  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function deal(event) {
    event.preventDefault();
    const people = new FormData(event.target).getAll("person").map(String);
    newMatch({ people }).then(closePanels, (error) => {
      problem = error.message;
      redraw();
    });
  }

  const view = () =>
    html`<form class="consent" @submit=${deal}>
      <p>
        Name each person, and leave a seat empty for a bot. The table is <b>${title}</b>.
        ${has_partners ? "North partners South." : ""}
      </p>
      ${seats.map(
        (seat, index) =>
          html`<label class="setting">
            <span>${seat}</span>
            <input name="person" maxlength="20" autocomplete="off" placeholder="Bot"
              value=${game.state?.people[index] ?? (index === south ? settings.name : "")} />
          </label>`,
      )}
      <p class="small loss" role="alert">${problem}</p>
      <div class="buttons"><button class="primary">Deal</button></div>
    </form>`;
  return { title: "Pass and play", view };
}
