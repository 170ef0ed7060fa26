// Offline play, installing, and looking for a new version.

import { toast } from "../state/notices.js";
import { reactive } from "../state/reactive.js";
import { newer } from "./update.js";

const CHECK_MS = 3600_000;

export const offline = reactive({
  status: /** @type {"saving" | "ready" | "disconnected" | "failed" | "unavailable"} */ ("saving"),
  /** @type {(() => void) | null} */
  install: null,
});

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offline.install = () => {
    offline.install = null;
    /** @type {Event & {prompt(): void}} */ (event).prompt();
  };
});

/** @param {typeof offline.status} status */
function setStatus(status) {
  offline.status = document.documentElement.dataset.offline = status;
}

const noteFailure = () => setStatus(navigator.onLine ? "failed" : "disconnected");

/** @param {ServiceWorkerRegistration} registration */
function follow({ installing, active }) {
  if (!installing) return;
  installing.onstatechange = () => {
    if (active) {
      if (installing.state === "installed") newer.worker = installing;
    } else if (installing.state === "activated") {
      setStatus("ready");
      toast("Ready to play offline");
    } else if (installing.state === "redundant" && offline.status === "saving") {
      noteFailure();
    }
  };
}

/** Save the site if that has not been done, and otherwise look for a new version. */
export async function keepForOffline() {
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  try {
    // Plain HTTP has no service workers, and some private windows refuse them.
    registration = await navigator.serviceWorker?.register("service-worker.js");
  } catch (error) {
    // A TypeError is how a browser reports a download that failed.
    if (error instanceof TypeError) return offline.status === "ready" || noteFailure();
  }
  if (!registration) return setStatus("unavailable");
  const { active, waiting } = registration;
  if (active) setStatus("ready");
  else offline.status = "saving";
  if (active && waiting) newer.worker = waiting;
  follow(registration);
  registration.onupdatefound = () => follow(registration);
  if (active) await registration.update().catch(() => {});
}

function checkIfOnShow() {
  if (!document.hidden) keepForOffline();
}

let timer = 0;

/** An installed app may be left open for weeks, and a first try may have had no connection. */
export function keepCheckingTheSite() {
  clearInterval(timer);
  timer = window.setInterval(checkIfOnShow, CHECK_MS);
  addEventListener("online", checkIfOnShow);
  document.addEventListener("visibilitychange", checkIfOnShow);
  return keepForOffline();
}
