// Handing the link in the address bar to its widget. Only Python reads what is inside.
import { onNavigation } from "./material.js";
import { tell } from "./messages.js";
import { site } from "./settings.js";

/** @typedef {import("./widget.js").RuleWidget} RuleWidget */

const LINK = /^#play\d+(?:W([a-z0-9H]+)Z)?/;

let opened = "";
/** @type {string | undefined} */
let openedIn;

/** @param {string} fragment */
function open(fragment) {
  const id = LINK.exec(fragment)?.[1]?.replaceAll("H", "-");
  // If the link's own widget is not here, any other can say what is wrong with it.
  const widget = /** @type {RuleWidget | null} */ (
    document.querySelector(`rule-widget[data-id="${id}"]`) ?? document.querySelector("rule-widget:has(button)")
  );
  if (!widget) return tell("This link is for something that is not on this page.", {});
  openedIn = widget.id;
  widget.send({ action: "open", value: fragment });
  widget.scrollIntoView();
}

/** @param {string} pathname */
function isShowing(pathname) {
  const page = document.querySelector("[data-built-with]")?.getAttribute("data-page") ?? "";
  return new URL(page, site).pathname === pathname.replace(/index\.html$/, "");
}

function follow() {
  if (!LINK.test(location.hash)) {
    opened = "";
  } else if (location.href !== opened && isShowing(location.pathname)) {
    opened = location.href;
    open(location.hash);
  }
}

/** Once the reader changes what a link showed, the address no longer describes it. @param {HTMLElement} widget */
export function leaveLink(widget) {
  if (opened !== location.href || openedIn !== widget.id) return;
  opened = "";
  history.replaceState(history.state, "", location.pathname + location.search);
}

export function watchLinks() {
  follow();
  addEventListener("hashchange", follow);
  onNavigation(follow);
  addEventListener(
    "click",
    (event) => {
      const link = event.target instanceof Element && event.target.closest("a");
      if (!link || !LINK.test(link.hash) || link.origin !== location.origin || !isShowing(link.pathname)) return;
      if (event.ctrlKey || event.metaKey || event.shiftKey || link.target) return;
      event.preventDefault();
      event.stopPropagation();
      open(link.hash);
      /** @type {HTMLElement | null} */ (document.querySelector(`#${openedIn} .widget-title`))?.focus({ preventScroll: true });
    },
    { capture: true },
  );
}
