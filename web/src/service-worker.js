// Keeps the whole site for offline play. A new version waits until the player asks for it.

import { precacheAndRoute } from "workbox-precaching";

precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/.*/] });

const worker = /** @type {{skipWaiting(): void, clients: {claim(): void}}} */ (
  /** @type {unknown} */ (self)
);
self.addEventListener("activate", () => worker.clients.claim());
self.addEventListener("message", ({ data }) => data === "take-over" && worker.skipWaiting());

// The unpacked interpreter is on no server. The Python worker has put it in a cache.
self.addEventListener("fetch", (event) => {
  const { request, respondWith } =
    /** @type {Event & {request: Request, respondWith(answer: unknown): void}} */ (event);
  if (request.url.endsWith(".wasm")) respondWith.call(event, caches.match(request));
});
