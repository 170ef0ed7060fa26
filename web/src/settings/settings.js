// The Settings panel.

import { html } from "lit-html";
import { newMatch } from "../game/opening.js";
import { python } from "../python/client.js";
import { changeSettings, LABELS, OPTIONS, settings } from "../storage/settings.js";
import { playSound } from "../table/sound.js";
import { nameField, switchView } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { awayFromTable } from "../ui/leaving.js";
import { portraitField } from "../ui/portraits.js";
import { row } from "../ui/rows.js";

/** @param {keyof typeof OPTIONS} name */
const choice = (name) =>
  html`<div class="setting" role="radiogroup" aria-label=${LABELS[name]}>
    <span>${LABELS[name]}</span>
    <div class="segments">
      ${Object.entries(OPTIONS[name]).map(
        ([value, label]) =>
          html`<label>
            <input type="radio" name=${name} value=${value} .checked=${settings[name] === value}
              @change=${() => changeSettings({ [name]: value })} />${label}
          </label>`,
      )}
    </div>
  </div>`;

/** @param {"felt" | "back"} name */
const swatches = (name) =>
  html`<div class="setting" role="radiogroup" aria-label=${LABELS[name]}>
    <span>${LABELS[name]}</span>
    <div class="swatches">
      ${Object.entries(OPTIONS[name]).map(
        ([value, label]) =>
          html`<input type="radio" name=${name} class="${name}-${value}" aria-label=${label} title=${label}
            .checked=${settings[name] === value} @change=${() => changeSettings({ [name]: value })} />`,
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
export const youPanel = {
  title: "Your name and face",
  view: () => html`${nameField("You")} ${portraitField()}`,
};

/** @type {import("../ui/dialog.js").Panel} */
export const settingsPanel = {
  title: "Settings",
  view: () =>
    html`<h3>Play</h3>
      ${choice("speed")}
      ${toggle("oneTap", "Otherwise the first tap lifts it")}
      ${toggle("autoPlay")}
      ${toggle("stopBlunders", "Marks the match as hinted. Not online.")}
      ${toggle("sound", "", () => playSound("card"))}
      ${toggle("remarks", "Now and then, from a bot partner")}
      ${toggle("tips", "Each is shown once", () => changeSettings({ tipsSeen: "" }))}
      <h3>You</h3>
      ${youPanel.view()}
      <h3>Look</h3>
      ${choice("theme")} ${swatches("felt")} ${swatches("back")}
      ${choice("suitOrder")} ${choice("rankOrder")}
      ${toggle("fourColours")} ${toggle("largeCards")}
      <h3>Bots</h3>
      ${choice("partner")} ${choice("opponents")}
      <p class="small">They sit down at your next new deal. Deal links and the daily deal seat Standard bots.</p>
      <div class="rows">${row(icon.shuffle, "New deal with these bots", () => awayFromTable(() => newMatch()), python.ready)}</div>`,
};
