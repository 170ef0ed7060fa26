// Nothing is contacted until the player has been told who will know.

import { html, nothing } from "lit-html";
import { change, reactive } from "../state/reactive.js";
import { nameField } from "../ui/fields.js";
import { portraitField } from "../ui/portraits.js";

/** @param {string} line @param {string} addresses */
const privacyView = (line, addresses) =>
  html`<details class="small privacy">
    <summary>${line}</summary>
    <p>${addresses}</p>
    <p>
      Relays are public servers, run by strangers, that pass messages on. The messages are encrypted,
      so a relay can read no card or name in them. It does see when you play, and with which devices.
    </p>
    <p>
      The host’s device holds all the cards, so a host who alters their page could see them. Each
      guest’s device checks that no card changes after the deal.
    </p>
  </details>`;

export const HOSTS_PRIVACY = privacyView(
  "Your guests and public relays may see your IP address.",
  "Friends who sit down connect straight to you if they can, with the help of a public STUN server, which sees your address too. Once you list a table, nobody new does.",
);

export const GUESTS_PRIVACY = privacyView(
  "The host and public relays may see your IP address.",
  "You connect straight to the host if you can, with the help of a public STUN server, which sees your address too. The other guests don’t see it.",
);

export const STRANGERS_PRIVACY = privacyView(
  "Public relays will see your IP address, but players won’t.",
  "With strangers, every message goes through the relays. Anyone can open a listed table, and see the names of those at it.",
);

/**
 * @param {string} title
 * @param {() => unknown} introduction
 * @param {string} label
 * @param {(isWanted: () => boolean) => Promise<unknown>} connect
 * @returns {import("../ui/dialog.js").Panel}
 */
export function consentPanel(title, introduction, label, connect) {
  const attempt = reactive({ problem: "", isBusy: false });
  let isOpen = true;

  /** @param {SubmitEvent} event */
  async function go(event) {
    event.preventDefault();
    if (attempt.isBusy) return;
    change(attempt, { problem: "", isBusy: true });
    await connect(() => isOpen).catch((error) => {
      attempt.problem = error.message;
    });
    attempt.isBusy = false;
  }

  const view = () =>
    html`<form class="consent" @submit=${go}>
      ${nameField("Guest")} ${portraitField()} ${introduction()}
      <p class="small loss" role="alert">${attempt.problem}</p>
      ${attempt.isBusy ? html`<progress aria-label="Connecting"></progress>` : nothing}
      <div class="buttons"><button class="primary" aria-disabled=${attempt.isBusy}>${label}</button></div>
    </form>`;

  function onClose() {
    isOpen = false;
  }
  return { title, view, onClose };
}
