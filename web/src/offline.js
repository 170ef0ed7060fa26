// Offline play and installing.

import { toast } from "./notices.js";
import { redraw } from "./redraw.js";
import { offerUpdateIfSafe } from "./update.js";

export const offline = {
  status: /** @type {"saving" | "ready" | "failed" | "unavailable"} */ ("saving"),
  /** @type {(() => void) | null} */
  install: null,
};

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
  redraw();
}

/** @param {ServiceWorkerRegistration} registration */
function follow(registration) {
  const { installing, active } = registration;
  installing?.addEventListener("statechange", () => {
    if (active) {
      if (installing.state === "installed") offerUpdateIfSafe(installing);
    } else if (installing.state === "activated") {
      setStatus("ready");
      toast("Ready to play offline");
    } else if (installing.state === "redundant" && offline.status === "saving") {
      setStatus("failed");
    }
  });
}

export async function keepForOffline() {
  // Plain HTTP has no service workers, and some private windows refuse them.
  const registration = await Promise.resolve()
    .then(() => navigator.serviceWorker.register("service-worker.js"))
    .catch(() => null);
  if (!registration) return setStatus("unavailable");
  if (registration.active) setStatus("ready");
  if (registration.active && registration.waiting) offerUpdateIfSafe(registration.waiting);
  follow(registration);
  registration.addEventListener("updatefound", () => follow(registration));
}
