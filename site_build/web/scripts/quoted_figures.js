// The figures in the text, under the reader's house rules or those of a note's writer. Python works each one out.
import { currentPage, element } from "./dom.js";
import { say } from "./language.js";
import { onNavigation } from "./material.js";
import { ask } from "./python_client.js";
import { site } from "./settings.js";
import { isStored, storage } from "./storage.js";

const SHORT = 6;
const KEEPS = say("This example keeps the book’s own rules and figures.");
const WRITERS = {
  rules: say("Shown under the house rules of the note’s writer."),
  none: say("Shown under the book’s rules, which the note’s writer used."),
  partly: say("Shown under those of the writer’s house rules that this edition allows, which are not all."),
  differ: say("The writer’s house rules differ from this text."),
  failed: say("The house rules of the note’s writer could not be applied, so these are the book’s figures."),
  yours: say("Your own are unchanged, and any box that you play with follows them."),
};
/** The query of an address, with house rules to borrow. */
const BORROWED = "rules";

/** For each set of rules, a count of its requests. @type {Map<string | null, number>} */
const latest = new Map();
/** Those for which a request is waiting its turn, and so will see the page as it then stands. @type {Set<string | null>} */
const asking = new Set();

/** The house rules under which this part of the text is shown, unless they are the reader's own. @param {Element} part */
export const borrowedAt = (part) => part.closest("[data-borrowed]")?.getAttribute("data-borrowed") ?? null;

/** The same address, for a text under those rules. @param {URL} address @param {string | null} rules */
export function withBorrowed(address, rules) {
  if (rules !== null) address.searchParams.set(BORROWED, rules);
  return address;
}

/**
 * Have a text follow any house rules that its address names, and say so, under its heading if it has one.
 * @param {Element} text @param {URL} address @param {Element | null} [heading]
 */
export function borrowRules(text, address, heading) {
  const rules = address.searchParams.get(BORROWED);
  if (rules === borrowedAt(text)) return;
  text.querySelector("[data-writers-rules]")?.remove();
  if (rules === null) return text.removeAttribute("data-borrowed");
  text.setAttribute("data-borrowed", rules);
  const [label, settings] = [element("p", "notice rules"), element("bdi", "")];
  settings.dataset.figure = JSON.stringify(["of-choices", ...(rules.match(/\w+(?==)/g) ?? [])]);
  const whose = address.searchParams.has("partly") ? WRITERS.partly : rules ? WRITERS.rules : WRITERS.none;
  label.append(element("strong", "", whose), " ", settings, " ", WRITERS.yours);
  label.toggleAttribute("data-writers-rules");
  if (heading && text.contains(heading)) heading.after(label);
  else text.prepend(label);
}

/** @param {Element} figure @param {string | null} html */
function show(figure, html) {
  if (html === null && !figure.hasAttribute("data-book")) return;
  const book = figure.getAttribute("data-book") ?? figure.innerHTML;
  figure.innerHTML = html ?? book;
  figure.setAttribute("data-book", book);
  const isBorrowed = borrowedAt(figure) !== null;
  if (isBorrowed) figure.querySelector(".notice.rules > strong")?.replaceChildren(WRITERS.differ);
  // A figure that cannot follow says so itself, in small print.
  if (figure.localName !== "span" || figure.querySelector("small")) return;
  figure.className = html === null ? "" : book.length <= SHORT ? "differs short" : "differs";
  figure.setAttribute("title", html === null ? "" : isBorrowed ? say("The writer’s house rules. In the book: {figure}", { figure: book }) : say("Your house rules. In the book: {figure}", { figure: book }));
}

/** @param {string | null} borrowed */
const hasRules = (borrowed) => (borrowed === null ? isStored("house-rules") : !!borrowed);

function labelExamples() {
  for (const label of document.querySelectorAll(".example > .keeps")) label.remove();
  for (const example of document.querySelectorAll(".example")) {
    if (hasRules(borrowedAt(example))) example.prepend(element("p", "hint keeps", KEEPS));
  }
}

const figuresShown = () => [...document.querySelectorAll("[data-figure]:not(.example *)")];

/** @param {string | null} borrowed */
async function follow(borrowed) {
  if (asking.has(borrowed)) return;
  const request = (latest.get(borrowed) ?? 0) + 1;
  latest.set(borrowed, request);
  const ours = () => figuresShown().filter((figure) => borrowedAt(figure) === borrowed);
  let figures = ours();
  /** @type {(string | null)[]} */
  let theirs = [];
  if (hasRules(borrowed)) {
    asking.add(borrowed);
    const answer = await ask(() => {
      asking.delete(borrowed);
      figures = ours();
      const value = `[${figures.map((figure) => figure.getAttribute("data-figure"))}]`;
      return { widget: "prose", id: "prose", page: currentPage(), site: site.href, setup: {}, state: null, entropy: 0, now: Date.now(), borrowed_rules: borrowed, event: { action: "figures", value } };
    });
    theirs = answer.figures ?? [];
    if (!answer.figures) for (const figure of figures) figure.closest("[data-writers-rules]")?.replaceChildren(WRITERS.failed);
  }
  if (request === latest.get(borrowed)) figures.forEach((figure, place) => show(figure, theirs[place] ?? null));
}

/** Call it whenever text has been added to the page. Another widget starts Python, if it is wanted. */
export function followHouseRules() {
  const page = document.querySelector(".leaf[data-page]");
  if (page) borrowRules(page, new URL(location.href), document.getElementById(location.hash.slice(1)));
  labelExamples();
  new Set(figuresShown().map(borrowedAt)).forEach(follow);
}

export function watchFigures() {
  followHouseRules();
  onNavigation(followHouseRules);
  storage.addEventListener("changed", (event) => /** @type {import("./storage.js").Changed} */ (event).detail.keys?.includes("house-rules") && followHouseRules());
}
