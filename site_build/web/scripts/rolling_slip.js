// The throws in a page's text: naming each, listing them for the keyboard, and the slip that lies beside one.

const MARGIN = 8;
const GAP = 6;

/** @type {{slip: HTMLElement, beside: Element, isAbove: boolean} | null} */
let open = null;

/** Each throw by its place, which is counted from its heading so that a link outlasts edits elsewhere. */
function throws() {
  /** @type {Map<string, HTMLElement>} */
  const found = new Map();
  /** @type {Map<string, number>} */
  const counts = new Map();
  let heading = "";
  for (const each of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".leaf[data-page] :is([data-roll], :is(h1, h2, h3, h4, h5, h6)[id]:not(rule-widget *))"))) {
    const { roll, noTotal } = each.dataset;
    if (!roll) heading = each.id;
    else {
      const kind = `${noTotal === undefined ? "throw" : "dice"} ${roll}`;
      const before = counts.get(`${kind} ${heading}`) ?? 0;
      counts.set(`${kind} ${heading}`, before + 1);
      found.set(`${kind} ${before} ${heading}`, each);
    }
  }
  return found;
}

/** @param {string} place */
export const throwAt = (place) => throws().get(place);

/** @param {Element} tapped */
export const placeOfThrow = (tapped) => [...throws()].find(([, each]) => each === tapped)?.[0] ?? "";

/** Open or shut the list of the page's distinct throws. @param {HTMLElement} opener */
export function listThrows(opener) {
  const list = /** @type {HTMLElement} */ (opener.nextElementSibling);
  const select = /** @type {HTMLSelectElement} */ (list.firstElementChild);
  /** @type {Map<string, HTMLOptionElement>} */
  const distinct = new Map();
  for (const [place, each] of select.length ? [] : throws()) {
    const kind = place.split(" ", 2).join();
    if (!distinct.has(kind)) distinct.set(kind, new Option(each.textContent ?? "", place));
  }
  select.append(...[...distinct.values()].sort((a, b) => a.text.localeCompare(b.text, undefined, { numeric: true })));
  list.hidden = !list.hidden;
  opener.setAttribute("aria-expanded", String(!list.hidden));
  if (!list.hidden) select.focus();
}

/** It keeps to its side of the throw for as long as it fits there, so that its buttons stay under the thumb. */
function position() {
  if (!open) return;
  const { slip, beside } = open;
  const [word, box] = [beside.getBoundingClientRect(), slip.getBoundingClientRect()];
  const ceiling = Math.max(document.querySelector(".md-header")?.getBoundingClientRect().bottom ?? 0, 0) + MARGIN;
  const [above, below] = [word.top - GAP - ceiling, innerHeight - word.bottom - GAP - MARGIN];
  if (box.height > (open.isAbove ? above : below)) open.isAbove = above > below;
  const top = open.isAbove ? word.top - GAP - box.height : word.bottom + GAP;
  const isInView = word.bottom > 0 && word.top < innerHeight;
  const left = Math.min((word.left + word.right - box.width) / 2, document.documentElement.clientWidth - box.width - MARGIN);
  const within = isInView ? Math.max(ceiling, Math.min(top, innerHeight - box.height - MARGIN)) : top;
  // All four sides, or a right-to-left book would go by the right.
  slip.style.inset = `${slip.offsetTop + within - box.top}px auto auto ${slip.offsetLeft + Math.max(left, MARGIN) - box.left}px`;
}

/** @param {HTMLElement} slip @param {Element} beside */
export function showSlip(slip, beside) {
  if (open?.beside !== beside) {
    hideSlip();
    open = { slip, beside, isAbove: false };
  }
  slip.hidden = false;
  beside.toggleAttribute("data-thrown", true);
  position();
}

export const isSlipOpen = () => !!open?.slip.isConnected;

export function hideSlip() {
  if (!open) return;
  const { slip, beside } = open;
  if (slip.contains(document.activeElement)) beside.querySelector("select")?.focus({ preventScroll: true });
  beside.removeAttribute("data-thrown");
  slip.hidden = true;
  slip.style.inset = "";
  open = null;
}

/** @param {() => void} shut */
export function watchSlip(shut) {
  /** @param {Event} event */
  const shutWhatIsElsewhere = ({ target }) => {
    const within = (/** @type {string} */ selector) => target instanceof Element && target.closest(selector);
    if (!within("roll-slip, [data-thrown], #messages")) shut();
    if (!within("roll-slip, roll-throws")) /** @type {HTMLElement | null} */ (document.querySelector("roll-throws > [aria-expanded=true]"))?.click();
  };
  // Not a click, which an iPhone does not send for a tap on plain text. A finger that scrolls sends neither.
  addEventListener("pointerup", shutWhatIsElsewhere);
  addEventListener("focusin", shutWhatIsElsewhere);
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    const opener = /** @type {HTMLElement | null} */ (document.querySelector("roll-throws > [aria-expanded=true]"));
    if (isSlipOpen()) return shut();
    opener?.focus();
    opener?.click();
  });
  addEventListener("resize", position);
  // It goes with the page by itself, but not with a table that scrolls.
  addEventListener("scroll", ({ target }) => target instanceof Element && target.contains(open?.beside ?? null) && position(), { capture: true, passive: true });
}
