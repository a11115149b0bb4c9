// The switch that shows a playtester's and a designer's tools. The head of the page has set it before the first paint.
import { IN_WORKSHOP, showWorkshop, unfold } from "./dom.js";
import { hold } from "./holding.js";
import { say } from "./language.js";
import { onNavigation } from "./material.js";
import { takeBack, tell } from "./messages.js";
import { site } from "./settings.js";
import { hasStoredUnder, isStored, loaded, storage } from "./storage.js";

// It is not the reader's work, so it is kept beside their choice of light or dark, and in no backup.
const NAME = "workshop";
const ON = document.querySelector("[data-headings]")
  ? say("The workshop is on. Press Note under any heading to tell the author what you think.")
  : say("The workshop is on. Each rule now has its origins, its house rules and its code, and takes notes.");

const theSwitch = document.querySelector("[data-action=workshop]");
const [invitation = "", ...notes] = theSwitch?.getAttribute("data-on-for")?.split(" ") ?? [];
const isOn = () => document.documentElement.hasAttribute("data-workshop");

/** @returns {boolean | null} */
const chosen = () => Reflect.get(window, "__md_get")(NAME);

/** Whatever is at the top of the window stays there. @param {boolean} on */
function show(on) {
  if (on === isOn()) return;
  const below = document.querySelector("header")?.offsetHeight ?? 0;
  const top = [...document.querySelectorAll(`.leaf > :not(${IN_WORKSHOP}, .marks)`)].find((part) => part.getBoundingClientRect().top >= below);
  const was = top?.getBoundingClientRect().top ?? 0;
  showWorkshop(on);
  if (top && scrollY) hold(top, was);
}

/** @param {boolean} on */
function choose(on) {
  Reflect.get(window, "__md_set")(NAME, on);
  show(on);
}

function showLinkedTool() {
  const target = document.getElementById(location.hash.slice(1));
  if (!target?.closest(IN_WORKSHOP)) return;
  unfold(target);
  if (target instanceof HTMLDetailsElement) target.open = true;
  target.scrollIntoView();
}

function followWork() {
  if (chosen() === null && [invitation, ...notes].some(hasStoredUnder)) choose(true);
}

export function watchWorkshop() {
  theSwitch?.setAttribute("aria-pressed", String(isOn()));
  theSwitch?.addEventListener("click", () => {
    choose(!isOn());
    (isOn() ? tell : takeBack)(ON);
  });
  // It would lie over the slip's buttons.
  addEventListener("click", ({ target }) => target instanceof Element && target.matches(".note-on") && takeBack(ON));
  addEventListener("storage", ({ key }) => key === `${site.pathname}.${NAME}` && show(chosen() === true));
  addEventListener("pageshow", ({ persisted }) => persisted && show(chosen() === true));
  addEventListener("hashchange", showLinkedTool);
  onNavigation(showLinkedTool);
  loaded.then(() => {
    // A first note changes nothing until the page is turned.
    followWork();
    onNavigation(followWork);
    storage.addEventListener("changed", (event) => {
      const { keys } = /** @type {import("./storage.js").Changed} */ (event).detail;
      if (keys?.includes(invitation) && isStored(invitation)) choose(true);
    });
  });
}
