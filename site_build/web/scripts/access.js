// What Material lacks for a keyboard or a screen reader.
import { onMaterial } from "./material.js";

/** A table that is wider than the screen can be scrolled only if it takes the focus. */
export function mendTables() {
  const mend = () => {
    for (const part of document.querySelectorAll(".md-typeset__scrollwrap, pre > code")) {
      if (part.scrollWidth > part.clientWidth) part.setAttribute("tabindex", "0");
    }
  };
  onMaterial("document$", () => setTimeout(mend));
  addEventListener("resize", mend);
}

/** The header's menu and search are labels, which work without a script but take no focus. */
export function mendHeader() {
  for (const [id, name] of [["__drawer", "Contents"], ["__search", "Open the search"]]) {
    const [label, toggle] = [document.querySelector(`.md-header__button[for=${id}]`), document.getElementById(id)];
    if (!label || !(toggle instanceof HTMLInputElement)) continue;
    const button = Object.assign(document.createElement("button"), { type: "button", className: label.className, ariaLabel: name });
    button.setAttribute("for", id); // which is how Material's styles know it
    button.append(...label.childNodes);
    label.replaceWith(button);

    const follow = () => (button.ariaExpanded = String(toggle.checked));
    follow();
    toggle.addEventListener("change", follow);
    button.onclick = () => {
      toggle.click();
      const first = id === "__drawer" ? ".md-sidebar--primary a.md-nav__link--active" : ".md-search__input";
      if (toggle.checked) /** @type {HTMLElement | null} */ (document.querySelector(first))?.focus();
    };
    addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || id !== "__drawer" || !toggle.checked) return;
      toggle.click();
      button.focus();
    });
  }
  document.querySelector(".md-search")?.setAttribute("aria-label", "Search");
}
