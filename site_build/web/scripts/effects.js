// What an answer may ask for that only a browser can do.
import { copyLink, dropPromisedCopy, shareResult } from "./clipboard.js";
import { saveFile } from "./dom.js";
import { say } from "./language.js";
import { seekNewEdition } from "./offline_updates.js";
import { settings, site } from "./settings.js";

/** @typedef {import("./widget.js").RuleWidget} RuleWidget */

/** @type {WeakMap<RuleWidget, number>} */
const timers = new WeakMap();

/** @param {Record<string, any>} effects @param {RuleWidget} widget */
export function carryOut(effects, widget) {
  if (effects.share) shareResult({ ...effects.share, words: effects.share.words || wordsOn(widget) }, widget);
  else if (effects.copy) copyLink(effects.copy, widget);
  else dropPromisedCopy(widget);
  if (effects.go_to) goTo(effects.go_to);
  if (effects.download) saveFile(new Blob([effects.download.text], { type: effects.download.type }), effects.download.name);
  if (effects.update) seekNewEdition();
  if (effects.print) print();
  if (effects.focus) focus(effects.focus, widget);
  if (effects.reveal) widget.querySelector(`[data-part="${effects.reveal}"]`)?.scrollIntoView({ block: "nearest" });
  if (effects.forward_event) {
    const { to, ...event } = effects.forward_event;
    /** @type {RuleWidget | null} */ (document.getElementById(`try-${to}`))?.send(event);
  }
  clearTimeout(timers.get(widget));
  if (effects.again) {
    const { action, after } = effects.again;
    const again = () => widget.isConnected && widget.send({ action });
    // A timer would crawl in a tab that is in the background.
    if (after) timers.set(widget, window.setTimeout(again, after));
    else queueMicrotask(again);
  }
}

/** The result, of a widget that has no line of its own for it. @param {HTMLElement} widget */
function wordsOn(widget) {
  const [title, ...said] = [...widget.querySelectorAll(".widget-title, [data-say]:not(.notice)")].map((part) => part.textContent);
  const value = said.join(" ");
  const letters = [...(title && value ? say("{label}: {value}", { label: title, value }) : title || value).replace(/\s+/g, " ").trim()];
  // The widget cannot count these words and warn of them, so they give way to a link that fits a chat.
  const room = Number(widget.querySelector("[data-room]")?.getAttribute("data-room") ?? Infinity) - "\n".length;
  if (room < -1 || letters.length <= room) return letters.join("");
  return room > 0 ? `${letters.slice(0, room - 1).join("")}…` : "";
}

/** Where the reader was before a widget took the focus. @type {Element | null} */
let opener = null;

/** @param {string} name A `data-part`, or "opener". @param {HTMLElement} widget */
function focus(name, widget) {
  if (!widget.contains(document.activeElement) && document.activeElement !== document.body) opener = document.activeElement;
  const part = /** @type {HTMLElement | null} */ (name === "opener" ? opener : widget.querySelector(`[data-part="${name}"]`));
  part?.focus({ preventScroll: true });
  part?.scrollIntoView({ block: "nearest" });
}

/** @param {{address: string, home: string, fragment: string}} link */
function goTo({ address, home, fragment }) {
  const pages = settings.pages.filter((page) => page && `/${address}`.endsWith(`/${page}`));
  const isFront = address.endsWith(site.pathname);
  const [page] = pages.sort((a, b) => b.length - a.length);
  location.assign(new URL(`${page ?? (isFront ? "" : home)}#${fragment}`, site));
}
