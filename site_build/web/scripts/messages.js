// Messages that belong to the page and not to one widget.
import { element } from "./dom.js";
import { say } from "./language.js";

const BRIEFLY = 4000;

/** @param {string} words @param {() => void} pressed */
export function button(words, pressed) {
  return Object.assign(element("button", "", words), { type: "button", onclick: pressed });
}

/** @param {string} text @param {Record<string, () => void>} [choices] What each button does, by its words. */
export function withChoices(text, choices = {}) {
  return element("p", "", element("span", "", text), ...Object.entries(choices).map(([words, chosen]) => button(words, chosen)));
}

/**
 * Show a message at the foot of the window. One that has `choices`, even none, stays until it is dismissed.
 * @param {string} text
 * @param {Record<string, () => void>} [choices]
 */
export function tell(text, choices) {
  const board = /** @type {HTMLElement} */ (document.getElementById("messages"));
  const message = withChoices(text, choices && { ...choices, [say("Dismiss")]: () => message.remove() });
  if (!choices) setTimeout(() => message.remove(), BRIEFLY);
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
