import { html, nothing } from "lit-html";
import { newMatch } from "../game/opening.js";
import { icon } from "../icons.js";
import { python } from "../python/client.js";
import { changeSettings, OPTIONS, settings } from "../storage/settings.js";
import { playTune } from "../table/sound.js";
import { actionRow } from "./dialog.js";

/** @typedef {Event & {target: HTMLInputElement}} Change */

/**
 * @param {keyof typeof OPTIONS} name
 * @param {string} legend
 */
const choice = (name, legend) =>
  html`<div class="setting" role="radiogroup" aria-label=${legend}>
    <span>${legend}</span>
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
 * @param {keyof typeof settings} name
 * @param {string} label
 * @param {string} [note]
 * @param {() => void} [afterwards]
 */
export function toggle(name, label, note, afterwards) {
  /** @param {Change} event */
  const change = (event) => {
    changeSettings({ [name]: event.target.checked });
    afterwards?.();
  };
  return html`<label class="setting">
    <span>${label} ${note ? html`<small>${note}</small>` : nothing}</span>
    <input type="checkbox" role="switch" .checked=${Boolean(settings[name])} @change=${change} />
  </label>`;
}

/** @param {Change} event */
const rename = (event) => changeSettings({ name: event.target.value });

/** @param {string} placeholder */
export const nameField = (placeholder) =>
  html`<label class="setting">
    <span>Your name</span>
    <input maxlength="20" autocomplete="nickname" placeholder=${placeholder} .value=${settings.name} @input=${rename} />
  </label>`;

/** @type {import("./dialog.js").Panel} */
export const settingsPanel = {
  title: "Settings",
  view: () =>
    html`<h3>Play</h3>
      ${choice("speed", "Speed")}
      ${toggle("oneTap", "One tap plays a card", "Otherwise the first tap lifts it")}
      ${toggle("autoPlay", "Auto-play a forced card")}
      ${toggle("sound", "Sounds", "", () => playTune("score"))}
      ${toggle("tips", "Tips", "Each is shown once", () => changeSettings({ tipsSeen: "" }))}
      ${nameField("You")}
      <h3>Look</h3>
      ${choice("theme", "Theme")} ${choice("suitOrder", "Suits")} ${choice("rankOrder", "Ranks")}
      ${toggle("fourColours", "Four-colour deck")} ${toggle("largeCards", "Large cards")}
      <h3>Bots</h3>
      ${choice("partner", "Partner")} ${choice("opponents", "Opponents")}
      <p class="small">They sit down at your next new deal. Deal links and the daily deal seat Standard bots.</p>
      <div class="rows">${actionRow(icon.shuffle, "New deal with these bots", () => newMatch(), python.ready)}</div>`,
};
