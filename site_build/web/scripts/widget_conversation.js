// One widget's dealings with Python. It outlives the element, which Material may replace at any click.
import { carryOut } from "./effects.js";
import { ask } from "./python_client.js";
import { noteAnswer } from "./second_tap.js";
import { keyPrefix, settings, site } from "./settings.js";

/**
 * @typedef {object} WidgetEvent
 * @property {string} action
 * @property {string} [value]
 * @property {Record<string, string>} [changes]
 * @property {boolean} [typing] Whether the reader has yet to leave the field that changed.
 * @property {{name: string, data: string}[]} [files]
 *
 * @typedef {import("./widget.js").RuleWidget} RuleWidget
 */

/** @type {Map<string, Conversation>} */
const conversations = new Map();

addEventListener("pagehide", () =>
  conversations.forEach((conversation) => {
    conversation.element?.finishTyping();
    conversation.keepUnanswered();
  }),
);

/** @param {RuleWidget} element */
export function conversationOf(element) {
  const { widget, id, page, setup = "" } = element.dataset;
  const key = `${keyPrefix}widget/${page}#${id}`;
  const conversation = conversations.get(key) ?? new Conversation(key, { widget, id, page }, setup);
  conversations.set(key, conversation);
  conversation.element = element;
  return conversation;
}

class Conversation {
  /** @type {RuleWidget | undefined} */
  element;
  /** The first is with Python. @type {WidgetEvent[]} */
  queue = [];
  /** The latest picture, once Python has answered. @type {string | undefined} */
  html;
  /** A digest of that picture. */
  drawn = "";
  /** What went wrong with the last event, if anything. */
  error = "";
  /** Opaque. It stays out of the page, where it would give hidden cards away. @type {string | null} */
  #state = null;
  /** Whether the picture that is due answers anything that the reader did. */
  #prompted = false;
  /** @type {Record<string, any>} */
  #effects = {};
  #key;
  #identity;
  #setup;

  /** @param {string} key @param {object} identity @param {string} setup */
  constructor(key, identity, setup) {
    this.#key = key;
    this.#identity = identity;
    this.#setup = setup;
    try {
      // An author who changes the example wants to see the new one. A reader, after an update, wants their own.
      const kept = JSON.parse(sessionStorage.getItem(key) ?? "{}");
      if (kept.setup === setup || (kept.state && settings.offline)) {
        this.#state = kept.state;
        for (const event of kept.unanswered ?? []) this.send(event);
      }
    } catch {
      // Storage is blocked, so nothing was kept.
    }
  }

  get hasState() {
    return !!this.#state;
  }

  /** @param {WidgetEvent} event */
  send(event) {
    const last = this.queue.length > 1 ? this.queue.at(-1) : undefined;
    if (last && event.action === "show") return; // what is waiting will be drawn afresh anyway
    if (last?.changes && event.changes && Object.keys(last.changes).join() === Object.keys(event.changes).join()) {
      Object.assign(last, { changes: event.changes, typing: event.typing });
    } else if (this.queue.push(event) === 1) {
      this.#work();
    }
    this.element?.showStatus();
  }

  async #work() {
    while (this.queue.length) {
      const event = this.queue[0];
      const [entropy] = crypto.getRandomValues(new Uint32Array(1));
      const setup = JSON.parse(this.#setup);
      const request = () => ({
        ...this.#identity,
        setup,
        site: site.href,
        state: this.#state,
        entropy,
        now: Date.now(),
        event,
      });
      const { state, html, drawn, error, ...effects } = await ask(request, this);
      this.queue.shift();
      this.error = error ?? "";
      if (!error) {
        this.#state = state;
        this.html = html;
        this.drawn = drawn;
        this.#prompted ||= event.action !== "show";
        if (event.action !== "show") this.#keep();
        delete this.#effects.again; // only the latest answer knows whether to go on
        Object.assign(this.#effects, effects);
      }
    }
    this.#settle();
  }

  /** Only the latest answer is shown: an earlier one would undo what has been typed since. */
  #settle() {
    const [effects, prompted] = [this.#effects, this.#prompted];
    this.#effects = {};
    this.#prompted = false;
    if (!this.element?.isConnected) return;
    if (this.html !== undefined && !this.error) this.element.show(this.html, prompted);
    this.element.showStatus();
    carryOut(effects, this.element);
    if (prompted) noteAnswer();
  }

  /** What the reader did just before a reload is done after it. */
  keepUnanswered() {
    const unanswered = this.queue.filter(({ action }) => !["show", "open", "files"].includes(action));
    if (unanswered.length) this.#keep(unanswered);
  }

  /** @param {WidgetEvent[]} unanswered */
  #keep(unanswered = []) {
    try {
      sessionStorage.setItem(this.#key, JSON.stringify({ setup: this.#setup, state: this.#state, unanswered }));
    } catch {
      // The state lives on in memory.
    }
  }

  /** Go back to what the page set up. */
  forget() {
    this.#state = null;
    this.#keep();
  }
}
