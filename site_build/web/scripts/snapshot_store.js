// The one snapshot of Python's memory, in Cache Storage. Pyodide would run a damaged one, so each has a checksum.

/** @typedef {import("./python_start.js").Edition} Edition */

const CHECKSUM = "Snapshot-Checksum";
const PATIENCE = 2000;
/** Several times a snapshot's size, so that it never takes the room of the offline copy. */
const ROOM_NEEDED = 100e6;

/** @param {Edition} edition */
const addressOf = ({ site, runtime }) => `${site}snapshot-${runtime.snapshot}`;

/** @param {Edition} edition @param {Uint8Array<ArrayBuffer>} bytes */
async function checksumOf({ runtime }, bytes) {
  return `${runtime.snapshot} ${new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join("-")}`;
}

/** @param {Edition} edition */
const find = async (edition) => caches.match(addressOf(edition), { cacheName: edition.cacheName });

/** Whichever runtime it is of. @param {Edition} edition */
export async function discardSnapshot({ cacheName }) {
  try {
    const cache = await caches.open(cacheName);
    await Promise.all((await cache.keys()).map((key) => cache.delete(key)));
  } catch {
    // Storage is blocked, so there is none.
  }
}

/** @param {Edition} edition */
async function readIfSound(edition) {
  try {
    const response = await find(edition);
    const bytes = response && new Uint8Array(await response.arrayBuffer());
    if (bytes && response.headers.get(CHECKSUM) === (await checksumOf(edition, bytes))) return bytes;
  } catch {
    // Storage is blocked, or the browser has lost the file.
  }
  discardSnapshot(edition);
}

/**
 * This runtime's, if it is whole and storage answers soon. Any other is thrown away.
 * @param {Edition} edition
 * @returns {Promise<Uint8Array | undefined>}
 */
export const readSnapshot = (edition) => Promise.race([readIfSound(edition), new Promise((resolve) => setTimeout(resolve, PATIENCE))]);

/**
 * Unless there is one, or no room, or another tab is taking it.
 * @param {Edition} edition
 * @param {() => Promise<Uint8Array<ArrayBuffer>>} take
 */
export const keepSnapshot = async (edition, take) =>
  navigator.locks.request(edition.cacheName, { ifAvailable: true }, async (lock) => {
    if (!lock || (await find(edition))) return;
    await discardSnapshot(edition);
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {}; // Safari has it from 17
    if (quota - usage < ROOM_NEEDED) return;
    const bytes = await take();
    const headers = { [CHECKSUM]: await checksumOf(edition, bytes) };
    await (await caches.open(edition.cacheName)).put(addressOf(edition), new Response(bytes, { headers }));
  });
