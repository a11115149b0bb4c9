// Asking the browser not to delete what the reader saves, and warning of the one that will anyway.
import { say } from "./language.js";
import { tell } from "./messages.js";
import { settings, site } from "./settings.js";

const A_WEEK = 7 * 24 * 3600 * 1000;
const WARNED = `rulebook-warned:${site.pathname}`;

let asked = false;

function isSafariDueAWarning() {
  if (!navigator.vendor.startsWith("Apple") || matchMedia("(display-mode: standalone)").matches) return false;
  if (Date.now() - Number(localStorage.getItem(WARNED)) < A_WEEK) return false;
  localStorage.setItem(WARNED, String(Date.now()));
  return true;
}

/** Call it when something has been saved. */
export function askToPersist() {
  if (asked) return;
  asked = true;
  navigator.storage?.persist?.().catch(() => {});
  try {
    if (!isSafariDueAWarning()) return;
  } catch {
    return; // storage is full, and that has its own message
  }
  const { backup } = settings;
  tell(
    say("Safari deletes your saved work after a week away from this book, and the installed book starts empty."),
    backup === null ? {} : { [say("Back it up")]: () => location.assign(new URL(backup, site)) },
  );
}
