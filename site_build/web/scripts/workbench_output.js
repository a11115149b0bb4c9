// Showing a program's output. It may be a stranger's, so nothing in it is trusted, and all of it is set as text.
import { element } from "./dom.js";
import { say } from "./language.js";

/** @param {unknown} value @returns {unknown[]} */
const listOf = (value) => (Array.isArray(value) ? value : []);
/** @param {unknown} value */
const textOf = (value) => (typeof value === "string" ? value : "");
/** @param {unknown} value */
const textsOf = (value) => listOf(value).map(textOf);

/** @param {unknown} title @param {string[]} heads @param {HTMLElement[]} rows */
function table(title, heads, rows) {
  const top = heads.length ? [element("thead", "", element("tr", "", ...heads.map((head) => element(head ? "th" : "td", "", head))))] : [];
  const caption = textOf(title) ? [element("caption", "", textOf(title))] : [];
  return element("table", "figures", ...caption, ...top, element("tbody", "", ...rows));
}

/** @param {Record<string, unknown>} piece */
function tableOf({ title, heads, rows }) {
  const lines = listOf(rows).map((row) => element("tr", "", ...textsOf(row).map((cell) => element("td", "", cell))));
  return Object.assign(element("div", "sideways", table(title, textsOf(heads), lines)), { tabIndex: 0 });
}

/** A table too, so that its figures can be read and copied. @param {Record<string, unknown>} piece */
function chartOf({ title, heads, rows, lengths }) {
  const figures = listOf(lengths).map((row) => listOf(row).map((length) => (Number.isFinite(length) ? Number(length) : 0)));
  const [low, high] = figures.flat().reduce(([least, most], each) => [Math.min(least, each), Math.max(most, each)], [0, 0]);
  const share = (/** @type {number} */ length) => `${(100 * length) / (high - low || 1)}%`;
  const names = textsOf(heads).slice(1);
  const lines = listOf(rows).map((row, place) => {
    const [label = "", ...texts] = textsOf(row);
    const bars = texts.map((text, series) => {
      const [bar, length] = [element("i", `series-${series}`), figures[place]?.[series] ?? 0];
      Object.assign(bar.style, { width: share(Math.abs(length)), marginInlineStart: share(Math.min(length, 0) - low) });
      return element("p", "", element("span", "unseen", names[series] ? say("{label}: {value}", { label: names[series], value: "" }) : ""), element("span", "track", bar), text);
    });
    return element("tr", "", Object.assign(element("th", "", label), { scope: "row" }), element("td", "", ...bars));
  });
  const key = element("p", "bar-names", ...names.map((name, series) => element("span", "", element("i", `series-${series}`), name)));
  const chart = element("figure", "bars", table(title, [], lines), key);
  chart.dataset.chart = "";
  return chart;
}

export class Output {
  #place;
  #goToLine;
  #waiting = element("p", "hint", say("Running…"));

  /** @param {HTMLElement} place @param {(line: number) => void} goToLine */
  constructor(place, goToLine) {
    this.#place = place;
    this.#goToLine = goToLine;
  }

  clear() {
    this.#place.replaceChildren();
    this.#place.removeAttribute("data-outdated");
  }

  begin() {
    this.clear();
    this.#place.append(this.#waiting);
    this.#place.scrollIntoView({ block: "nearest" });
  }

  outdate() {
    if (this.#place.children.length) this.#place.setAttribute("data-outdated", say("From before your last edit:"));
  }

  /** @param {Record<string, unknown>} piece */
  add(piece) {
    const [last, text] = [this.#waiting.previousElementSibling, textOf(piece.text)];
    if (piece.kind === "table") this.#waiting.before(tableOf(piece));
    else if (piece.kind === "chart") this.#waiting.before(chartOf(piece));
    else if (piece.kind === "error") this.#waiting.before(this.#error(text, piece.line));
    else if (last?.localName === "pre") last.append(text);
    else if (text) this.#waiting.before(Object.assign(element("pre", "", text), { tabIndex: 0, dir: "auto" }));
  }

  /** @param {string} text @param {unknown} line */
  #error(text, line) {
    const error = element("div", "failure", Object.assign(element("pre", "", text), { dir: "auto" }));
    error.dataset.error = "";
    if (Number.isInteger(line) && Number(line) > 0) {
      error.append(Object.assign(element("button", "quiet", say("Go to line {line}", { line })), { type: "button", onclick: () => this.#goToLine(Number(line)) }));
    }
    return error;
  }

  /** Returns what a screen reader should say. @param {string} why If it did not end by itself. */
  end(why) {
    const said = why || (this.#waiting.previousElementSibling ? "" : say("It ran, and showed nothing. Print something, or end on an expression."));
    this.#waiting.replaceWith(...(said ? [element("p", "ending", said)] : []));
    if (!this.#place.hasAttribute("data-outdated")) this.#place.scrollIntoView({ block: "nearest" });
    return said || (this.#place.querySelector("[data-error] pre") ?? this.#place).textContent.slice(0, 300);
  }
}
