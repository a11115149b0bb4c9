// The service worker. It keeps one whole edition, and takes up the next when the reader says so or has closed every tab.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";

/** @type {{files: {url: string, revision: string | null, integrity?: string}[], script: string}} */
// @ts-expect-error The build defines it.
const edition = EDITION;

/** The types for a page and for a service worker cannot be loaded together. @type {any} */
const worker = self;

/** @type {import("workbox-core").WorkboxPlugin[]} */
const plugins = [
  {
    // What an update fetches is new, so any copy in the browser's cache is left from one that was cut off.
    requestWillFetch: async ({ request }) => (worker.registration.active && worker.registration.installing ? new Request(request, { cache: "reload" }) : request),
    // A page from another edition, which a host may serve for some minutes, would ask for files that this one lacks.
    cacheWillUpdate: async ({ request, response }) => {
      const isPage = new URL(request.url).pathname.endsWith("/index.html");
      return response.ok && (!isPage || (await response.clone().text()).includes(edition.script)) ? response : null;
    },
  },
];
const kept = new PrecacheController({ plugins });
kept.precache(edition.files);
registerRoute(new PrecacheRoute(kept, { ignoreURLParametersMatching: [/.*/], cleanURLs: false }));

registerRoute(
  new NavigationRoute(async ({ request, url }) => {
    if (kept.getCacheKeyForURL(`${url.pathname}/index.html`)) return Response.redirect(`${url.origin}${url.pathname}/${url.search}`);
    return fetch(request).catch(async () => (await kept.matchPrecache("404.html")) ?? Response.error());
  }),
);

worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));

/** @type {Promise<unknown> | undefined} */
let refilling;

/** Fetch whatever the cache has lost. Workbox does so for every file only in an event whose type is "install". */
function refill() {
  refilling ??= kept
    .install(/** @type {any} */ ({ type: "install", waitUntil() {} }))
    .catch(() => {}) // No network, or the host has a newer edition. The next visit asks again.
    .finally(() => (refilling = undefined));
  return refilling;
}

worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(event.data === "refill" ? refill() : worker.skipWaiting()));
