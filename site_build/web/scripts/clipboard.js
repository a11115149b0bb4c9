// Giving a link to the clipboard, or to the device's share sheet.
import { say } from "./language.js";
import { takeBack, tell } from "./messages.js";

const READY = say("Your result is ready to share.");

/** @type {{give: (text: string | null) => void, written: Promise<void>, widget: HTMLElement} | null} */
let promised = null;

export const hasShareSheet = () => "share" in navigator;

/** A tap's right to the clipboard would run out while Python starts, so use it now, for text that is to come.
 * @param {HTMLElement} widget */
export function promiseACopy(widget) {
  if (promised || !window.ClipboardItem || !navigator.clipboard?.write) return;
  /** @type {(text: string | null) => void} */
  let give = () => {};
  /** @type {Promise<Blob>} */
  const blob = new Promise((resolve, reject) => {
    give = (text) => {
      promised = null;
      if (text) resolve(new Blob([text], { type: "text/plain" }));
      else reject(new Error());
    };
  });
  promised = { give, widget, written: navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]) };
  for (const each of [blob, promised.written]) each.catch(() => {}); // `copyLink` tells the reader
}

/** The widget's answer has nothing to copy. @param {HTMLElement} widget */
export function dropPromisedCopy(widget) {
  if (widget === promised?.widget) promised.give(null);
}

/** @param {string} text @param {HTMLElement} [widget] The one that shows the link. @param {string} [done] */
export async function copyLink(text, widget, done = say("Link copied.")) {
  const [early, write] = [promised, () => navigator.clipboard.writeText(text)];
  early?.give(text);
  try {
    await (early ? early.written.catch(write) : write());
    tell(done);
  } catch {
    for (const field of document.querySelectorAll("input")) if (field.matches("[data-link]") && text.endsWith(field.value)) field.select();
    tell(widget ? say("This browser would not copy the link. It is selected, for you to copy.") : say("This browser would not copy the link. It is in the address bar, for you to copy."));
  }
}

/** @param {{words: string, link: string}} result @param {HTMLElement} widget @param {boolean} retried */
export async function shareResult(result, widget, retried = false) {
  const copy = () => copyLink(`${result.words}\n${result.link}`.trimStart(), widget, say("Copied, with its link."));
  takeBack(READY);
  if (!hasShareSheet()) return copy();
  try {
    await navigator.share({ text: result.words, url: result.link });
  } catch (error) {
    const { name } = /** @type {Error} */ (error);
    if (name === "AbortError" || name === "InvalidStateError") return; // the reader shut the sheet, or it is open already
    // The tap's right to open the sheet can run out while Python starts.
    if (name === "NotAllowedError" && !retried) tell(READY, { [say("Share")]: () => shareResult(result, widget, true) });
    else copy();
  }
}
