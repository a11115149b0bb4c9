// Bringing a result's heading to the top, and keeping it there while the widgets above it change height.
import { currentPage, unfold } from "./dom.js";

const GAP = 14;
/** For this many milliseconds after a page is shown, a scroll is Material's or the browser's, and not the reader's. */
const SETTLING = 600;
const READER_ACTS = ["pointerdown", "wheel", "keydown"];

const layout = () => `${document.documentElement.scrollHeight} ${innerHeight}`;

export class Landing {
  /** @type {{page: string, anchor: string, watching: AbortController} | null} */
  #aim = null;
  #sizes = new ResizeObserver(() => this.#scroll());
  #shownAt = 0;
  #left = { y: 0, layout: "" };

  /** @param {string} page @param {string} anchor */
  aimAt(page, anchor) {
    this.#letGo();
    this.#aim = { page, anchor, watching: new AbortController() };
    this.pageShown();
  }

  /** Material may show even the same page afresh. */
  pageShown() {
    const aim = this.#aim;
    requestAnimationFrame(() => {
      const heading = aim === this.#aim && this.#heading();
      if (!aim || !heading) return;
      unfold(heading);
      for (const earlier of document.querySelectorAll(".found")) earlier.classList.remove("found");
      heading.classList.add("found");
      heading.tabIndex = -1;
      heading.focus({ preventScroll: true });
      this.#shownAt = performance.now();
      this.#scroll();
      this.#sizes.observe(/** @type {Element} */ (heading.closest(".leaf")));
      const options = { signal: aim.watching.signal, passive: true };
      for (const type of READER_ACTS) addEventListener(type, this.#letGo, { ...options, capture: true });
      addEventListener("scroll", this.#scrolled, options);
    });
  }

  #heading() {
    const aim = this.#aim;
    if (aim?.page !== currentPage() || location.hash !== new URL(`#${aim.anchor}`, location.href).hash) return null;
    return aim.anchor ? document.getElementById(aim.anchor) : /** @type {HTMLElement | null} */ (document.querySelector(".leaf h1"));
  }

  #scroll() {
    const heading = this.#heading();
    if (!heading) return this.#letGo();
    const covered = document.querySelector("header")?.offsetHeight ?? 0;
    scrollTo(0, heading.localName === "h1" ? 0 : scrollY + heading.getBoundingClientRect().top - covered - GAP);
    this.#left = { y: scrollY, layout: layout() };
  }

  /** A scroll bar and a screen reader move the page with no other sign. */
  #scrolled = () => {
    if (scrollY === this.#left.y) return;
    if (performance.now() - this.#shownAt < SETTLING || layout() !== this.#left.layout) this.#scroll();
    else this.#letGo();
  };

  #letGo = () => {
    this.#aim?.watching.abort();
    this.#aim = null;
    this.#sizes.disconnect();
  };
}
