// Taking up what editions before 0.3.0 keep in `localStorage`.
// It is copied, and left there for a month, since a tab of such an edition may still be reading and writing it.
import { database } from "./database.js";
import { keyPrefix, site } from "./settings.js";

const A_MONTH = 30 * 24 * 3600 * 1000;
/** When it last changed. Without this key, the storage has been emptied, and what is missing was not deleted. */
const COPIED_AT = `rulebook-copied:${site.pathname}`;

/** @returns {Record<string, string>} */
export function olderItems() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(keyPrefix));
    return Object.fromEntries(keys.map((key) => [key.slice(keyPrefix.length), localStorage.getItem(key) ?? ""]));
  } catch {
    return {}; // Storage is blocked.
  }
}

/** Where a text goes when both editions have changed its key, so that neither is lost. @param {string} key */
const keyBeside = (key) => `${key}${key.includes("/") ? "" : "/"}${Date.now().toString(36)}`;

/** Bring over whatever has changed there since last time, in one transaction. It gives the keys that changed. */
export async function takeUpOlder() {
  const now = olderItems();
  if (!Object.keys(now).length) return [];
  const copiedAt = Number(localStorage.getItem(COPIED_AT));
  const transaction = (await database()).transaction(["saved", "moved"], "readwrite");
  transaction.done.catch(() => {}); // it is awaited below, unless a request fails first
  const [saved, moved] = [transaction.objectStore("saved"), transaction.objectStore("moved")];
  /** @type {Record<string, string>} */
  const before = (await moved.get("items")) ?? {};
  const keys = Object.keys({ ...(copiedAt ? before : {}), ...now }).filter((key) => now[key] !== before[key]);
  const ours = await Promise.all(keys.map((key) => saved.get(key)));
  const writes = keys.flatMap((key, place) => {
    const isAsCopied = ours[place] === before[key] || ours[place] === now[key];
    if (key in now) return [[isAsCopied || ours[place] === undefined ? key : keyBeside(key), now[key]]];
    return isAsCopied ? [[key]] : [];
  });
  const requests = writes.map(([key, text]) => (text === undefined ? saved.delete(key) : saved.put(text, key)));
  await Promise.all([...requests, keys.length && moved.put(now, "items"), transaction.done]);
  tidy(now, keys.length > 0, copiedAt);
  return writes.map(([key]) => key);
}

/** @param {Record<string, string>} items @param {boolean} hasChanged @param {number} copiedAt */
function tidy(items, hasChanged, copiedAt) {
  try {
    if (hasChanged) localStorage.setItem(COPIED_AT, String(Date.now()));
    else if (copiedAt && Date.now() - copiedAt > A_MONTH) for (const key of [COPIED_AT, ...Object.keys(items).map((each) => keyPrefix + each)]) localStorage.removeItem(key);
  } catch {
    // It is full, so it is left as it is.
  }
}
