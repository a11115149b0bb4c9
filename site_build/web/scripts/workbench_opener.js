// Fetching the workbench's script, on its own page and no other.
import { say } from "./language.js";
import { keepThisPage } from "./material.js";
import { announce } from "./messages.js";
import { keyPrefix, settings, site } from "./settings.js";
import { save, storage, storedUnder } from "./storage.js";

/** What the workbench's script needs of this one, which must not be loaded twice. */
export const book = { announce, keyPrefix, save, settings, site, storage, storedUnder };

export function openWorkbench() {
  const bench = document.querySelector("[data-bench]");
  if (!bench || !settings.workbench) return;
  keepThisPage();
  Promise.all([import(new URL(settings.workbench.script, site).href), customElements.whenDefined("rule-widget")]).then(
    ([script]) => script.setUp(bench, book),
    () => bench.querySelector("[data-output]")?.replaceChildren(say("The editor could not be fetched. Check your connection, and reload the page.")),
  );
}
