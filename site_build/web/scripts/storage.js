// The browser's storage. Python keeps a copy, and each request tells it what has changed.
import { takeBack, tell } from "./messages.js";
import { askToPersist } from "./persistence.js";
import { keyPrefix } from "./settings.js";

/** @typedef {Record<string, string | null>} Writes A null removes its key. */

/** Fires `changed` when what is stored has, here or in another tab. */
export const storage = new EventTarget();

const NOT_SAVED = "That was not saved: this browser’s storage is full or blocked. It will last while this tab is open, so export it.";

/** Each answer's writes that could not be saved, oldest first. @type {Writes[]} */
let failed = [];
/** All of those together. They stand in for the storage until they can be saved. @type {Writes} */
let unsaved = {};
/** The keys whose values Python has yet to hear. @type {Set<string>} */
const unsent = new Set();

/** @template T @param {() => T} use @param {T} ifBlocked */
function unlessBlocked(use, ifBlocked) {
  try {
    return use();
  } catch {
    return ifBlocked;
  }
}

/** @param {string} key */
const readSaved = (key) => unlessBlocked(() => localStorage.getItem(keyPrefix + key), null);

/** @param {string} key */
const read = (key) => (key in unsaved ? unsaved[key] : readSaved(key));

/** @param {string} key */
export const isStored = (key) => read(key) !== null;

/** This book's keys that begin so, without its prefix. @param {string} start */
const savedKeys = (start) =>
  unlessBlocked(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(keyPrefix + start))
    .map((key) => key.slice(keyPrefix.length));

/** @param {string} start @returns {Record<string, string>} */
export function storedUnder(start) {
  const keys = [...savedKeys(start), ...Object.keys(unsaved).filter((key) => key.startsWith(start))];
  return Object.fromEntries(keys.map((key) => [key, read(key)]).filter(([, text]) => text !== null));
}

/** @param {string} start */
export const hasStoredUnder = (start) => savedKeys(start).length > 0;

/** Every key that Python has heard of, so that it hears of one that has gone. @type {Set<string>} */
const sent = new Set();

/** Have the next request carry the whole of the storage. */
export function markAllUnsent() {
  for (const key of [...savedKeys(""), ...Object.keys(unsaved), ...sent]) unsent.add(key);
}

/** The part of a request that says what has changed in storage. */
export function takeUnsent() {
  const stored = Object.fromEntries([...unsent].map((key) => [key, read(key)]));
  for (const key of unsent) sent.add(key);
  unsent.clear();
  return { stored, unsaved: Object.keys(unsaved).length > 0 };
}

/** Removals go first, to make room. @param {Writes} writes */
function write(writes) {
  for (const [key, value] of Object.entries(writes)) if (value === null) localStorage.removeItem(keyPrefix + key);
  for (const [key, value] of Object.entries(writes)) if (value !== null) localStorage.setItem(keyPrefix + key, value);
}

/** All or nothing. @param {Writes} writes */
function tryToWrite(writes) {
  const before = Object.fromEntries(Object.keys(writes).map((key) => [key, readSaved(key)]));
  try {
    write(writes);
    return true;
  } catch {
    unlessBlocked(() => write(before), undefined);
    return false;
  }
}

/** @param {Writes} writes @param {string} by The id of the widget that is saving. */
export function save(writes, by) {
  const wasFailing = failed.length > 0;
  // Each is tried apart, so that one that is too large blocks no other. The newest goes first, and may make room.
  const earlier = failed.map((each) => Object.fromEntries(Object.entries(each).filter(([key]) => !(key in writes))));
  const isSaved = tryToWrite(writes);
  failed = [...earlier.filter((each) => !tryToWrite(each)), ...(isSaved ? [] : [writes])];
  unsaved = Object.assign({}, ...failed);
  if (isSaved) askToPersist();
  else tell(NOT_SAVED, {});
  if (!failed.length) takeBack(NOT_SAVED);
  for (const key of Object.keys(writes)) unsent.add(key);
  // That widget has already drawn what it wrote, but not whether saving works.
  const isFailing = Object.keys(unsaved).length > 0;
  storage.dispatchEvent(new CustomEvent("changed", { detail: isFailing === wasFailing ? by : null }));
}

addEventListener("storage", ({ key }) => {
  if (key === null) markAllUnsent();
  else if (key.startsWith(keyPrefix)) unsent.add(key.slice(keyPrefix.length));
  else return;
  storage.dispatchEvent(new Event("changed"));
});

// A page that comes back from the browser's memory has missed what other tabs did meanwhile.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  markAllUnsent();
  storage.dispatchEvent(new Event("changed"));
});

addEventListener("beforeunload", (event) => Object.keys(unsaved).length && event.preventDefault());
