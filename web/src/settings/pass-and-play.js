// Seating several people at one device.

import { html } from "lit-html";
import { newMatch } from "../game/opening.js";
import { shown } from "../game/shown.js";
import { reactive } from "../state/reactive.js";
import { LONGEST_NAME, settings } from "../storage/settings.js";
import { closePanels } from "../ui/dialog.js";

/** @returns {import("../ui/dialog.js").Panel} */
export function passAndPlayPanel() {
  const { seats, south, title, has_partners } = /** @type {Py.TableRules} */ (shown.table);
  const form = reactive({ problem: "" });

  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function deal(event) {
    event.preventDefault();
    const people = new FormData(event.target).getAll("person").map(String);
    newMatch({ people }).then(closePanels, (error) => {
      form.problem = error.message;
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
            <input name="person" maxlength=${LONGEST_NAME} autocomplete="off" placeholder="Bot"
              value=${shown.state?.people[index] ?? (index === south ? settings.name : "")} />
          </label>`,
      )}
      <p class="small loss" role="alert">${form.problem}</p>
      <div class="buttons"><button class="primary">Deal</button></div>
    </form>`;
  return { title: "Pass and play", view };
}
