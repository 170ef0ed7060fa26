import { html } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import guide from "lucide-static/icons/book-open.svg";
import daily from "lucide-static/icons/calendar-days.svg";
import chart from "lucide-static/icons/chart-column.svg";
import analyse from "lucide-static/icons/chart-line.svg";
import back from "lucide-static/icons/chevron-left.svg";
import next from "lucide-static/icons/chevron-right.svg";
import offline from "lucide-static/icons/circle-check.svg";
import sheet from "lucide-static/icons/clipboard-list.svg";
import download from "lucide-static/icons/download.svg";
import resign from "lucide-static/icons/flag.svg";
import find from "lucide-static/icons/globe.svg";
import learn from "lucide-static/icons/graduation-cap.svg";
import deal from "lucide-static/icons/hash.svg";
import history from "lucide-static/icons/history.svg";
import last from "lucide-static/icons/layers.svg";
import tip from "lucide-static/icons/lightbulb.svg";
import link from "lucide-static/icons/link.svg";
import menu from "lucide-static/icons/menu.svg";
import talk from "lucide-static/icons/message-circle.svg";
import play from "lucide-static/icons/play.svg";
import puzzle from "lucide-static/icons/puzzle.svg";
import replay from "lucide-static/icons/repeat.svg";
import settings from "lucide-static/icons/settings.svg";
import share from "lucide-static/icons/share-2.svg";
import nilAlive from "lucide-static/icons/shield-check.svg";
import nilBroken from "lucide-static/icons/shield-x.svg";
import shuffle from "lucide-static/icons/shuffle.svg";
import edit from "lucide-static/icons/sliders-horizontal.svg";
import install from "lucide-static/icons/smartphone.svg";
import spade from "lucide-static/icons/spade.svg";
import pass from "lucide-static/icons/tablet-smartphone.svg";
import remove from "lucide-static/icons/trash-2.svg";
import trend from "lucide-static/icons/trending-up.svg";
import warning from "lucide-static/icons/triangle-alert.svg";
import undo from "lucide-static/icons/undo-2.svg";
import upload from "lucide-static/icons/upload.svg";
import alone from "lucide-static/icons/user.svg";
import invite from "lucide-static/icons/user-plus.svg";
import tables from "lucide-static/icons/users.svg";
import close from "lucide-static/icons/x.svg";
import now from "lucide-static/icons/zap.svg";

/** @param {string} svg */
const drawn = (svg) => html`<span class="icon" aria-hidden="true">${unsafeHTML(svg)}</span>`;

export const icon = {
  alone: drawn(alone),
  analyse: drawn(analyse),
  back: drawn(back),
  chart: drawn(chart),
  close: drawn(close),
  daily: drawn(daily),
  deal: drawn(deal),
  download: drawn(download),
  edit: drawn(edit),
  find: drawn(find),
  guide: drawn(guide),
  history: drawn(history),
  install: drawn(install),
  invite: drawn(invite),
  last: drawn(last),
  learn: drawn(learn),
  link: drawn(link),
  menu: drawn(menu),
  next: drawn(next),
  nilAlive: drawn(nilAlive),
  nilBroken: drawn(nilBroken),
  now: drawn(now),
  offline: drawn(offline),
  pass: drawn(pass),
  play: drawn(play),
  puzzle: drawn(puzzle),
  remove: drawn(remove),
  replay: drawn(replay),
  resign: drawn(resign),
  settings: drawn(settings),
  share: drawn(share),
  sheet: drawn(sheet),
  shuffle: drawn(shuffle),
  spade: drawn(spade),
  tables: drawn(tables),
  talk: drawn(talk),
  tip: drawn(tip),
  trend: drawn(trend),
  undo: drawn(undo),
  upload: drawn(upload),
  warning: drawn(warning),
};
