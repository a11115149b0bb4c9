// This tab's copy of what is saved. Python keeps another, and each request tells it what has changed.
import * as database from "./database.js";
import { say } from "./language.js";
import { takeBack, tell } from "./messages.js";
import { olderItems, takeUpOlder } from "./older_storage.js";
import { askToPersist } from "./persistence.js";
import { keyPrefix } from "./settings.js";

/** @typedef {import("./database.js").Writes} Writes */
/** @typedef {CustomEvent<{keys: string[] | null, by?: string}>} Changed With no keys, anything may have. */

/** Fires `changed` when what is stored has, here or in another tab. */
export const storage = new EventTarget();

const NOT_SAVED = say("That was not saved: this browser’s storage is full or blocked. It will last while this tab is open, so export it.");
/** Past so many keys, it is sooner to read them all. */
const MANY = 1000;

/** As the database has it. @type {Map<string, string>} */
const saved = new Map();
/** Writes that are on their way there, or that failed. They stand in until they are saved. @type {Map<string, string | null>} */
const pending = new Map();
/** The keys whose values Python has yet to hear. @type {Set<string>} */
const unsent = new Set();
/** Whether any of the reader's work is among the writes that failed. */
let isFailing = false;

const otherTabs = new BroadcastChannel(keyPrefix);

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** One thing at a time, so that an old reading never lands on a new write. @template T @param {() => Promise<T>} task */
function inTurn(task) {
  const done = queue.then(task);
  queue = done.catch(() => {});
  return done;
}

/** @param {string} key */
const read = (key) => (pending.has(key) ? pending.get(key) : saved.get(key)) ?? null;
const allKeys = () => [...saved.keys(), ...pending.keys()];

/** @param {string} key */
export const isStored = (key) => read(key) !== null;

/** @param {string} start @returns {Record<string, string>} */
export const storedUnder = (start) => Object.fromEntries(allKeys().flatMap((key) => (key.startsWith(start) && isStored(key) ? [[key, read(key) ?? ""]] : [])));

/** @param {string} start */
export const hasStoredUnder = (start) => allKeys().some((key) => key.startsWith(start));

export const storedCount = () => saved.size;

/** Have the next request carry the whole of the storage. */
export function markAllUnsent() {
  for (const key of allKeys()) unsent.add(key);
}

/** The part of a request that says what has changed in storage. */
export function takeUnsent() {
  const stored = Object.fromEntries([...unsent].map((key) => [key, read(key)]));
  unsent.clear();
  return { stored, unsaved: isFailing };
}

/** @param {string[] | null} keys @param {string} [by] The id of a widget that has already drawn it. */
const announce = (keys, by) => storage.dispatchEvent(new CustomEvent("changed", { detail: { keys, by } }));

/** Read these keys again, or all of them. @param {string[]} [keys] */
async function catchUp(keys) {
  const isWhole = !keys || keys.length > MANY;
  const found = new Map(await database.read(isWhole ? undefined : keys));
  const changed = [...new Set([...found.keys(), ...(isWhole ? saved.keys() : [])])].filter((key) => found.get(key) !== saved.get(key));
  for (const key of changed) {
    note(key, found.get(key) ?? null);
    unsent.add(key);
  }
  if (changed.length) announce(changed);
}

/** @param {string} key @param {string | null} text */
const note = (key, text) => (text === null ? saved.delete(key) : saved.set(key, text));

/** @param {Writes} writes @param {[string, string | undefined][]} expected */
async function commit(writes, expected) {
  if (!(await database.write(writes, expected))) return false;
  for (const [key, text] of Object.entries(writes)) {
    note(key, text);
    if (pending.get(key) === text) pending.delete(key);
  }
  otherTabs.postMessage(Object.keys(writes));
  return true;
}

/**
 * Save one event's writes, all or none. Python's own are `checked`: it gives false, and saves nothing, if another tab
 * has changed any of their keys meanwhile. Only a failure to save `work` is reported.
 * @param {Writes} writes @param {{by: string, checked?: boolean, work?: boolean}} how
 */
export async function save(writes, { by, checked = false, work = true }) {
  const [keys, wasFailing] = [Object.keys(writes), isFailing];
  /** @type {[string, string | undefined][]} */
  const expected = checked ? keys.filter((key) => !pending.has(key)).map((key) => [key, saved.get(key)]) : [];
  const isOutdated = checked && keys.some((key) => unsent.has(key));
  const before = new Map([...pending].filter(([key]) => key in writes));
  for (const key of keys) pending.set(key, writes[key]);
  if (!checked) for (const key of keys) unsent.add(key);
  if (!checked) announce(keys, by);
  const outcome = isOutdated ? false : await inTurn(() => commit(writes, expected)).catch(() => "failed");
  if (!outcome) {
    for (const key of keys) {
      before.has(key) ? pending.set(key, before.get(key) ?? null) : pending.delete(key);
      unsent.add(key);
    }
    await inTurn(() => catchUp(keys)).catch(() => {});
    return false;
  }
  // What failed before is tried apart, so that one write that is too large blocks no other.
  if (outcome === true && pending.size) await inTurn(() => commit(Object.fromEntries(pending), [])).catch(() => {});
  isFailing = pending.size > 0 && (isFailing || (work && outcome === "failed"));
  if (work && outcome === "failed") tell(NOT_SAVED, {});
  else if (work) askToPersist();
  if (!isFailing) takeBack(NOT_SAVED);
  if (isFailing !== wasFailing) announce(null);
  else if (checked) announce(keys, by);
  return true;
}

/** If the database will not take them, they are still shown. */
async function catchUpWithOlder() {
  const keys = await takeUpOlder().catch(() => null);
  if (keys?.length) otherTabs.postMessage(keys);
  await catchUp().catch(() => {});
  for (const [key, text] of Object.entries(keys ? {} : olderItems())) if (!saved.has(key) && !pending.has(key)) pending.set(key, text);
}

/** Nothing that reads the storage may run before this. */
export const loaded = inTurn(catchUpWithOlder);

otherTabs.onmessage = ({ data }) => inTurn(() => catchUp(data)).catch(() => {});
addEventListener("storage", ({ key }) => key?.startsWith(keyPrefix) && inTurn(catchUpWithOlder));
// A page that comes back from the browser's memory has missed what other tabs did meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && inTurn(catchUpWithOlder));
addEventListener("beforeunload", (event) => isFailing && event.preventDefault());
