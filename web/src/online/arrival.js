// The ways in to online play. Nothing is contacted until the player has read who will know.

import { html, nothing } from "lit-html";
import { game } from "../game/game.js";
import { dismiss, notify } from "../notices.js";
import { closePanels, openPanel } from "../panels/dialog.js";
import { nameField } from "../panels/settings.js";
import { Refusal } from "../python/client.js";
import { redraw } from "../redraw.js";
import { liveTable, readTicket } from "../storage/tickets.js";
import { enter, room } from "./room.js";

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
 * @returns {import("../panels/dialog.js").Panel}
 */
export function consentPanel(title, introduction, label, connect) {
  let [problem, isBusy] = ["", false];

  /** @param {SubmitEvent} event */
  async function go(event) {
    event.preventDefault();
    if (isBusy) return;
    [problem, isBusy] = ["", true];
    redraw();
    await connect().catch((error) => {
      problem = error.message;
    });
    isBusy = false;
    redraw();
  }

  const view = () =>
    html`<form class="consent" @submit=${go}>
      ${nameField("Guest")} ${introduction}
      <p class="small loss" role="alert">${problem}</p>
      <div class="buttons"><button class="primary" aria-disabled=${isBusy}>${label}</button></div>
    </form>`;
  return { title, view };
}

export function hostPanel() {
  const { rules = "classic", title = "Classic" } = game.table ?? {};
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

/**
 * @param {string} code
 * @returns {Promise<boolean>} Whether the page is now at that table.
 */
async function comeBack(code) {
  try {
    await enter({ code });
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("rejoin", error.message, { label: "Try again", run: () => comeBack(code) });
    return false;
  }
}

function rejoin() {
  closePanels();
  dismiss("rejoin");
  return comeBack(liveTable()?.code ?? "");
}

export function offerToRejoin() {
  if (room.code || !liveTable()) return;
  notify("rejoin", "You have a seat at an online table.", { label: "Rejoin", run: rejoin });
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
