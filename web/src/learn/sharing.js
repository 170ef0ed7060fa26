// Sending a round's result to a chat, and four hands to a friend.

import { effect } from "@preact/signals-core";
import { html } from "lit-html";
import { ask } from "../python/client.js";
import { linkTo } from "../state/address.js";
import { change, reactive } from "../state/reactive.js";
import { settings } from "../storage/settings.js";
import { nameField } from "../ui/fields.js";
import { linkField } from "../ui/link.js";

/** @typedef {import("../ui/dialog.js").Panel} Panel */

/** @param {Py.RoundTable} round @returns {Panel} */
export function resultPanel({ shared, address }) {
  const copyView = linkField();
  return {
    title: "Share your result",
    view: () => copyView("It gives no card away", `${shared}\n${linkTo(address)}`),
  };
}

/** @param {number} hand The first of the four. @returns {Panel} */
export function challengePanel(hand) {
  const [made, linkView] = [reactive({ challenge: "", problem: "" }), linkField()];
  const onClose = effect(() => {
    ask("learn/challenge", { hand, name: settings.name }).then(
      (reply) => change(made, reply),
      (error) => change(made, { problem: error.message }),
    );
  });
  const view = () =>
    made.problem
      ? html`<p class="loss" role="alert">${made.problem}</p>`
      : html`<p>Your friend plays the same four hands from your seat, and then sees how you played each one.</p>
        ${nameField("Your friend")} ${linkView("The link holds your moves and this name", linkTo({ challenge: made.challenge }))}`;
  return { title: "Challenge a friend", view, onClose };
}
