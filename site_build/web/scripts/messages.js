// Messages that belong to the page and not to one widget.
import { element } from "./dom.js";

const BRIEFLY = 4000;

/** @param {string} words @param {() => void} pressed */
export function button(words, pressed) {
  return Object.assign(document.createElement("button"), { type: "button", textContent: words, onclick: pressed });
}

/**
 * Show a message at the foot of the window. One that has `choices`, even none, stays until it is dismissed.
 * @param {string} text
 * @param {Record<string, () => void>} [choices]
 */
export function tell(text, choices) {
  const board = /** @type {HTMLElement} */ (document.getElementById("messages"));
  const message = element("p", "", element("span", "", text));
  if (choices) {
    for (const [words, chosen] of Object.entries(choices)) message.append(button(words, chosen));
    message.append(button("Dismiss", () => message.remove()));
  } else {
    setTimeout(() => message.remove(), BRIEFLY);
  }
  takeBack(text);
  return board.appendChild(message);
}

/** Remove a message that no longer holds. @param {string} text */
export function takeBack(text) {
  for (const message of document.querySelectorAll("#messages > p")) if (message.firstChild?.textContent === text) message.remove();
}

/** Have a screen reader say something. @param {string} text */
export function announce(text) {
  // A new element each time, so that the same result twice is heard twice.
  document.getElementById("announcer")?.replaceChildren(element("p", "", text));
}
