// What the search and a rule shown in place have in common.
import { ignoreSecondTap } from "./second_tap.js";

/** Have a tap outside it close it, and keep a second tap from whatever its links and buttons uncover. @param {HTMLDialogElement} dialog */
export function watchDialog(dialog) {
  // Selecting text can end outside, and that too is a click on the dialog.
  let beganOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => (beganOutside = target === dialog));
  dialog.addEventListener(
    "click",
    (event) => {
      const isOutside = event.target === dialog && beganOutside;
      if (isOutside || (event.target instanceof Element && event.target.closest("a, button"))) ignoreSecondTap(event);
      if (isOutside) dialog.close();
    },
    { capture: true },
  );
}
