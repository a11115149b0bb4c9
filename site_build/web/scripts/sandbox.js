// Running a program where it can reach neither the reader's things nor the network.
//
// A sandboxed frame has no origin, and its policy allows no address. It starts a worker, which inherits both, and
// which is handed the runtime's bytes. Each program gets a new frame, so none can leave anything for the next.
import { locale, say } from "./language.js";

const POLICY = "default-src 'none'; script-src data: 'wasm-unsafe-eval'; worker-src data:";

const MOST_PIECES = 5_000;
const MOST_CHARACTERS = 200_000;
const TOO_MUCH = say("Stopped: the output is too long. It may be {lines} lines, or {characters} characters.", {
  lines: MOST_PIECES.toLocaleString(locale()),
  characters: MOST_CHARACTERS.toLocaleString(locale()),
});

const LONGEST_START = 60_000;
const TOO_SLOW = say("Python has not started after a minute. Press Run to go on waiting, or reload the page.");

/** @typedef {{frame: string, worker: string, loader: string, wasm: ArrayBuffer, library: ArrayBuffer, rules: ArrayBuffer}} Files */
/** @typedef {{frame: HTMLIFrameElement, port: MessagePort, ready: Promise<void>}} Python */

/** @param {string} source */
const asAddress = (source) => `data:text/javascript,${encodeURIComponent(source)}`;

export class Sandbox {
  #book;
  /** @type {Promise<Files> | undefined} */
  #files;
  /** One that has run nothing. @type {Python | undefined} */
  #spare;
  /** @type {((why: string | null) => void) | undefined} */
  #end;

  /** @param {import("./workbench.js").Book} book */
  constructor(book) {
    this.#book = book;
  }

  /** @param {RequestInit} how @returns {Promise<Files>} */
  async #fetchFiles(how) {
    const { runtime, workbench } = this.#book.settings;
    const addresses = Object.entries({ ...workbench?.files, loader: runtime.loader, wasm: runtime.wasm });
    const files = addresses.map(async ([name, address]) => {
      const response = await fetch(new URL(address, this.#book.site), how).catch(() => null);
      if (!response?.ok) throw new Error(say("A part of it could not be fetched. Check your connection."));
      return [name, address.endsWith(".js") ? asAddress(await response.text()) : await response.arrayBuffer()];
    });
    return Object.fromEntries(await Promise.all(files));
  }

  #hasFailed = false;

  /** Start a Python, so that Run need not wait for one. */
  prepare() {
    if (this.#spare) return this.#spare;
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, title: say("The workbench’s Python") });
    frame.setAttribute("sandbox", "allow-scripts");
    const { port1: port, port2 } = new MessageChannel();
    const { runtime, workbench } = this.#book.settings;
    const start = async () => {
      const files = await (this.#files ??= this.#fetchFiles(this.#hasFailed ? { cache: "reload" } : {}));
      frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script src="${files.frame}"></script>`;
      await new Promise((loaded) => {
        frame.onload = loaded;
        document.body.append(frame);
      });
      frame.contentWindow?.postMessage({ ...files, info: runtime.info, modules: workbench?.modules }, "*", [port2]);
      const { data } = await new Promise((heard) => (port.onmessage = heard));
      if (!data.ready) throw new Error(data.failed && `(${data.failed})`);
    };
    const python = (this.#spare = { frame, port, ready: start() });
    python.ready.catch(() => {
      frame.remove();
      [this.#spare, this.#files, this.#hasFailed] = [undefined, undefined, true];
    });
    return python;
  }

  /**
   * @param {string} program
   * @param {(piece: Record<string, unknown>) => void} show
   * @returns {Promise<string | null>} Why it was stopped, or "" if it ended by itself.
   */
  run(program, show) {
    const { frame, port, ready } = this.prepare();
    return new Promise((resolve) => {
      let [pieces, characters, hasBegun] = [0, 0, false];
      /** @param {string | null} why */
      const end = (why) => {
        if (this.#end !== end) return;
        this.#end = undefined;
        resolve(why);
        if (!hasBegun) return;
        port.close();
        frame.remove();
        this.prepare();
      };
      /** Only JSON text is taken, so that its size is known. @param {MessageEvent} message */
      const hear = ({ data }) => {
        if (this.#end !== end) return;
        if (typeof data !== "string") return end(data?.done ? "" : say("Stopped: Python crashed. It may have run out of memory, or recursed too deeply."));
        if (++pieces > MOST_PIECES || (characters += data.length) > MOST_CHARACTERS + 30 * pieces) return end(TOO_MUCH);
        try {
          show(JSON.parse(data));
        } catch {
          end(say("Stopped: the program sent something that is not output."));
        }
      };
      this.#end = end;
      // It is left to try, since it may only be on a slow line.
      setTimeout(() => hasBegun || end(TOO_SLOW), LONGEST_START);
      ready.then(
        () => {
          if (this.#end !== end) return;
          [hasBegun, this.#spare, port.onmessage] = [true, undefined, hear];
          port.postMessage(program);
        },
        (error) => end([say("Python could not start."), error.message, say("Press Run to try again.")].join(" ")),
      );
    });
  }

  /** @param {string | null} why */
  stop(why) {
    this.#end?.(why);
  }
}
