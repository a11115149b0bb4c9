// Glossary terms. The browser opens one on a tap or a key. This adds hovering, and puts it beside its word.

const MARGIN = 8;
const LINGER = 250;

/** The meaning that is open only because the mouse is on it or its word. @type {HTMLElement | null} */
let hovered = null;
let leaving = 0;

/** @param {EventTarget | null} target */
function meaningAt(target) {
  const found = target instanceof Element ? target.closest(".term, .meaning") : null;
  return /** @type {HTMLElement | null} */ (found instanceof HTMLButtonElement ? found.popoverTargetElement : found);
}

/** @param {HTMLElement} meaning */
function place(meaning) {
  const word = /** @type {Element} */ (meaning.previousElementSibling).getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = meaning;
  const left = Math.min(word.left, document.documentElement.clientWidth - width - MARGIN);
  const top = word.bottom + height + MARGIN < innerHeight ? word.bottom + 4 : word.top - height - 4;
  meaning.style.cssText = `position:absolute;margin:0;inset:${top + scrollY}px auto auto ${Math.max(left, MARGIN) + scrollX}px`;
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
      leaving = window.setTimeout(() => hovered?.isConnected && hovered.hidePopover(), LINGER);
    } else if (!meaning.matches(":popover-open")) {
      meaning.showPopover();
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
}
