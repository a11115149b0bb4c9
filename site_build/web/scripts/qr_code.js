// A link as a QR code, for passing round a table.
import { renderSVG } from "uqr";
import { watchDialog } from "./dialogs.js";
import { say } from "./language.js";
import { button, tell } from "./messages.js";

/** @param {string} link */
function show(link) {
  const sheet = Object.assign(document.createElement("dialog"), { className: "code", ariaLabel: say("The link as a QR code") });
  try {
    sheet.innerHTML = renderSVG(link, { border: 4 });
  } catch {
    return tell(say("This link is too long for a QR code."));
  }
  Object.assign(sheet.firstElementChild ?? {}, { role: "img", ariaLabel: say("A QR code") });
  sheet.append(button(say("Close"), () => sheet.close()));
  watchDialog(sheet);
  sheet.onclose = () => sheet.remove();
  document.body.append(sheet);
  sheet.showModal();
}

export function watchCodeButtons() {
  addEventListener("click", ({ target }) => {
    const field = target instanceof Element && target.closest("[data-code]")?.closest(".link")?.querySelector("input");
    if (field) show(field.value);
  });
}
