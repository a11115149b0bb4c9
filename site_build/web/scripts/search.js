// The search's list of results. This is a module of its own, which search_opener.js fetches.
import { currentPage, element } from "./dom.js";
import { say, sayCounted } from "./language.js";
import { Landing } from "./search_landing.js";
import { Finder } from "./search_ranking.js";

export { Finder };

/** @param {import("./search_excerpt.js").Marked} pieces */
const withMarks = (pieces) => pieces.map((piece, at) => (at % 2 ? element("mark", "", piece) : piece));

/** @param {import("./search_ranking.js").Result} result @param {URL} site */
function row({ address, game, page, title, sentence }, site) {
  const where = [...new Set([game, page])].filter((name) => name && (name === game || name !== title.join("")));
  const link = element("a", "", element("b", "", ...withMarks(title)), " ", element("small", "", where.join(" · ")), " ", element("span", "", ...withMarks(sentence)));
  link.setAttribute("href", site + address);
  link.dataset.result = address;
  return element("li", "", link);
}

/** @param {HTMLDialogElement} dialog @param {import("./search_indexing.js").Index} index @param {URL} site @param {() => string} gameLastRead */
export function start(dialog, index, site, gameLastRead) {
  const [finder, landing] = [new Finder(index), new Landing()];
  const field = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
  const status = /** @type {HTMLElement} */ (dialog.querySelector("[role=status]"));
  const list = /** @type {HTMLElement} */ (dialog.querySelector("ol"));

  const find = (/** @type {string} */ query) => finder.find(query, currentPage(), gameLastRead());

  /** @param {import("./search_ranking.js").Result[]} results */
  function show(results) {
    list.replaceChildren(...results.map((result) => row(result, site)));
    list.scrollTop = 0;
  }

  /** @param {Event} [event] */
  function answer(event) {
    const results = find(field.value);
    // Letters that are still being composed may not be the word yet. They are searched, since Android composes every word.
    if (!results.length && event instanceof InputEvent && event.isComposing) return;
    show(results);
    if (!field.value.trim()) status.textContent = say("Type a word, or ask a question.");
    else if (!results.length) status.textContent = say("Nothing found. Try another word for it.");
    else status.textContent = sayCounted("{count} result", "{count} results, the best first", { count: results.length });
  }

  /** @param {KeyboardEvent} event */
  function pressed(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const stops = [field, ...list.querySelectorAll("a")];
    const at = stops.findIndex((stop) => stop === event.target);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops.at((at + step) % stops.length)?.focus();
    } else if (event.key === "Enter" && at === 0) {
      event.preventDefault();
      stops[1]?.click();
    } else if (at > 0 && (event.key.length === 1 || ["Backspace", "Process"].includes(event.key))) {
      field.focus();
    }
  }

  /** @param {MouseEvent} event */
  function clicked(event) {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    dialog.close();
    const [page, anchor = ""] = (link.dataset.result ?? "").split("#");
    // Material answers a link to the present address by going back.
    if (page === currentPage() && link.hash === location.hash) {
      event.preventDefault();
      event.stopPropagation();
    }
    landing.aimAt(page, anchor);
  }

  field.addEventListener("input", answer);
  field.addEventListener("compositionend", answer);
  dialog.addEventListener("keydown", pressed);
  list.addEventListener("click", clicked);
  list.addEventListener("touchmove", () => field.blur(), { passive: true }); // which puts a phone's keyboard away
  // A browser is slow the first time that it runs any code or sets any type, so do both before a key comes.
  if (!field.value) show(find(`${index.words.split(" ", 1)} plyaer r`));
  answer();
  if (dialog.open && dialog.hasAttribute("data-entered")) list.querySelector("a")?.click();
  return { answer, pageShown: () => landing.pageShown() };
}
