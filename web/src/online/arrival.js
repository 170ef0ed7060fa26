// Inviting friends, and taking up an invitation.

import { html, nothing } from "lit-html";
import { shown } from "../game/shown.js";
import { Refusal } from "../python/client.js";
import { dismiss, notify } from "../state/notices.js";
import { liveTable, readTicket } from "../storage/tickets.js";
import { closePanels, openPanel } from "../ui/dialog.js";
import { consentPanel, GUESTS_PRIVACY, HOSTS_PRIVACY } from "./consent.js";
import { comeBack, enter, offerToRejoin, rejoin } from "./entering.js";
import { invitationIn } from "./links.js";
import { room } from "./room.js";

const CUT_SHORT = "That table’s link is cut short. Ask your friend to send it again.";

/** @param {number} [seat] For the first friend who comes. */
export function hostPanel(seat) {
  const { rules = "classic", title = "Classic" } = shown.table ?? {};
  const seatName = seat === undefined ? "" : shown.state?.seats[seat].name;
  const introduction = () =>
    html`<p>
        You get a link to a new match of <b>${title}</b>.
        ${seatName ? `The first friend to open it sits ${seatName}, and bots` : "Bots"} take any seat
        left over. Keep this page open while you play.
      </p>
      ${HOSTS_PRIVACY}
      ${liveTable() ? html`<button type="button" @click=${rejoin}>Go back to your last table</button>` : nothing}`;
  return consentPanel("Invite friends", introduction, "Open a table", () =>
    enter({ rules, seat }).then(closePanels),
  );
}

/** @param {import("./links.js").Invitation} invitation */
function offerToJoin(invitation) {
  dismiss("link");
  const join = () => enter(invitation).then(closePanels);
  const introduction = () =>
    html`<p>Once you join, you will see who is there and what they are playing.</p>
      ${GUESTS_PRIVACY}`;
  const panel = consentPanel("Join this table", introduction, "Join", join);
  const again = { label: "Join", run: () => offerToJoin(invitation) };
  const onClose = () => {
    if (room.code !== invitation.code) notify("link", "You have been invited to a table.", again);
  };
  openPanel({ ...panel, look: "elsewhere", onClose });
}

/** An installed app has no address bar, and a phone opens links in its browser instead. */
export function pastePanel() {
  let pasted = "";
  /** @param {import("../ui/fields.js").Change} event */
  const note = (event) => {
    pasted = event.target.value;
  };
  const introduction = () =>
    html`<label class="setting">
        <span>The link</span>
        <input inputmode="url" autocapitalize="off" autocomplete="off" placeholder="Paste it here" @input=${note} />
      </label>
      ${GUESTS_PRIVACY}`;
  return consentPanel("Join by link", introduction, "Join", async () => {
    const invitation = invitationIn(pasted);
    if (!invitation && /table=/i.test(pasted)) throw new Refusal(CUT_SHORT);
    if (!invitation)
      throw new Refusal("Paste the whole link that your friend sent. It has “#table=” in it.");
    await enter(invitation).then(closePanels);
  });
}

/** A reload at a table goes straight back: the player has agreed to that table already. */
export async function returnToLinkedTable() {
  const code = invitationIn(location.hash)?.code;
  return Boolean(code && readTicket(code) && (await comeBack(code)));
}

export function offerLinkedTable() {
  const invitation = invitationIn(location.hash);
  if (invitation && !readTicket(invitation.code)) offerToJoin(invitation);
  else if (!invitation && location.hash.startsWith("#table=")) notify("link", CUT_SHORT);
  else if (!invitation) offerToRejoin();
}
