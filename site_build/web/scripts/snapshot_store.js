// The one snapshot of Python's memory, in Cache Storage. Pyodide would run a damaged one, so each has a checksum.

/** @typedef {import("./python_worker.js").Build} Build */

const CHECKSUM = "Snapshot-Checksum";
const PATIENCE = 2000;
/** Several times a snapshot's size, so that it never takes the room of the offline copy. */
const ROOM_NEEDED = 100e6;
const PAGE = 2 ** 16;

/** Over a third of the memory is zeros. This is each other page, and then a list of their numbers. @param {Uint8Array} memory */
function packed(memory) {
  const pageAt = (/** @type {number} */ number) => memory.subarray(number * PAGE, (number + 1) * PAGE);
  const used = Uint16Array.from(Array(Math.ceil(memory.length / PAGE)).keys()).filter((number) => pageAt(number).some(Boolean));
  const bytes = new Uint8Array(used.length * (PAGE + 2));
  used.forEach((number, place) => bytes.set(pageAt(number), place * PAGE));
  bytes.set(new Uint8Array(used.buffer), used.length * PAGE);
  return bytes;
}

/** @param {Uint8Array} bytes */
function unpacked(bytes) {
  const used = new Uint16Array(bytes.buffer, (bytes.length / (PAGE + 2)) * PAGE);
  const memory = new Uint8Array((Math.max(...used) + 1) * PAGE);
  used.forEach((number, place) => memory.set(bytes.subarray(place * PAGE, (place + 1) * PAGE), number * PAGE));
  return memory;
}

/** @param {Build} build */
const addressOf = ({ site, runtime }) => `${site}snapshot-${runtime.snapshot}`;

/** @param {Build} build @param {Uint8Array<ArrayBuffer>} bytes */
async function checksumOf({ runtime }, bytes) {
  return `${runtime.snapshot} ${new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join("-")}`;
}

/** @param {Build} build */
const find = async (build) => caches.match(addressOf(build), { cacheName: build.cacheName });

/** Whichever runtime it is of. @param {Build} build */
export async function discardSnapshot({ cacheName }) {
  try {
    const cache = await caches.open(cacheName);
    await Promise.all((await cache.keys()).map((key) => cache.delete(key)));
  } catch {
    // Storage is blocked, so there is none.
  }
}

/** @param {Build} build */
async function readIfSound(build) {
  try {
    const response = await find(build);
    const bytes = response && new Uint8Array(await response.arrayBuffer());
    if (bytes && response.headers.get(CHECKSUM) === (await checksumOf(build, bytes))) return unpacked(bytes);
  } catch {
    // Storage is blocked, or the browser has lost the file.
  }
  discardSnapshot(build);
}

/**
 * This runtime's, if it is whole and storage answers soon. Any other is thrown away.
 * @param {Build} build
 * @returns {Promise<Uint8Array | undefined>}
 */
export const readSnapshot = (build) => Promise.race([readIfSound(build), new Promise((resolve) => setTimeout(resolve, PATIENCE))]);

/**
 * Unless there is one, or no room, or another tab is taking it.
 * @param {Build} build
 * @param {() => Promise<Uint8Array>} take
 */
export const keepSnapshot = async (build, take) =>
  navigator.locks.request(build.cacheName, { ifAvailable: true }, async (lock) => {
    if (!lock || (await find(build))) return;
    await discardSnapshot(build);
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {}; // Safari has it from 17
    if (quota - usage < ROOM_NEEDED) return;
    const bytes = packed(await take());
    const headers = { [CHECKSUM]: await checksumOf(build, bytes) };
    await (await caches.open(build.cacheName)).put(addressOf(build), new Response(bytes, { headers }));
  });
