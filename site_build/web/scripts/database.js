// The book's IndexedDB: a text under each key. Two copies of the book on one host have one each.
import { openDB } from "idb";
import { site } from "./settings.js";

/** @typedef {Record<string, string | null>} Writes A null removes its key. */

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opened;

/** `moved` holds what has been taken from `localStorage`. */
export const database = async () =>
  (opened ??= openDB(`rulebook:${site.pathname}`, 1, {
    upgrade: (made) => ["saved", "moved"].forEach((store) => made.createObjectStore(store)),
    blocking: () => opened?.then((open) => (open.close(), (opened = undefined))),
    terminated: () => (opened = undefined),
  }));

/** @param {string[]} [keys] Left out, it reads them all. @returns {Promise<[string, string | undefined][]>} */
export async function read(keys) {
  const { store } = (await database()).transaction("saved");
  const [names, texts] = await Promise.all(keys ? [keys, Promise.all(keys.map((key) => store.get(key)))] : [store.getAllKeys(), store.getAll()]);
  return names.map((key, place) => [String(key), texts[place]]);
}

/**
 * All or nothing. It gives false, and writes nothing, unless each key of `expected` still has that text.
 * @param {Writes} writes @param {[string, string | undefined][]} expected
 */
export async function write(writes, expected) {
  const { store, done } = (await database()).transaction("saved", "readwrite");
  done.catch(() => {}); // it is awaited below, unless a request fails first
  const found = await Promise.all(expected.map(([key]) => store.get(key)));
  if (found.some((text, place) => text !== expected[place][1])) return false;
  const requests = Object.entries(writes).map(([key, text]) => (text === null ? store.delete(key) : store.put(text, key)));
  store.transaction.commit(); // or it would wait to hear from this page again, which may be closing
  await Promise.all([...requests, done]);
  return true;
}
