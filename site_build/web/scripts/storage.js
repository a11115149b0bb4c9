// The browser's storage. Python keeps a copy, and each request tells it what has changed.
import { keepSafe } from "./keeping_safe.js";
import { takeBack, tell } from "./messages.js";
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
const untold = new Set();

/** @template T @param {() => T} use @param {T} ifBlocked */
function unlessBlocked(use, ifBlocked) {
  try {
    return use();
  } catch {
    return ifBlocked;
  }
}

/** @param {string} key */
const read = (key) => (key in unsaved ? unsaved[key] : unlessBlocked(() => localStorage.getItem(keyPrefix + key), null));

/** @param {string} key */
export const isStored = (key) => read(key) !== null;

/** @param {string} start @returns {Record<string, string>} */
export function storedUnder(start) {
  const saved = unlessBlocked(() => Object.keys(localStorage), []).filter((key) => key.startsWith(keyPrefix + start));
  const keys = [...saved.map((key) => key.slice(keyPrefix.length)), ...Object.keys(unsaved).filter((key) => key.startsWith(start))];
  return Object.fromEntries(keys.map((key) => [key, read(key)]).filter(([, text]) => text !== null));
}

/** @param {string} start */
export const hasStoredUnder = (start) =>
  unlessBlocked(() => Object.keys(localStorage), []).some((key) => key.startsWith(keyPrefix + start));

/** Every key that Python has heard of, so that it hears of one that has gone. @type {Set<string>} */
const told = new Set();

export function tellEverything() {
  const ours = unlessBlocked(() => Object.keys(localStorage), []).filter((key) => key.startsWith(keyPrefix));
  for (const key of [...ours.map((key) => key.slice(keyPrefix.length)), ...Object.keys(unsaved), ...told]) untold.add(key);
}

export function newsOfStorage() {
  const stored = Object.fromEntries([...untold].map((key) => [key, read(key)]));
  for (const key of untold) told.add(key);
  untold.clear();
  return { stored, unsaved: Object.keys(unsaved).length > 0 };
}

/** Removals go first, to make room. @param {Writes} writes */
function write(writes) {
  for (const [key, value] of Object.entries(writes)) if (value === null) localStorage.removeItem(keyPrefix + key);
  for (const [key, value] of Object.entries(writes)) if (value !== null) localStorage.setItem(keyPrefix + key, value);
}

/** All or nothing. @param {Writes} writes */
function tryToWrite(writes) {
  const stored = (/** @type {string} */ key) => unlessBlocked(() => localStorage.getItem(keyPrefix + key), null);
  const before = Object.fromEntries(Object.keys(writes).map((key) => [key, stored(key)]));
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
  if (isSaved) keepSafe();
  else tell(NOT_SAVED, {});
  if (!failed.length) takeBack(NOT_SAVED);
  for (const key of Object.keys(writes)) untold.add(key);
  // That widget has already drawn what it wrote, but not whether saving works.
  const isFailing = Object.keys(unsaved).length > 0;
  storage.dispatchEvent(new CustomEvent("changed", { detail: isFailing === wasFailing ? by : null }));
}

addEventListener("storage", ({ key }) => {
  if (key === null) tellEverything();
  else if (key.startsWith(keyPrefix)) untold.add(key.slice(keyPrefix.length));
  else return;
  storage.dispatchEvent(new Event("changed"));
});

// A page that comes back from the browser's memory has missed what other tabs did meanwhile.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  tellEverything();
  storage.dispatchEvent(new Event("changed"));
});

addEventListener("beforeunload", (event) => Object.keys(unsaved).length && event.preventDefault());
