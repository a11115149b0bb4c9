// The workbench: which program is in the editor, and what its buttons do.
import { savesData } from "./dom.js";
import { say } from "./language.js";
import { Sandbox } from "./sandbox.js";
import { Drafts } from "./workbench_drafts.js";
import { editorIn } from "./workbench_editor.js";
import { Output } from "./workbench_output.js";

/** @typedef {typeof import("./workbench_opener.js").book} Book */

/** These are the widget's, and send the program somewhere. */
const SENDS = ["share", "share-result", "save-link", "export", "note"];

/** @param {string} id */
function programCalled(id) {
  const found = document.getElementById(id);
  return found instanceof HTMLTemplateElement && found.closest("[data-programs]") ? found.content.textContent : null;
}

/** @param {HTMLElement} bench @param {Book} book */
export function setUp(bench, book) {
  const widget = /** @type {import("./widget.js").RuleWidget} */ (bench.closest("rule-widget"));
  const sentByLink = () => widget.querySelector("[data-sent]")?.getAttribute("data-sent") ?? null;
  /** @param {string} selector @returns {any} */
  const part = (selector) => bench.querySelector(selector);
  const [drafts, sandbox] = [new Drafts(book, part("[data-drafts]")), new Sandbox(book)];
  const editor = editorIn(part("[data-editor]"), { edited, run });
  const output = new Output(part("[data-output]"), editor.goToLine);
  let [lastSent, beforeTheLink] = [sentByLink(), ""];

  /** @param {"idle" | "running" | "done" | "stopped"} state */
  function become(state) {
    const hadFocus = document.activeElement?.matches("[data-action=run], [data-action=stop]");
    bench.dataset.bench = state;
    part("[data-action=run]").disabled = state === "running";
    part("[data-action=stop]").disabled = state !== "running";
    if (hadFocus) part(`[data-action=${state === "running" ? "stop" : "run"}]`).focus({ preventScroll: true });
  }

  async function run() {
    if (bench.dataset.bench === "running" || widget.hasAttribute("data-opening")) return;
    become("running");
    output.begin();
    const why = await sandbox.run(editor.text(), (piece) => output.add(piece));
    if (why === null) return; // another program has taken its place
    become(why ? "stopped" : "done");
    book.announce(output.end(why));
  }

  /** Whatever the widget says of a link no longer holds. */
  function leaveTheLink() {
    if (widget.querySelector("[data-notice], [data-link], [data-sent]")) widget.send({ action: "change", changes: {} });
  }

  /** @param {string} text @param {boolean} isMostlyNew */
  function edited(text, isMostlyNew) {
    drafts.keep(text, isMostlyNew);
    output.outdate();
    leaveTheLink();
  }

  /** @param {string} text */
  function open(text) {
    sandbox.stop(null);
    become("idle");
    output.clear();
    editor.replace(text);
    drafts.turnTo(text);
  }

  /** @param {string | null} text */
  function choose(text) {
    if (text === null) return;
    open(text);
    leaveTheLink();
    widget.scrollIntoView();
  }

  function followTheAddress() {
    const text = programCalled(location.hash.slice(1));
    if (text !== null) history.replaceState(history.state, "", location.pathname);
    choose(text);
  }

  /** @type {Record<string, () => unknown>} */
  const actions = {
    run,
    stop: () => sandbox.stop(say("Stopped.")),
    new: () => choose(""),
    delete: () => drafts.remove() && open(""),
    ...editor.commands,
  };

  // The widget would take these for its own, and send them to the book's Python.
  for (const type of ["input", "keydown", "dragover", "drop"]) bench.addEventListener(type, (event) => event.stopPropagation());
  bench.addEventListener("click", (event) => {
    const pressed = event.target instanceof Element && event.target.closest("button")?.dataset.action;
    if (!pressed) return;
    event.stopPropagation();
    actions[pressed]?.();
  });
  // An editing button must not take the focus, or a phone would put its keyboard away.
  part(".editing").addEventListener("mousedown", (/** @type {Event} */ event) => event.preventDefault());
  part("[data-drafts]").addEventListener("change", () => choose(drafts.chosen()));
  const copies = part("[data-copies]");
  copies.append(.../** @type {HTMLTemplateElement} */ (document.querySelector("[data-copy-list]")).content.children);
  copies.addEventListener("change", () => {
    const copy = programCalled(copies.value) ?? "";
    // A second copy would quietly take the place of the first, which may have been changed.
    const place = editor.text().split("\n").indexOf(copy.split("\n")[0]);
    if (place < 0) editor.append(copy);
    else editor.goToLine(place + 1);
    copies.value = "";
  });

  addEventListener(
    "click",
    ({ target }) => {
      const action = (target instanceof Element && widget.contains(target) && target.closest("button")?.dataset.action) || "";
      if (SENDS.includes(action) && sentByLink() === null) widget.send({ action: "change", changes: { code: editor.text() } });
      if (action === "close-link") open(beforeTheLink);
    },
    { capture: true },
  );
  widget.addEventListener("drawn", () => {
    const sent = sentByLink();
    if (sent !== null && sent !== lastSent) {
      beforeTheLink = editor.text();
      open(sent);
    }
    lastSent = sent;
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("[data-programs] a");
    if (!(link instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    choose(programCalled(link.hash.slice(1)));
  });
  addEventListener("hashchange", followTheAddress);

  for (const control of bench.querySelectorAll("button, select")) control.removeAttribute("disabled");
  beforeTheLink = drafts.latest() ?? programCalled("example") ?? "";
  open(lastSent ?? beforeTheLink);
  followTheAddress();
  if (!savesData()) sandbox.prepare();
}
