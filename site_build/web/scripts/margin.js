// <rule-margin>: the widget at the edge of every page. It starts Python only when it has something to do.
import { isStored } from "./storage.js";
import { RuleWidget } from "./widget.js";

export class RuleMargin extends RuleWidget {
  /** @override */
  get wantsPython() {
    return super.wantsPython && isStored(this.dataset.wakesFor ?? "");
  }

  /** Other widgets speak for Python, until the reader asks this one for something. @override */
  get quiet() {
    return true;
  }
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
