// <rule-widget>: the one element behind every widget.
import { hasShareSheet, promiseACopy } from "./clipboard.js";
import { savesData, unfold } from "./dom.js";
import { say } from "./language.js";
import { keepFromShortcuts } from "./material.js";
import { announce, withChoices } from "./messages.js";
import { morph, noteTyping } from "./patch_form.js";
import { hasStarted, isReady, python, retry, start, whyFailed } from "./python_client.js";
import { readFile } from "./read_file.js";
import { isSecondKey, noteTap } from "./second_tap.js";
import { leaveLink } from "./shared_links.js";
import { hasStoredUnder, storage } from "./storage.js";
import { NEVER_DROPPED, conversationOf } from "./widget_conversation.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/** These actions leave every button meaning what it did. */
const KEEPS_THE_BUTTONS = new Set(["show", "change", "tick", "step", "add-one", "set", "mark", "share", "share-result"]);
const COPIES = new Set(["share", "share-kept", "link", ...(hasShareSheet() ? [] : ["share-result"])]);

// A page in the browser's memory is as good as left.
for (const type of /** @type {const} */ (["pagehide", "pageshow"])) {
  addEventListener(type, ({ persisted }) => {
    for (const widget of persisted ? document.querySelectorAll("rule-widget, rule-margin") : []) /** @type {RuleWidget} */ (widget).comeBack?.(type === "pageshow");
  });
}

export class RuleWidget extends HTMLElement {
  /** @type {ReturnType<typeof conversationOf> | undefined} */
  #conversation;
  /** The field whose text Python has heard, but not that it is whole. @type {Control | null} */
  #beingTyped = null;
  #hasAnswered = false;
  #refresh = () => this.showStatus();
  #redraw = (/** @type {Event} */ event) => {
    const { keys, by } = /** @type {import("./storage.js").Changed} */ (event).detail;
    if (by === this.dataset.id) return;
    if (this.wantsPython) start();
    this.#conversation?.hear(keys);
  };

  constructor() {
    super();
    this.addEventListener("click", (event) => this.press(event));
    this.addEventListener("focusout", (event) => event.target === this.#beingTyped && this.finishTyping());
    this.addEventListener("input", (event) => this.#edited(event));
    this.addEventListener("keydown", (event) => this.#keyed(event));
    this.addEventListener("dragover", (event) => this.#dragged(event));
    this.addEventListener("drop", (event) => this.#dragged(event));
    this.addEventListener("submit", (event) => event.preventDefault());
    this.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLInputElement && target.readOnly) target.select();
      // Leaving a figure that was half typed on another day finishes it too.
      if (target instanceof HTMLInputElement && target.closest(".field")?.querySelector("[data-draft]")) this.#beingTyped = target;
    });
  }

  get #form() {
    return /** @type {HTMLFormElement} */ (this.querySelector("form"));
  }

  get wantsPython() {
    return !savesData();
  }

  get quiet() {
    return false;
  }

  connectedCallback() {
    const conversation = (this.#conversation = conversationOf(this));
    python.addEventListener("changed", this.#refresh);
    storage.addEventListener("changed", this.#redraw);
    if (conversation.html !== undefined) this.show(conversation.html, false);
    conversation.send({ action: "show" });
    // On a first visit the text comes first. Once the book is kept, Python competes for no network.
    if (this.wantsPython || this.#isRestoring()) (navigator.serviceWorker?.controller ? queueMicrotask : afterFirstPaint)(start);
  }

  disconnectedCallback() {
    python.removeEventListener("changed", this.#refresh);
    storage.removeEventListener("changed", this.#redraw);
    // Material may only be putting the same page in its place.
    queueMicrotask(() => this.#conversation?.element?.isConnected || this.#conversation?.leave());
  }

  /** @param {boolean} isBack Or else the page is only now being left. */
  comeBack(isBack) {
    this.#conversation?.leave();
    if (isBack) this.#conversation?.send({ action: "show" });
    else this.showStatus();
  }

  /** @param {import("./widget_conversation.js").WidgetEvent} event */
  send(event) {
    if (!["open", "share", "share-result", "note", "as-python", "tick"].includes(event.action)) leaveLink(this);
    start();
    this.#conversation?.send(event);
  }

  /** @param {MouseEvent} event */
  press(event) {
    const pressed = event.target instanceof Element && event.target.closest("button[data-action]");
    if (!(pressed instanceof HTMLButtonElement)) return;
    const action = pressed.dataset.action ?? "";
    if (this.#isRestoring() || isSecondKey(event, pressed)) return;
    // It was made on a picture that an earlier press is about to change.
    if (!NEVER_DROPPED.has(action) && this.#conversation?.queue.some((each) => !KEEPS_THE_BUTTONS.has(each.action))) return;
    this.finishTyping(); // on an iPhone, tapping a button does not leave the field
    noteTap(event, pressed);
    noteTyping(null);
    if (COPIES.has(action) && !isReady()) promiseACopy(this);
    this.send({ action, value: pressed.value });
  }

  finishTyping() {
    const field = this.#beingTyped;
    this.#beingTyped = null;
    if (field) this.send({ action: "change", changes: { [field.name]: field.value } });
  }

  /** Whether the page's own example stands where something of the reader's is to be. */
  #isRestoring() {
    const [conversation, { showsStored }] = [this.#conversation, this.dataset];
    if (this.quiet || !conversation || conversation.html !== undefined) return false;
    return conversation.hasState || (showsStored !== undefined && hasStoredUnder(showsStored));
  }

  /** @param {string} html @param {boolean} prompted Whether the reader did something to bring this on. */
  show(html, prompted) {
    // Python's first picture is usually the very one that the page was built with.
    const drawn = this.#conversation?.drawn;
    if (prompted || drawn !== this.dataset.drawn) morph(this.#form, html, prompted);
    if (!this.#hasAnswered) this.#showTarget();
    this.#hasAnswered = true;
    this.dataset.drawn = drawn;
    this.dispatchEvent(new Event("drawn"));
    if (prompted && this.querySelector("[data-say]")) announce([...this.querySelectorAll("[data-say]")].map((part) => part.textContent).join(" "));
  }

  /** A link may lead to a field that is folded away, or that the reader's own picture has moved. */
  #showTarget() {
    const target = document.getElementById(location.hash.slice(1));
    if (!target || !this.#form.contains(target)) return;
    unfold(target);
    requestAnimationFrame(() => target.scrollIntoView({ block: "center" }));
  }

  showStatus() {
    const { queue = [], html, error = "" } = this.#conversation ?? {};
    const failed = whyFailed();
    const live = isReady() && html !== undefined;
    const waking = hasStarted() || this.wantsPython ? "loading" : "static";
    this.dataset.state = failed || error ? "error" : !live ? waking : queue.length ? "busy" : "ready";
    const opening = queue.some((event) => event.action === "open");
    const restoring = this.#isRestoring();
    this.toggleAttribute("data-opening", opening || restoring);

    const asked = queue.some((event) => event.action !== "show");
    if (this.quiet && !asked && !error) {
      this.#status("");
    } else if (failed) {
      this.#status(`${failed} ${say("The text can still be read, and nothing that you did is lost.")}`, { [say("Try again")]: retry });
    } else if (error) {
      this.#status(say("That did not work, through a fault in the book ({cause}).", { cause: error }), {
        [say("Try again")]: () => this.send({ action: "show" }),
        [say("Start afresh")]: () => this.send({ action: "start-afresh" }),
      });
    } else if (!live && (asked || restoring)) {
      this.#status(opening ? say("Opening the link…") : restoring ? say("Fetching what you had here…") : say("Waking the rules. Your answer is on its way…"));
    } else {
      this.#status("");
    }
  }

  /** @param {string} text @param {Record<string, () => void>} choices */
  #status(text, choices = {}) {
    const status = /** @type {HTMLElement} */ (this.querySelector(".status"));
    if ((status.querySelector("span")?.textContent ?? "") === text) return;
    status.replaceChildren(...(text ? [withChoices(text, choices)] : []));
  }

  /** @param {Event} event */
  #edited({ target }) {
    const control = /** @type {Control} */ (target);
    if (control instanceof HTMLInputElement && control.files) return void this.#sendFiles(control, control.files);
    if (!control.name || this.#isRestoring()) return;
    const unticked = control instanceof HTMLInputElement && control.type === "checkbox" && !control.checked;
    const typing = control.matches("input[type=text]:focus, textarea:focus");
    this.#beingTyped = typing ? control : null;
    noteTyping(control);
    this.send({ action: "change", changes: { [control.name]: unticked ? "" : control.value }, typing });
  }

  /** @param {DragEvent} event */
  #dragged(event) {
    const chooser = this.querySelector("input[type=file]");
    if (!(chooser instanceof HTMLInputElement && event.dataTransfer?.types.includes("Files"))) return;
    event.preventDefault();
    if (event.type === "drop") this.#sendFiles(chooser, event.dataTransfer.files);
  }

  /** @param {HTMLInputElement} chooser @param {FileList} chosen */
  async #sendFiles(chooser, chosen) {
    this.dataset.state = "busy";
    const files = await Promise.all([...chosen].map((file) => readFile(file, Number(chooser.dataset.largest))));
    chooser.value = ""; // so that the same file can be chosen again
    this.send(files.length ? { action: "files", files } : { action: "show" });
  }

  /** @param {KeyboardEvent} event */
  #keyed(event) {
    keepFromShortcuts(event);
    const escape = event.target instanceof Element && event.target.closest("[data-escape]")?.getAttribute("data-escape");
    if (escape && event.key === "Escape") this.send({ action: escape });
    const [action, value] = (event.target instanceof HTMLInputElement && event.target.dataset.enter?.split("=")) || [];
    if (event.key === "Enter" && !event.isComposing && event.target instanceof HTMLInputElement) this.finishTyping();
    if (event.key === "Enter" && event.repeat && event.target instanceof HTMLButtonElement) event.preventDefault();
    if (action && event.key === "Enter" && !event.isComposing) {
      event.preventDefault();
      noteTyping(null);
      this.send({ action, value });
    }
  }
}

/** @param {() => void} task */
function afterFirstPaint(task) {
  requestAnimationFrame(() => setTimeout(task));
  setTimeout(task, 500); // a tab in the background is never painted
}

/** The head of the page notes what the reader does while this script is on its way. */
export function replayEarlyEvents() {
  /** @type {Event[]} */
  const events = Reflect.get(window, "earlyEvents") ?? [];
  Reflect.set(window, "earlyEvents", null);
  for (const { type, target } of events) {
    if (target instanceof Element && target.closest(type === "input" ? "rule-widget" : "button[data-action], [data-waiting]")) {
      target.dispatchEvent(new Event(type, { bubbles: true }));
    }
  }
}
