// The buttons that are always one tap away.

import { html, nothing } from "lit-html";
import { lastTrickWithReasons } from "../coach/coach.js";
import { askForHint, undo } from "../game/actions.js";
import { taught } from "../game/exercise-game.js";
import { shown, trickWord } from "../game/shown.js";
import { tutorsTools } from "../learn/tutor.js";
import { python } from "../python/client.js";
import { toast } from "../state/notices.js";
import { sheetPanel } from "../table/sheet.js";
import { askFirst, closePanels, openPanel } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { homePanel } from "./home.js";

/**
 * @param {unknown} picture
 * @param {unknown} label
 * @param {unknown} isEnabled
 * @param {() => void} act
 * @param {{isOn?: boolean, barred?: string}} [more] A barred tool says why when it is pressed.
 */
function tool(picture, label, isEnabled, act, { isOn = false, barred = "" } = {}) {
  const press = () => (barred ? toast(barred) : isEnabled && act());
  return html`<button class="plain ${isOn ? "on" : ""}" aria-disabled=${Boolean(barred) || !isEnabled} @click=${press}>
    ${picture}<span class="label">${label}</span>
  </button>`;
}

function askToUndo() {
  const question = shown.state?.undo_question;
  if (!question) return undo();
  askFirst("Undo the end of this match?", question, "Undo", () => {
    closePanels();
    undo();
  });
}

/** @param {import("../table/venue.js").Venue | null} venue */
export function toolsView(venue) {
  const state = python.problem ? null : shown.state;
  if (taught.teaching) {
    return html`<nav class="tools" aria-label="Tools">${tutorsTools(taught.teaching, tool)}</nav>`;
  }
  const mayHint = state?.turn === state?.player && state?.legal.length;
  const barred = state?.help_barred;
  return html`<nav class="tools" aria-label="Tools">
    ${tool(icon.menu, "Menu", true, () => openPanel(homePanel))}
    ${venue ? tool(icon.talk, "Table", venue.openSeats, () => venue.openSeats?.()) : nothing}
    ${tool(icon.sheet, "Scores", state, () => openPanel(sheetPanel))}
    ${tool(icon.last, `Last ${trickWord()}`, state?.last_trick.length, () => openPanel(lastTrickWithReasons()))}
    ${tool(icon.tip, "Hint", mayHint, askForHint, { isOn: Boolean(shown.hint), barred })}
    ${tool(icon.undo, "Undo", state?.can_undo, askToUndo, { barred })}
  </nav>`;
}
