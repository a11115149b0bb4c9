// Handing the link in the address bar to its widget. Only Python reads what is inside.
import { currentPage, unfold } from "./dom.js";
import { hold } from "./holding.js";
import { say } from "./language.js";
import { onNavigation } from "./material.js";
import { tell } from "./messages.js";
import { noteTap } from "./second_tap.js";
import { site } from "./settings.js";

/** @typedef {import("./widget.js").RuleWidget} RuleWidget */

const LINK = /^#play\d+(?:W([a-z0-9H]+)Z)?/;

const GAP = 8;

let opened = "";
/** @type {string | undefined} */
let openedIn;

/** Whether the reader came to this address by Back, Forward or a reload. */
let isReturn = performance.getEntriesByType("navigation").some((entry) => Reflect.get(entry, "type") !== "navigate");
// At once, so that it is ahead of Material's listener, which has the link followed.
addEventListener(
  "popstate",
  (event) => {
    isReturn = event.state !== null;
    // For a new link to a roll on this same page, Material would fetch the page afresh, and scroll away from the result.
    const isRoll = document.querySelector(`rule-rolling[data-id="${LINK.exec(location.hash)?.[1]}"]`);
    if (!isReturn && isRoll && isShowing(location.pathname)) event.stopImmediatePropagation();
  },
  { capture: true },
);

export const cameBack = () => isReturn;

/** @param {string} fragment @param {boolean} again Whether the link is only being passed on the way back. */
function open(fragment, again = false) {
  const id = LINK.exec(fragment)?.[1]?.replaceAll("H", "-");
  // If the link's own widget is not here, any other can pass it on to its page, or say what is wrong with it.
  const widget = /** @type {RuleWidget | null} */ (
    document.querySelector(`:is(rule-widget, rule-rolling)[data-id="${id}"]`) ?? document.querySelector("rule-widget:has(button), rule-margin")
  );
  if (!widget) return tell(say("This link is for something that is not on this page."), {});
  openedIn = widget.id;
  widget.send({ action: "open", value: fragment, again });
  if (widget.matches("rule-rolling")) return; // only its answer says where in the page to go
  unfold(widget);
  widget.scrollIntoView();
  // The page is laid out afresh round the table, or a character, once they are there.
  if (widget.dataset.showsStored !== undefined) hold(widget, (document.querySelector("header")?.offsetHeight ?? 0) + GAP);
}

/** @param {string} pathname */
const isShowing = (pathname) => new URL(currentPage(), site).pathname === pathname.replace(/index\.html$/, "");

/** A browser does not open the tab that holds a link's heading. */
function showHiddenTarget() {
  const target = [...document.querySelectorAll(".tabbed-block [id]")].find(({ id }) => `#${encodeURI(id)}` === location.hash);
  if (!target || target.getClientRects().length) return;
  unfold(target);
  target.scrollIntoView();
}

function follow() {
  if (!LINK.test(location.hash)) {
    opened = "";
    showHiddenTarget();
  } else if (location.href !== opened && isShowing(location.pathname)) {
    opened = location.href;
    open(location.hash, isReturn);
    // Only an entry that is new has no state.
    if (!history.state) history.replaceState({ x: scrollX, y: scrollY }, "");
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
      if (link) isReturn = false;
      if (!link || !LINK.test(link.hash) || link.origin !== location.origin || !isShowing(link.pathname)) return;
      if (event.ctrlKey || event.metaKey || event.shiftKey || link.target) return;
      event.preventDefault();
      event.stopPropagation();
      noteTap(event, link);
      if (link.closest("roll-bar, roll-call")) {
        // It is a step in the history, so that Back returns to the result that it is in.
        history.pushState({ x: scrollX, y: scrollY }, "", link.href);
        opened = location.href;
      }
      open(link.hash);
      /** @type {HTMLElement | null} */ (document.querySelector(`#${openedIn} .widget-title`))?.focus({ preventScroll: true });
    },
    { capture: true },
  );
}
