// All that patches Material's script and markup. finishing/material.py checks that what this needs is still there.
import { noteClosed, noteOpened } from "./back_closes.js";
import { currentPage } from "./dom.js";
import { say } from "./language.js";
import { announce } from "./messages.js";
import { ignoreSecondTap } from "./second_tap.js";
import { scriptAddress, settings, site } from "./settings.js";

/** @typedef {{subscribe(listener: () => void): void}} Observable */

/**
 * Listen to one of Material's streams, which exist only once its script has run.
 * @param {"document$" | "location$"} name
 * @param {() => void} listener
 */
function onMaterial(name, listener) {
  const subscribe = () => /** @type {Observable | undefined} */ (Reflect.get(window, name))?.subscribe(listener);
  if (name in window) subscribe();
  else addEventListener("DOMContentLoaded", subscribe);
}

/** Call the listener whenever Material shows a page or changes the address. @param {() => void} listener */
export function onNavigation(listener) {
  onMaterial("location$", listener);
  onMaterial("document$", listener);
}

/** Call the listener whenever Material shows a page. @param {() => void} listener */
export function onPageShown(listener) {
  onMaterial("document$", listener);
}

/** Instant navigation lets one Python serve a whole visit. It reaches only what the sitemap lists, so give it one for the real address. */
function keepInstantNavigation() {
  // A page's security policy would outlast such a turn, so one that has its own is entered and left by a full load.
  const whole = new Set(JSON.parse(document.getElementById("loaded-whole")?.textContent ?? "[]"));
  const pages = whole.has(document.querySelector(".leaf")?.getAttribute("data-page")) ? [] : settings.pages.filter((page) => !whole.has(page));
  const entries = pages.map((page) => `<url><loc>${new URL(page, site).href.replaceAll("&", "&amp;")}</loc></url>`);
  const sitemap = URL.createObjectURL(new Blob([`<urlset>${entries.join("")}</urlset>`]));
  XMLHttpRequest.prototype.open = new Proxy(XMLHttpRequest.prototype.open, {
    apply: (open, request, [method, address, ...rest]) =>
      Reflect.apply(open, request, [method, address === `${site}sitemap.xml` ? sitemap : address, ...rest]),
  });

  // A page from another build must not be answered by this build's Python, nor a page live under another's policy.
  const policies = () => [...document.querySelectorAll("meta[http-equiv=Content-Security-Policy]")].map((meta) => meta.outerHTML).join();
  const inForce = policies();
  onMaterial("document$", () => {
    const built = document.querySelector("[data-built-with]")?.getAttribute("data-built-with");
    if ((built && !scriptAddress.endsWith(built)) || policies() !== inForce) location.reload();
  });
}

/** A table that is wider than the screen can be scrolled only if it takes the focus. */
function mendTables() {
  const mend = () => {
    for (const part of document.querySelectorAll(".md-typeset__scrollwrap, pre > code")) {
      if (part.scrollWidth > part.clientWidth) part.setAttribute("tabindex", "0");
    }
  };
  onMaterial("document$", () => setTimeout(mend));
  addEventListener("resize", mend);
}

/** The header's menu is a label, which works without a script but takes no focus. */
function mendHeader() {
  const [label, toggle] = [document.querySelector(".md-header__button[for=__drawer]"), document.getElementById("__drawer")];
  if (!label || !(toggle instanceof HTMLInputElement)) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: label.className, ariaLabel: say("Contents") });
  button.setAttribute("for", toggle.id); // which is how Material's styles know it
  button.append(...label.childNodes);
  label.replaceWith(button);

  const follow = () => (button.ariaExpanded = String(toggle.checked));
  follow();
  toggle.addEventListener("change", follow);
  const close = () => void (toggle.checked && toggle.click());
  toggle.addEventListener("change", () => (toggle.checked ? noteOpened : noteClosed)(close));
  // Each of these slides something else under the finger.
  const slides = ".md-sidebar--primary :is(a, label), .md-overlay";
  addEventListener("click", (event) => toggle.checked && event.target instanceof Element && event.target.closest(slides) && ignoreSecondTap(event), { capture: true });
  button.onclick = (event) => {
    ignoreSecondTap(event);
    toggle.click();
    if (toggle.checked) /** @type {HTMLElement | null} */ (document.querySelector(".md-sidebar--primary a.md-nav__link--active"))?.focus();
  };
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !toggle.checked) return;
    toggle.click();
    button.focus();
  });
}

/** A screen reader hears nothing of a page that is turned to without being loaded. */
function announcePages() {
  let page = currentPage();
  onPageShown(() => {
    if (page !== currentPage()) announce(document.title);
    page = currentPage();
  });
}

const SHORTCUTS = new Set("np,.");

/** Keep a key from Material's single-key shortcuts, which would turn the page under the reader's hand. @param {KeyboardEvent} event */
export function keepFromShortcuts(event) {
  if (SHORTCUTS.has(event.key)) event.stopPropagation();
}

/** Material would replace the page, and its head, when only the fragment changes. Call this after all our own listeners are added. */
export function keepThisPage() {
  addEventListener("popstate", (event) => event.stopImmediatePropagation());
}

/** This must run before Material's own script. */
export function patchMaterial() {
  keepInstantNavigation();
  mendHeader();
  mendTables();
  announcePages();
}
