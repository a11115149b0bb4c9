// Starts Python and passes it each request. Or else, as a second worker, takes a snapshot of a Python that has had none.
import { loadPyodideFrom } from "./pyodide_patches.js";
import { Unusable, lastLine, runtimeFiles } from "./runtime_files.js";
import { discardSnapshot, keepSnapshot, readSnapshot } from "./snapshot_store.js";

/** @typedef {{site: string, runtime: import("./settings.js").Runtime, book: string, cacheName: string}} Build */

/** @type {(request: string) => string} */
let answer;

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage({ failed: error instanceof Unusable ? error.fault : { cause: lastLine(error) } });
}

/**
 * `calls` is the module runtime/in_pyodide/browser_start.py.
 * @param {Build} build
 * @param {ReturnType<typeof runtimeFiles>} files
 * @param {{snapshot?: Uint8Array, forSnapshot?: boolean}} options
 */
async function startPython({ site, runtime }, { rules, ...files }, options) {
  const [pyodide, zip] = await Promise.all([loadPyodideFrom({ site, info: runtime.info, ...files, ...options }), rules]);
  pyodide.FS.writeFile("/lib/rules.zip", zip, { canOwn: true });
  if (!options.snapshot) pyodide.runPython(`import sys; sys.path.append("/lib/rules.zip")`);
  return { pyodide, calls: pyodide.pyimport("browser_start") };
}

/** @param {{build: Build, ruleTexts: object, afresh: boolean}} orders */
async function start({ build, ruleTexts, afresh }) {
  const files = runtimeFiles(build, afresh);
  files.wasm.then(() => performance.mark("compiled"), () => {});

  /** @param {Uint8Array} [snapshot] */
  async function startFrom(snapshot) {
    const { pyodide, calls } = await startPython(build, files, { snapshot });
    performance.mark("started");
    answer = calls.answerer(build.book, JSON.stringify(ruleTexts));
    Object.assign(self, { pyodide }); // like the marks, for the browser's console and the benchmarks
    return !!snapshot;
  }

  if (afresh) discardSnapshot(build); // it may be what went wrong
  const snapshot = build.runtime.snapshot && !afresh ? await readSnapshot(build) : undefined;
  const restored = await startFrom(snapshot).catch((error) => {
    if (!snapshot || error instanceof Unusable) throw error;
    discardSnapshot(build);
    return startFrom();
  });
  performance.mark("imported");
  postMessage({ ready: true, restored });
}

/** Every game is loaded, so it does not even tell which the reader has opened. @param {Build} build */
async function takeSnapshot(build) {
  const { pyodide, calls } = await startPython(build, runtimeFiles(build, false), { forSnapshot: true });
  calls.load_everything(build.book);
  return pyodide.makeMemorySnapshot();
}

/** @param {string} request */
function reply(request) {
  try {
    postMessage({ answer: answer(request) });
  } catch (error) {
    // An exception in Python spoils one answer. Anything else has spoilt Python itself.
    if (!(error instanceof Error && error.name === "PythonError")) return fail(error);
    console.error(error);
    postMessage({ answer: JSON.stringify({ error: lastLine(error) }) });
  }
}

onmessage = ({ data }) => {
  if (typeof data === "string") reply(data);
  else if (data.forSnapshot) keepSnapshot(data.build, () => takeSnapshot(data.build)).then(() => postMessage({}), fail);
  else start(data).catch(fail);
};
