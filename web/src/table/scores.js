// Each side's score, contract and bags, which are always in sight.

import { html, nothing } from "lit-html";
import { icon } from "../ui/icons.js";
import { shortName } from "./places.js";

/** @param {Py.Side} side */
const bagsView = (side) =>
  html`<span class="bags ${side.bag_warning ? "near" : ""}">
    ${side.bag_warning ? icon.warning : nothing}
    <span>${side.bags} ${side.bags === 1 ? "bag" : "bags"}</span>
    ${side.bag_warning ? html`<span class="unseen">, penalty at ${side.bag_limit}</span>` : nothing}
  </span>`;

/** @param {Py.Side} side */
const sideView = (side) =>
  html`<section class="side" aria-label=${side.name}>
    <h2><span>${shortName(side.name)} ${side.sets ? html`<small class=${side.is_on_last_set ? "loss" : ""}>${side.sets}</small>` : nothing}</span> <small class="nil-note">${side.nil}</small></h2>
    <b class="score">${side.score}</b>
    <span class="contract ${side.status}">${side.contract}</span>
    ${side.bags === null ? nothing : bagsView(side)}
    ${side.slots.length ? html`<span class="slots" aria-hidden="true">${side.slots.map((slot) => html`<i class=${slot}></i>`)}</span>` : nothing}
  </section>`;

/** @param {string} name */
const blankView = (name) =>
  html`<section class="side"><h2>${name}</h2><b class="score">&nbsp;</b><span class="contract">&nbsp;</span></section>`;

/** @param {Py.Snapshot | null} state */
export const scoresView = (state) =>
  html`<div class="scores ${state && state.sides.length > 2 ? "many" : ""}">${state ? state.sides.map(sideView) : ["Us", "Them"].map(blankView)}</div>`;
