// The service worker. It keeps one edition, and takes up the next when the reader says so or has closed every tab.
import { PrecacheController } from "workbox-precaching";
import { createPartialResponse } from "workbox-range-requests";
import { registerRoute } from "workbox-routing";

/**
 * Only the kit's own files have an `integrity`, and no edition is taken up without them.
 * @typedef {{url: string, revision: string | null, integrity?: string, isPage?: true, whenOpened?: true}} Entry
 */

/** @type {{files: Entry[], script: string}} */
// @ts-expect-error The build defines it.
const edition = EDITION;

/** The types for a page and for a service worker cannot be loaded together. @type {any} */
const worker = self;

/** The same for each way to write an address: with or without escapes, and with its accents composed or not. @param {string} address */
function pathOf(address) {
  const { origin, pathname } = new URL(address, location.href);
  const decoded = (/** @type {string} */ escapes) => new TextDecoder().decode(Uint8Array.from(escapes.slice(1).split("%"), (byte) => parseInt(byte, 16)));
  return origin + pathname.replace(/(%[0-9a-f]{2})+/gi, decoded).normalize();
}

const entries = new Map(edition.files.map((entry) => [pathOf(entry.url), entry]));

/** Some hosts drop the end of an address, and readers then keep it in that form. @param {string} address */
function entryFor(address) {
  const path = pathOf(address);
  return entries.get(path) ?? entries.get(`${path}.html`) ?? entries.get(path.replace(/\/?$/, "/index.html"));
}

class OtherEdition extends Error {}

/** These act only while the copy is being filled. @type {import("workbox-core").WorkboxPlugin} */
const filling = {
  cachedResponseWillBeUsed: async ({ request, cachedResponse }) => (entryFor(request.url)?.whenOpened ? new Response() : cachedResponse),

  // What an update fetches is new, so any copy in the browser's cache is left from one that was cut off.
  requestWillFetch: async ({ request }) => (worker.registration.active && worker.registration.installing ? new Request(request, { cache: "reload" }) : request),

  async cacheWillUpdate({ request, response }) {
    const entry = entryFor(request.url);
    if (!response.ok || (response.redirected && !entry?.integrity && entryFor(response.url) !== entry)) return null;
    if (!entry?.isPage) return response;
    const html = await response.clone().text();
    if (html.includes(edition.script)) return response;
    // A host may serve the last edition's page for some minutes. It would ask for files that this one lacks.
    if (html.includes("data-built-with")) throw new OtherEdition(request.url);
    return null;
  },

  /** Go on without a file that the host will not give, unless it is the host that has gone. Each visit asks for it again. */
  async handlerDidError({ request, error }) {
    if (entryFor(request.url)?.integrity || error instanceof OtherEdition) return undefined;
    return (await fetch(location.href, { cache: "no-cache" })).ok ? new Response() : undefined;
  },
};

const kept = new PrecacheController({ plugins: [filling] });
kept.precache(edition.files);

/** @param {Entry} entry @param {Response} response */
async function keep({ url }, response) {
  if (response.status !== 200) return;
  const cache = await caches.open(kept.strategy.cacheName);
  await cache.put(String(kept.getCacheKeyForURL(url)), new Response(response.body, response)); // a page refuses one that was redirected
}

/** @param {import("workbox-core").RouteHandlerCallbackOptions} asked */
async function answer({ request, url, event }) {
  const [entry, isVisit, isPart] = [entryFor(request.url), request.mode === "navigate", request.headers.has("range")];
  if (isVisit && entry && entry === entries.get(`${pathOf(request.url)}/index.html`)) return Response.redirect(`${url.origin}${url.pathname}/${url.search}`);
  const copy = entry && (await kept.matchPrecache(entry.url).catch(() => undefined));
  if (copy) return isPart ? createPartialResponse(request, copy) : copy;
  const isToKeep = entry?.whenOpened && !isPart;
  try {
    const response = await fetch(isToKeep ? new Request(request, { cache: "no-cache" }) : request);
    if (isToKeep && response.ok) event.waitUntil(keep(entry, response.clone()).catch(() => {})); // there may be no room
    return response;
  } catch {
    return (isVisit && (await kept.matchPrecache("404.html"))) || Response.error();
  }
}

registerRoute(({ request }) => request.mode === "navigate" || entryFor(request.url), answer);

worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));

/** @type {Promise<unknown> | undefined} */
let refilling;

/** Fetch whatever the cache lacks. Workbox does so for every file only in an event whose type is "install". */
function refill() {
  refilling ??= kept
    .install(/** @type {any} */ ({ type: "install", waitUntil() {} }))
    .catch(() => {}) // No network, or the host has a newer edition. The next visit asks again.
    .finally(() => (refilling = undefined));
  return refilling;
}

/** @type {Set<Entry>} */
const beingKept = new Set();

/** @param {string} address */
async function keepWhole(address) {
  const entry = entryFor(address);
  if (!entry?.whenOpened || (await kept.matchPrecache(entry.url)) || beingKept.has(entry)) return;
  beingKept.add(entry);
  await fetch(entry.url, { cache: "no-cache" })
    .then((response) => keep(entry, response))
    .catch(() => {});
  beingKept.delete(entry);
}

worker.addEventListener("message", (/** @type {any} */ event) => {
  const { data } = event;
  event.waitUntil(data === "refill" ? refill() : data.keep ? keepWhole(data.keep) : worker.skipWaiting());
});
