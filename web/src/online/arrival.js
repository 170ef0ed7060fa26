// The ways in to online play. Nothing is contacted until the player has read who will know.

import { html, nothing } from "lit-html";
import { shown } from "../game/shown.js";
import { notify } from "../state/notices.js";
import { change, reactive } from "../state/reactive.js";
import { liveTable, readTicket } from "../storage/tickets.js";
import { closePanels, openPanel } from "../ui/dialog.js";
import { nameField } from "../ui/fields.js";
import { comeBack, enter, offerToRejoin, rejoin } from "./entering.js";

export const HOST_HOLDS_CARDS =
  "The host’s device holds all the cards, so play with a host you trust.";

/** @param {string} others */
export const addressNote = (others) =>
  html`<p class="small">
    Your IP address will be seen by ${others}, and by the public relay and STUN servers that introduce
    you. The relays never see the game.
  </p>`;

/**
 * @param {string} title
 * @param {unknown} introduction
 * @param {string} label
 * @param {() => Promise<unknown>} connect
 * @returns {import("../ui/dialog.js").Panel}
 */
export function consentPanel(title, introduction, label, connect) {
  const attempt = reactive({ problem: "", isBusy: false });

  /** @param {SubmitEvent} event */
  async function go(event) {
    event.preventDefault();
    if (attempt.isBusy) return;
    change(attempt, { problem: "", isBusy: true });
    await connect().catch((error) => {
      attempt.problem = error.message;
    });
    attempt.isBusy = false;
  }

  const view = () =>
    html`<form class="consent" @submit=${go}>
      ${nameField("Guest")} ${introduction}
      <p class="small loss" role="alert">${attempt.problem}</p>
      <div class="buttons"><button class="primary" aria-disabled=${attempt.isBusy}>${label}</button></div>
    </form>`;
  return { title, view };
}

export function hostPanel() {
  const { rules = "classic", title = "Classic" } = shown.table ?? {};
  const introduction = html`<p>
      You get a link for your friends, and bots take any seat left over. The table is <b>${title}</b>.
      For other rules, choose a table first.
    </p>
    <p>Your device holds all the cards, so keep this page open while you play.</p>
    ${addressNote("everyone who opens the link")}
    ${liveTable() ? html`<button type="button" @click=${rejoin}>Go back to your last table</button>` : nothing}`;
  return consentPanel("Play with friends", introduction, "Open a table", () =>
    enter({ rules }).then(closePanels),
  );
}

/** @param {string} code */
function joinPanel(code) {
  const introduction = html`<p>${HOST_HOLDS_CARDS}</p>${addressNote("everyone at the table")}`;
  return consentPanel("Join this table", introduction, "Join", () =>
    enter({ code }).then(closePanels),
  );
}

/** Chat apps may add punctuation to a link, or change its case. */
const linkedCode = () => location.hash.toLowerCase().match(/^#table=([0-9a-f]{32})/)?.[1];

/** A reload at a table goes straight back: the player has agreed to that table already. */
export async function returnToLinkedTable() {
  const code = linkedCode();
  return Boolean(code && readTicket(code) && (await comeBack(code)));
}

export function offerLinkedTable() {
  const code = linkedCode();
  if (code && !readTicket(code)) openPanel(joinPanel(code));
  if (!code && location.hash.startsWith("#table=")) {
    notify("link", "That table’s link is cut short. Ask your friend to send it again.");
  } else if (!code) offerToRejoin();
}
