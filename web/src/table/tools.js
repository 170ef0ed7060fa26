// The buttons that are always one tap away.

import { html } from "lit-html";
import { coachPanel } from "../coach/coach.js";
import { game, undo } from "../game/game.js";
import { icon } from "../icons.js";
import { peoplePanel } from "../online/lobby.js";
import { room } from "../online/room.js";
import { dealsPanel } from "../panels/deals.js";
import { openPanel } from "../panels/dialog.js";
import { menuPanel } from "../panels/menu.js";
import { lastTrickPanel, sheetPanel } from "../panels/sheet.js";
import { python } from "../python/client.js";

/**
 * @param {unknown} picture
 * @param {unknown} label
 * @param {unknown} isEnabled
 * @param {() => void} act
 */
const tool = (picture, label, isEnabled, act) =>
  html`<button class="plain" aria-disabled=${!isEnabled} @click=${() => isEnabled && act()}>
    ${picture}<span class="label">${label}</span>
  </button>`;

export function toolsView() {
  const state = python.problem ? null : game.state;
  const deal = state ? html`<span class="unseen">Deal </span>${state.deal}` : "Deal";
  return html`<nav class="tools" aria-label="Tools">
    ${tool(icon.menu, "Menu", true, () => openPanel(menuPanel))}
    ${
      room.code
        ? tool(icon.talk, "Table", (room.view?.table?.you ?? null) !== null, () =>
            openPanel(peoplePanel),
          )
        : tool(icon.deal, deal, state, () => openPanel(dealsPanel()))
    }
    ${tool(icon.sheet, "Scores", state, () => openPanel(sheetPanel))}
    ${tool(icon.last, "Last trick", state?.last_trick.length, () => openPanel(lastTrickPanel))}
    ${tool(icon.tip, "Coach", state, () => openPanel(coachPanel()))}
    ${tool(icon.undo, "Undo", state?.can_undo, undo)}
  </nav>`;
}
