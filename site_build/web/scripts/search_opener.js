// Opening the search. The rest of it is fetched only then.
import { watchDialog } from "./dialogs.js";
import { say } from "./language.js";
import { keepFromShortcuts, onPageShown } from "./material.js";
import { ignoreSecondTap } from "./second_tap.js";
import { site } from "./settings.js";

// It is not the reader's work, so it stays out of Python's storage and of backups.
const LAST_READ = `rulebook-game:1:${site.pathname}`;

/** The game whose page is open, which is then remembered, or else the one that was. */
function gameLastRead() {
  const open = document.querySelector(".md-nav--primary")?.getAttribute("data-game") ?? "";
  try {
    if (open) localStorage.setItem(LAST_READ, open);
    return localStorage.getItem(LAST_READ) ?? "";
  } catch {
    return open; // Storage is full or blocked.
  }
}

export function watchSearch() {
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog.search"));
  const field = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
  const status = /** @type {HTMLElement} */ (dialog.querySelector("[role=status]"));
  /** @type {ReturnType<typeof import("./search.js").start> | undefined} */
  let search;
  let [isLoading, failures] = [false, 0];

  async function load() {
    if (search || isLoading) return;
    isLoading = true;
    status.textContent = say("Loading the search…");
    try {
      // A browser remembers that a module's address failed.
      const script = `${site}${dialog.dataset.script}${failures ? `?${failures}` : ""}`;
      const [{ start }, index] = await Promise.all([import(script), fetch(`${site}${dialog.dataset.index}`).then((reply) => reply.json())]);
      search = start(dialog, index, site, gameLastRead);
    } catch {
      failures++;
      status.textContent = say("The search could not be loaded. Check your connection and type again, or reload the page.");
    }
    isLoading = false;
  }

  function open() {
    // A phone raises its keyboard only within the tap, so this waits for nothing.
    if (!dialog.open) dialog.showModal();
    field.focus();
    field.select();
    search?.answer();
    load();
  }

  /** @type {HTMLElement | null} */ (document.querySelector("[data-action=search]"))?.addEventListener("click", (event) => {
    ignoreSecondTap(event);
    open();
  });
  field.addEventListener("input", load);
  watchDialog(dialog);
  dialog.querySelector("button")?.addEventListener("click", () => dialog.close());
  dialog.addEventListener("keydown", (event) => {
    keepFromShortcuts(event);
    // Such a key is the input method's. Safari ends the composing first, and leaves only this code to tell by.
    if (event.target === field && (event.isComposing || event.keyCode === 229)) return event.stopImmediatePropagation();
    if (event.key === "Escape") {
      field.blur(); // or it takes the next keys, until the browser sees that it is hidden
      dialog.close();
    }
    // An Enter that comes before the index is kept for it.
    if (event.target === field && !search) dialog.toggleAttribute("data-entered", event.key === "Enter");
  });
  addEventListener(
    "keydown",
    (event) => {
      const isTyping = event.target instanceof HTMLElement && (event.target.isContentEditable || event.target.matches("input, textarea, select"));
      if (event.key !== "/" || event.ctrlKey || event.metaKey || isTyping) return;
      event.preventDefault();
      open();
    },
    { capture: true },
  );
  onPageShown(gameLastRead);
  onPageShown(() => search?.pageShown());

  const asked = new URLSearchParams(location.search).get("q");
  if (asked !== null) {
    field.value = asked;
    open();
  }
}
