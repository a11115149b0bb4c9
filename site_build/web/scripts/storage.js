// The browser's storage. Python keeps a copy, and each request tells it what has changed.
import { tell } from "./messages.js";
import { keyPrefix } from "./settings.js";

/** @typedef {Record<string, string | null>} Writes A null removes its key. */

/** Fires `changed` when what is stored has, here or in another tab. */
export const storage = new EventTarget();

/** What could not be saved. It stands in for the storage until it can be. @type {Writes} */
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

/** All or nothing. @param {Writes} writes @param {string} by The id of the widget that is saving. */
export function save(writes, by) {
  const wasFailing = Object.keys(unsaved).length > 0;
  const due = { ...unsaved, ...writes };
  unsaved = {};
  const before = Object.fromEntries(Object.keys(due).map((key) => [key, read(key)]));
  try {
    write(due);
  } catch {
    unlessBlocked(() => write(before), undefined);
    unsaved = due;
    if (!wasFailing) {
      tell("That was not saved: this browser’s storage is full or blocked. It will last while this tab is open, so export it.", {});
    }
  }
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
