// Telling a returning reader which rules have changed since they last read them.
import { element } from "./dom.js";
import { locale, say } from "./language.js";
import { onNavigation } from "./material.js";
import { tell } from "./messages.js";
import { settings, site } from "./settings.js";

// It is not the reader's work, so it stays out of Python's storage and of backups.
const KEY = `rulebook-read:1:${site.pathname}`;
const MOST_NAMED = 3;
const { errata } = settings.versions;
/** A folder's headings are too many for the script, so each joins these as its page is read. */
const rules = { ...settings.versions.rules };

/** The version of each rule that was last read, and the changes that the reader has been told of. */
function recalled() {
  try {
    const { read, told } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return { read: { ...read }, told: { ...told } };
  } catch {
    return { read: {}, told: {} };
  }
}

/** @param {"read" | "told"} what @param {string[]} ids */
function note(what, ids) {
  const kept = recalled();
  const news = ids.filter((id) => kept[what][id] !== rules[id].versions[0]);
  for (const id of news) kept[what][id] = rules[id].versions[0];
  try {
    if (news.length) localStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // Storage is full or blocked, and this matters too little to say so.
  }
}

function changedRules() {
  const { read } = recalled();
  return Object.keys(rules).filter((id) => read[id] && !rules[id].versions.includes(read[id]));
}

/** A changed rule counts as read once its heading has been in view. */
const watcher = new IntersectionObserver((entries) => {
  const seen = entries.filter((entry) => entry.isIntersecting);
  note("read", seen.map(({ target }) => target.getAttribute("data-changed-rule") ?? ""));
});

function markThePage() {
  for (const marks of document.querySelectorAll(".marks[data-version]")) {
    rules[marks.getAttribute("data-rule") ?? ""] = { title: "", versions: [marks.getAttribute("data-version") ?? ""] };
  }
  const changed = new Set(changedRules());
  watcher.disconnect();
  const marks = [...document.querySelectorAll(".marks[data-rule]")].filter((each) => Object.hasOwn(rules, each.getAttribute("data-rule") ?? ""));
  const ids = marks.map((each) => each.getAttribute("data-rule") ?? "");
  note("read", ids.filter((id) => !changed.has(id)));
  for (const [place, id] of ids.entries()) {
    if (!changed.has(id)) continue;
    const mark = marks[place].querySelector(".changed") ?? element(errata === null ? "span" : "a", "mark changed on-screen", say("changed since you read it"));
    if (errata !== null) mark.setAttribute("href", new URL(errata, site).href);
    mark.setAttribute("data-changed-rule", id);
    marks[place].prepend(mark);
    marks[place].classList.remove("workshop");
    watcher.observe(mark);
  }
}

function tellOfChanges() {
  const { told } = recalled();
  const untold = changedRules().filter((id) => told[id] !== rules[id].versions[0]);
  if (!untold.length) return;
  const named = untold.slice(0, MOST_NAMED).map((id) => say("“{text}”", { text: rules[id].title }));
  if (untold.length > MOST_NAMED) named.push(say("{number} more", { number: untold.length - MOST_NAMED }));
  const text = say("Changed since you last read: {rules}.", { rules: new Intl.ListFormat(locale()).format(named) });
  /** @type {Record<string, () => void>} */
  const choices = errata === null ? {} : { [say("See the errata")]: () => location.assign(new URL(errata, site)) };
  tell(text, choices).addEventListener("click", () => note("told", untold));
}

export function watchForChangedRules() {
  tellOfChanges();
  markThePage();
  onNavigation(markThePage);
}
