// The reader's programs. Each is saved at every key, without waiting for Python.
import { locale, say, sayCounted } from "./language.js";

const FOLDER = "draft/";
const MOST_DELETED = 20;
const WHEN = new Intl.DateTimeFormat(locale(), { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", second: "2-digit" });

/** @typedef {{key: string, code: string, at: number, deleted?: boolean}} Draft */

/** @param {Draft} draft */
function titleOf({ code, at }) {
  const count = code.trim().split("\n").length;
  const first = code.split("\n").find((line) => /\w/.test(line) && !/^(from|import) /.test(line)) ?? code;
  const title = first.replace(/^[#"\s]+/, "").slice(0, 30);
  return sayCounted("{title} ({date}, {count} line)", "{title} ({date}, {count} lines)", { title, date: WHEN.format(at), count });
}

export class Drafts {
  /** The one in the editor, as this tab last knew it. @type {Draft | undefined} */
  #open;
  #book;
  #list;

  /** @param {import("./workbench.js").Book} book @param {HTMLSelectElement} list */
  constructor(book, list) {
    this.#book = book;
    this.#list = list;
    book.storage.addEventListener("changed", () => this.#showList());
  }

  /** The newest first. One that cannot be read is left where it is, and a backup holds it. @returns {Draft[]} */
  #all() {
    const read = Object.entries(this.#book.storedUnder(FOLDER)).flatMap(([key, text]) => {
      try {
        const { format, code, at, deleted } = JSON.parse(text);
        return format === 1 && typeof code === "string" && new Date(at).getTime() ? [{ key, code, at, deleted }] : [];
      } catch {
        return [];
      }
    });
    return read.sort((a, b) => b.at - a.at);
  }

  /** @param {Draft} draft @param {Draft[]} gone */
  #save({ key, ...rest }, gone = []) {
    this.#book.save({ ...Object.fromEntries(gone.map((each) => [each.key, null])), [key]: JSON.stringify({ format: 1, ...rest }) }, { by: "workbench" });
  }

  /** What a reload should show: this tab's own program, which need not be a draft. @param {string} [code] */
  #inThisTab(code) {
    const key = `${this.#book.keyPrefix}workbench`;
    try {
      if (code !== undefined) sessionStorage.setItem(key, code);
      return sessionStorage.getItem(key);
    } catch {
      return null;
    }
  }

  latest() {
    return this.#inThisTab() ?? this.#all().find((draft) => !draft.deleted)?.code;
  }

  /** A recipe, or the program in a link, becomes a draft only once it is edited. @param {string} code */
  turnTo(code) {
    this.#inThisTab(code);
    this.#open = this.#all().find((draft) => draft.code === code);
    this.#showList();
  }

  /** @param {string} code @param {boolean} isMostlyNew */
  keep(code, isMostlyNew) {
    const all = this.#all();
    if (!code.trim() || all.some((draft) => draft.code === code && !draft.deleted)) return this.turnTo(code);
    // Neither a slip of the hand nor another tab's work is written over.
    const same = !isMostlyNew && all.find(({ key, code }) => key === this.#open?.key && code === this.#open.code);
    const [random] = crypto.getRandomValues(new Uint32Array(1));
    this.#open = { key: same ? same.key : `${FOLDER}${Date.now().toString(36)}-${random.toString(36)}`, code, at: Date.now() };
    this.#inThisTab(code);
    this.#save(this.#open);
  }

  /** Whether there was a draft to delete. It stays in the list for a while, to be had back. */
  remove() {
    if (!this.#open || this.#open.deleted) return false;
    const oldest = this.#all().filter((draft) => draft.deleted).slice(MOST_DELETED - 1);
    this.#save({ ...this.#open, at: Date.now(), deleted: true }, oldest);
    return true;
  }

  /** The program that has been picked from the list. Picking a deleted one brings it back. */
  chosen() {
    const draft = this.#all().find(({ key }) => key === this.#list.value);
    if (draft?.deleted) this.#save({ ...draft, deleted: false });
    return draft?.code ?? null;
  }

  #showList() {
    const all = this.#all();
    const groups = [false, true].flatMap((deleted) => {
      const group = Object.assign(document.createElement("optgroup"), { label: deleted ? say("Deleted") : say("Your drafts") });
      group.append(...all.filter((draft) => !!draft.deleted === deleted).map((draft) => new Option(titleOf(draft), draft.key)));
      return group.children.length ? [group] : [];
    });
    const open = all.find(({ key, code, deleted }) => key === this.#open?.key && code === this.#open.code && !deleted);
    this.#list.replaceChildren(...(open ? [] : [new Option(all.length ? say("Choose one") : say("None yet"), "")]), ...groups);
    this.#list.value = open?.key ?? "";
    this.#list.closest("[data-bench]")?.querySelector("[data-action=delete]")?.toggleAttribute("disabled", !open);
  }
}
