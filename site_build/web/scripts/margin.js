// <rule-margin>: the widget at the edge of every page. It starts Python only when it has something to do.
import { isStored } from "./storage.js";
import { RuleWidget } from "./widget.js";

export class RuleMargin extends RuleWidget {
  /** @override */
  get wantsPython() {
    return super.wantsPython && (this.dataset.wakesFor ?? "").split(" ").some(isStored);
  }

  /** Other widgets speak for Python, until the reader asks this one for something. @override */
  get quiet() {
    return true;
  }
}

/** The checklist covers the page, so it shuts when one of its links is followed, and at Escape. */
export function watchChecklist() {
  /** @param {Event} event @param {string} within */
  const openAround = ({ target }, within) => (target instanceof Element ? target.closest(within)?.closest("rule-margin details[open]") : null);
  addEventListener("click", (event) => openAround(event, "a")?.removeAttribute("open"), { capture: true });
  addEventListener("keydown", (event) => {
    const checklist = event.key === "Escape" ? openAround(event, "*") : null;
    checklist?.removeAttribute("open");
    checklist?.querySelector("summary")?.focus();
  });
}

/** A button outside any widget names the one that it is for. */
export function watchOutsideButtons() {
  addEventListener("click", (event) => {
    const pressed = event.target instanceof Element && event.target.closest("button[data-for]");
    if (pressed instanceof HTMLButtonElement) {
      /** @type {RuleWidget | null} */ (document.getElementById(`try-${pressed.dataset.for}`))?.press(event);
    }
  });
}
