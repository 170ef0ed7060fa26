// The Settings panel.

import { html } from "lit-html";
import { newMatch } from "../game/opening.js";
import { python } from "../python/client.js";
import { changeSettings, LABELS, OPTIONS, settings } from "../storage/settings.js";
import { playTune } from "../table/sound.js";
import { nameField, switchView } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { awayFromTable } from "../ui/leaving.js";
import { row } from "../ui/rows.js";

/** @param {keyof typeof OPTIONS} name */
const choice = (name) =>
  html`<div class="setting" role="radiogroup" aria-label=${LABELS[name]}>
    <span>${LABELS[name]}</span>
    <div class="segments">
      ${Object.entries(OPTIONS[name]).map(
        ([value, label]) =>
          html`<label>
            <input type="radio" name=${name} .checked=${settings[name] === value}
              @change=${() => changeSettings({ [name]: value })} />${label}
          </label>`,
      )}
    </div>
  </div>`;

/**
 * @param {keyof typeof LABELS} name
 * @param {string} [note]
 * @param {() => void} [afterwards]
 */
const toggle = (name, note = "", afterwards) =>
  switchView(LABELS[name], note, Boolean(settings[name]), (isOn) => {
    changeSettings({ [name]: isOn });
    afterwards?.();
  });

/** @type {import("../ui/dialog.js").Panel} */
export const settingsPanel = {
  title: "Settings",
  view: () =>
    html`<h3>Play</h3>
      ${choice("speed")}
      ${toggle("oneTap", "Otherwise the first tap lifts it")}
      ${toggle("autoPlay")}
      ${toggle("sound", "", () => playTune("score"))}
      ${toggle("tips", "Each is shown once", () => changeSettings({ tipsSeen: "" }))}
      ${nameField("You")}
      <h3>Look</h3>
      ${choice("theme")} ${choice("suitOrder")} ${choice("rankOrder")}
      ${toggle("fourColours")} ${toggle("largeCards")}
      <h3>Bots</h3>
      ${choice("partner")} ${choice("opponents")}
      <p class="small">They sit down at your next new deal. Deal links and the daily deal seat Standard bots.</p>
      <div class="rows">${row(icon.shuffle, "New deal with these bots", () => awayFromTable(() => newMatch()), python.ready)}</div>`,
};
