// The game master's place in an adventure, which is any page with a link that sets up the table, and the way back to it.
import { currentPage, element } from "./dom.js";
import { hold } from "./holding.js";
import { say } from "./language.js";
import { onPageShown } from "./material.js";
import { ignoreSecondTap } from "./second_tap.js";
import { site } from "./settings.js";
import { cameBack } from "./shared_links.js";

/** So many blocks after a heading, which outlasts a new edition or a turned phone, and its height in the window.
 * @typedef {{title: string, heading: string, after: number, top: number}} Place */

// It is not the reader's work, so it is kept beside their choice of light or dark, and in no backup.
const KEY = "places";
const FRAGMENT = "#where-you-were";
const PAUSE = 200;

/** `running` is the page that a link was last followed from. @returns {{running?: string, places?: Record<string, Place>}} */
const kept = () => Reflect.get(window, "__md_get")(KEY) ?? {};

/** This tab's own, since another may be reading the same page. @type {Map<string, Place>} */
const inThisTab = new Map();
/** The page that the last link from an adventure, or from a widget on the way, led to. */
let ledTo = "";

const way = element("a", "way-back");
const isAdventure = () => !!document.querySelector(".leaf [data-sets-up]");
const blocks = () => [...document.querySelectorAll(".leaf[data-page] > *")];

/** @param {boolean} isRunning */
function notePlace(isRunning) {
  const [all, below] = [blocks(), document.querySelector("header")?.offsetHeight ?? 0];
  const at = all.findIndex((block) => block.getBoundingClientRect().bottom > below);
  const heading = all.map((block, place) => place <= at && block.matches(":is(h1, h2, h3)[id]")).lastIndexOf(true);
  if (heading < 0) return;
  const title = document.querySelector(".leaf h1")?.textContent?.trim() ?? "";
  const place = { title, heading: all[heading].id, after: at - heading, top: all[at].getBoundingClientRect().top };
  const { running, places } = kept();
  inThisTab.set(currentPage(), place);
  Reflect.get(window, "__md_set")(KEY, { running: isRunning ? currentPage() : running, places: { ...places, [currentPage()]: place } });
}

/** @param {Place | undefined} place */
function goTo(place) {
  const all = blocks();
  const heading = all.findIndex(({ id }) => id === place?.heading);
  const block = place && heading >= 0 && all[heading + place.after];
  if (!block) return scrollTo(0, 0);
  if (block instanceof HTMLDetailsElement && place.top < 0) block.open = true;
  hold(block, place.top);
}

/** On the table, and wherever the adventure has just led. On the adventure itself, only while it is at its top. */
function showWayBack() {
  const [{ running = "", places = {} }, here] = [kept(), currentPage()];
  const isAway = running !== here && (here === ledTo || !!document.querySelector("rule-widget[data-widget=table]"));
  const page = isAway ? running : here;
  const place = places[page];
  if (!place || (!isAway && (scrollY > innerHeight / 2 || place.heading === blocks().find(({ id }) => id)?.id))) return way.remove();
  way.href = new URL(page + FRAGMENT, site).href;
  way.textContent = isAway ? place.title : say("Where you were");
  way.ariaLabel = isAway ? say("Back to {title}", place) : say("Go to where you were");
  way.classList.toggle("on-this-page", !isAway);
  if (!way.isConnected) document.querySelector(".md-header__title")?.before(way);
}

function pageShown() {
  const [here, wasScrolled] = [currentPage(), cameBack() && history.state?.y > innerHeight / 2];
  if (here !== ledTo) ledTo = "";
  const place = (wasScrolled && inThisTab.get(here)) || kept().places?.[here];
  if (location.hash === FRAGMENT || (wasScrolled && place)) goTo(place);
  showWayBack();
}

/** @param {MouseEvent} event */
function clicked(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || !link.href.startsWith(site.href)) return;
  const page = link.pathname.slice(site.pathname.length);
  if (link === way) ignoreSecondTap(event);
  if (link === way && page === currentPage()) {
    event.preventDefault();
    event.stopPropagation();
    goTo(kept().places?.[page]);
  } else if (page !== currentPage() && link.closest(".leaf, .rule-in-place") && isAdventure()) {
    notePlace(true);
    ledTo = page;
  } else if (link.closest("rule-widget") && way.isConnected && !way.classList.contains("on-this-page")) {
    ledTo = page; // a fight that is begun from the table is still part of the adventure
  }
}

export function watchAdventures() {
  let timer = 0;
  const scrolled = () => {
    if (!isAdventure()) return;
    if (scrollY > innerHeight / 2) notePlace(false);
    showWayBack();
  };
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = window.setTimeout(scrolled, PAUSE);
  });
  addEventListener("click", clicked, { capture: true });
  addEventListener("storage", ({ key }) => key?.endsWith(`.${KEY}`) && showWayBack());
  onPageShown(pageShown);
}
