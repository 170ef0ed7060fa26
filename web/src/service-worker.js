// Keeps the whole site for offline play. A new version waits until the player asks for it.

import { addPlugins, precacheAndRoute } from "workbox-precaching";

/**
 * In mid-deployment, a host may send the last version's page, or its page for a missing file.
 * Refusing that fails the installation, which the page tries again later.
 * @param {{request: Request, response: Response}} download
 */
async function ifOfThisVersion({ request, response }) {
  const isPage = new URL(request.url).pathname.endsWith(".html");
  const isRight = isPage
    ? (await response.clone().text()).includes(SCRIPT_URL)
    : !response.headers.get("Content-Type")?.startsWith("text/html") || request.integrity;
  return response.ok && isRight ? response : null;
}

addPlugins([{ cacheWillUpdate: ifOfThisVersion }]);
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
