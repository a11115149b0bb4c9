// Glossary terms. The browser opens one on a tap or a key. This adds hovering, and puts it beside its word.

const MARGIN = 8;
const LINGER = 250;
const HAS_POPOVER = "popover" in HTMLElement.prototype;

/** The meaning that is open only because the mouse is on it or its word. @type {HTMLElement | null} */
let hovered = null;
let leaving = 0;

/** @param {EventTarget | null} target */
function meaningAt(target) {
  const found = target instanceof Element ? target.closest(".term, .meaning") : null;
  return /** @type {HTMLElement | null} */ (found instanceof HTMLButtonElement ? found.nextElementSibling : found);
}

/** @param {HTMLElement} meaning */
function place(meaning) {
  const word = /** @type {Element} */ (meaning.previousElementSibling).getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = meaning;
  const left = Math.min(word.left, document.documentElement.clientWidth - width - MARGIN);
  const top = word.bottom + height + MARGIN < innerHeight ? word.bottom + 4 : word.top - height - 4;
  meaning.style.cssText = "position:absolute;margin:0;inset:0 auto auto 0";
  const origin = meaning.getBoundingClientRect(); // the page's corner only for a popover
  meaning.style.inset = `${top - origin.top}px auto auto ${Math.max(left, MARGIN) - origin.left}px`;
}

/** @param {HTMLElement} meaning */
const isOpen = (meaning) => meaning.matches(HAS_POPOVER ? ":popover-open" : ".open");

/** @param {HTMLElement} meaning */
function open(meaning) {
  if (HAS_POPOVER) return meaning.showPopover();
  shutAll();
  meaning.classList.add("open");
  meaning.previousElementSibling?.setAttribute("aria-expanded", "true");
  place(meaning);
}

/** @param {Element} meaning */
function shut(meaning) {
  if (HAS_POPOVER) return /** @type {HTMLElement} */ (meaning).hidePopover();
  meaning.classList.remove("open");
  meaning.previousElementSibling?.setAttribute("aria-expanded", "false");
  if (meaning === hovered) hovered = null;
}

const shutAll = () => document.querySelectorAll(".meaning.open").forEach(shut);

/** What the browser does by itself from Safari 17. */
function standInForPopover() {
  addEventListener("click", ({ target, defaultPrevented }) => {
    const meaning = meaningAt(target);
    if (!meaning || defaultPrevented || meaning.contains(/** @type {Node} */ (target))) return;
    if (isOpen(meaning)) shut(meaning);
    else open(meaning);
  });
  // Not a click, which an iPhone does not send for a tap on plain text.
  addEventListener("pointerup", ({ target }) => meaningAt(target) || shutAll());
  addEventListener("keydown", ({ key }) => key === "Escape" && shutAll());
}

export function watchTerms() {
  addEventListener(
    "beforetoggle",
    (event) => {
      const meaning = meaningAt(event.target);
      if (meaning && event.newState === "open") requestAnimationFrame(() => place(meaning));
      else if (meaning === hovered) hovered = null;
    },
    { capture: true },
  );

  addEventListener("pointerover", (event) => {
    if (event.pointerType !== "mouse") return;
    const meaning = meaningAt(event.target);
    clearTimeout(leaving);
    if (!meaning) {
      leaving = window.setTimeout(() => hovered?.isConnected && shut(hovered), LINGER);
    } else if (!isOpen(meaning)) {
      open(meaning);
      hovered = meaning;
    }
  });

  // A click on a hovered word would shut its meaning, when the reader wants it to stay.
  addEventListener("click", (event) => {
    if (hovered && event.target === hovered.previousElementSibling) {
      event.preventDefault();
      hovered = null;
    }
  });

  if (!HAS_POPOVER) standInForPopover();
}
