// The figures in the text, under the reader's house rules. Python works each one out.
import { currentPage, element } from "./dom.js";
import { onNavigation } from "./material.js";
import { ask } from "./python_client.js";
import { site } from "./settings.js";
import { isStored, storage } from "./storage.js";

const SHORT = 6;
const KEEPS = "This example keeps the book’s own rules and figures.";

let latest = 0;
/** Whether a request is waiting its turn, and so will see the page as it then stands. */
let isAsking = false;

/** @param {Element} figure @param {string | null} html */
function show(figure, html) {
  if (html === null && !figure.hasAttribute("data-book")) return;
  const book = figure.getAttribute("data-book") ?? figure.innerHTML;
  figure.innerHTML = html ?? book;
  figure.setAttribute("data-book", book);
  // A figure that cannot follow says so itself, in small print.
  if (figure.localName !== "span" || figure.querySelector("small")) return;
  figure.className = html === null ? "" : book.length <= SHORT ? "differs short" : "differs";
  figure.setAttribute("title", html === null ? "" : `Your house rules. In the book: ${book}`);
}

/** @param {boolean} hasRules */
function labelExamples(hasRules) {
  for (const label of document.querySelectorAll(".example > .keeps")) label.remove();
  for (const example of hasRules ? document.querySelectorAll(".example") : []) {
    example.prepend(element("p", "hint keeps", KEEPS));
  }
}

const figuresShown = () => [...document.querySelectorAll("[data-figure]:not(.example *)")];

/** Call it whenever text has been added to the page. Another widget starts Python, if it is wanted. */
export async function followHouseRules() {
  if (isAsking) return;
  const [request, hasRules] = [++latest, isStored("house-rules")];
  labelExamples(hasRules);
  let figures = figuresShown();
  /** @type {(string | null)[]} */
  let theirs = [];
  if (hasRules && figures.length) {
    isAsking = true;
    const answer = await ask(() => {
      [isAsking, figures] = [false, figuresShown()];
      const value = `[${figures.map((figure) => figure.getAttribute("data-figure"))}]`;
      return { widget: "prose", id: "prose", page: currentPage(), site: site.href, setup: {}, state: null, entropy: 0, now: Date.now(), event: { action: "figures", value } };
    });
    theirs = answer.figures ?? [];
  }
  if (request === latest) figures.forEach((figure, place) => show(figure, theirs[place] ?? null));
}

export function watchFigures() {
  followHouseRules();
  onNavigation(followHouseRules);
  storage.addEventListener("changed", (event) => /** @type {import("./storage.js").Changed} */ (event).detail.keys?.includes("house-rules") && followHouseRules());
}
