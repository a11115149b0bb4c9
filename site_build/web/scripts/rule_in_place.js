// A link to a rule shows that rule over the page, so that the reader keeps their place.
import { copyLink } from "./clipboard.js";
import { watchDialog } from "./dialogs.js";
import { element } from "./dom.js";
import { say } from "./language.js";
import { keepFromShortcuts, onNavigation } from "./material.js";
import { button, tell } from "./messages.js";
import { borrowRules, borrowedAt, followHouseRules, withBorrowed } from "./quoted_figures.js";
import { ignoreSecondTap } from "./second_tap.js";
import { settings, site } from "./settings.js";

/** These need their own page. */
const LEFT_OUT = "rule-widget, rule-margin, .marks, .on-screen, [data-writers-rules]";
/** For so many milliseconds a tap may seem to do nothing. */
const PATIENCE = 300;
const NAMES_AN_ID = ["id", "for", "name", "popovertarget", "aria-labelledby", "aria-describedby"];

/** @type {HTMLDialogElement | null} */
let sheet = null;
/** The rules shown since the sheet opened. @type {URL[]} */
let trail = [];
/** Counts the requests, so that a slow one cannot open over what the reader has since done. */
let latest = 0;

/** @param {URL} address */
async function pageAt(address) {
  if (address.pathname === location.pathname) return document;
  const response = await fetch(address.pathname);
  if (!response.ok) throw new Error(response.statusText);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** A copy of all that stands under a rule's heading. @param {Element} heading @param {URL} address */
function textUnder(heading, address) {
  const text = Object.assign(element("div", "leaf"), { tabIndex: 0 });
  const end = `h1, h2, ${heading.localName}, .rule, details.origins`;
  for (let next = heading.nextElementSibling; next && !next.matches(end); next = next.nextElementSibling) {
    text.append(next.cloneNode(true));
  }
  for (const part of text.querySelectorAll(LEFT_OUT)) part.remove();
  borrowRules(text, address);
  for (const link of text.querySelectorAll("a")) link.href = new URL(link.getAttribute("href") ?? "", address).href;
  // The page beneath may have the same ids.
  for (const name of NAMES_AN_ID) {
    for (const part of text.querySelectorAll(`[${name}]`)) part.setAttribute(name, `in-place-${part.getAttribute(name)}`);
  }
  return text;
}

function newSheet() {
  const made = element("dialog", "rule-in-place md-typeset");
  // A browser that hides its scroll bar would still make room for one.
  made.classList.toggle("beside-scroll-bar", innerWidth > document.documentElement.clientWidth);
  made.setAttribute("aria-labelledby", "rule-in-place");
  made.addEventListener("keydown", keepFromShortcuts);
  watchDialog(made);
  made.addEventListener("close", () => {
    made.remove();
    [sheet, trail] = [null, []];
    latest++;
  });
  document.body.append(made);
  return made;
}

/** @param {URL} address @param {URL[]} before The rules that led to it. */
async function show(address, before) {
  const request = ++latest;
  const note = element("div", "leaf", element("p", "", say("It is on another page, which is on its way.")));
  const timer = setTimeout(() => request === latest && fill(say("Fetching the rule…"), note, address, before), PATIENCE);
  const heading = await pageAt(address).then(
    (page) => page.getElementById(address.hash.slice(1)),
    () => null,
  );
  clearTimeout(timer);
  if (request !== latest) return;
  if (!heading) {
    sheet?.close();
    return tell(say("That rule could not be fetched. Check your connection."), { [say("Go to its page")]: () => location.assign(address) });
  }
  fill(heading.textContent ?? "", textUnder(heading, address), address, before);
}

/** @param {string} name @param {HTMLElement} text @param {URL} address @param {URL[]} before */
function fill(name, text, address, before) {
  sheet ??= newSheet();
  trail = [...before, address];
  const title = Object.assign(document.createElement("h2"), { id: "rule-in-place", textContent: name, tabIndex: -1 });
  const buttons = element("div", "ways");
  if (before.length) buttons.append(button(say("Back"), () => show(before[before.length - 1], before.slice(0, -1))));
  buttons.append(
    Object.assign(document.createElement("a"), { href: address.href, textContent: say("Go to its page") }),
    button(say("Close"), () => sheet?.close()),
  );
  sheet.replaceChildren(title, text, buttons);
  if (!sheet.open) sheet.showModal();
  followHouseRules();
  title.focus();
}

/** @param {MouseEvent} event */
function clicked(event) {
  const target = event.target instanceof Element ? event.target : null;
  const link = target?.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || link.target) return;
  if (link.matches(".link-to-rule")) {
    ignoreSecondTap(event);
    return void copyLink(link.href);
  }
  const isRule = link.href.startsWith(site.href) && Object.hasOwn(settings.ruleTexts, link.hash.slice(1));
  // A playtester who is sent to try a rule needs its widget, which is on its page.
  if (!isRule || !link.closest(".leaf") || link.closest(".to-try")) return sheet?.close();
  event.preventDefault();
  event.stopPropagation();
  ignoreSecondTap(event);
  show(withBorrowed(new URL(link.href), borrowedAt(link)), trail);
}

export function watchRuleLinks() {
  addEventListener("click", clicked, { capture: true });
  onNavigation(() => {
    latest++;
    sheet?.close();
  });
}
