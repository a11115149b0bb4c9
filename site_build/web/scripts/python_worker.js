// Starts Python and passes it each request. Or else, as a second worker, takes a snapshot of a Python that has had none.
import { snapshotOf } from "./pyodide_patches.js";
import { AT_EVERY_START, startPython } from "./python_start.js";
import { Unusable, lastLine, runtimeFiles } from "./runtime_files.js";
import { discardSnapshot, keepSnapshot, readSnapshot } from "./snapshot_store.js";

/** @typedef {import("./python_start.js").Build} Build */

/** @type {Awaited<ReturnType<typeof startPython>>} */
let python;
/** Gives nothing if it needs a zip that is not mounted. @type {(request: string) => string | undefined} */
let answer;

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage({ failed: error instanceof Unusable ? error.message : `The rules could not run: ${lastLine(error)}` });
}

/** @param {{build: Build, ruleTexts: object, widgets: string[], afresh: boolean}} orders */
async function start({ build, ruleTexts, widgets, afresh }) {
  const files = runtimeFiles(build, afresh);
  files.wasm.then(() => performance.mark("compiled"), () => {});
  AT_EVERY_START.forEach(files.zip);

  /** @param {Uint8Array} [snapshot] */
  async function startFrom(snapshot) {
    // A snapshot has these imported. One that fails here is reported when an answer needs it.
    const expected = snapshot ? [] : [...new Set(widgets.flatMap((name) => build.runtime.zipsOfWidgets[name] ?? []))];
    expected.forEach(files.zip);
    python = await startPython(build, files, { snapshot });
    performance.mark("started");
    answer = python.zips.answerer(build.book, JSON.stringify(ruleTexts));
    for (const name of expected) python.mount([name]).catch(() => {});
    return !!snapshot;
  }

  if (afresh) discardSnapshot(build); // it may be what went wrong
  const snapshot = build.runtime.snapshot && !afresh ? await readSnapshot(build) : undefined;
  const restored = await startFrom(snapshot).catch((error) => {
    if (!snapshot || error instanceof Unusable) throw error;
    discardSnapshot(build);
    return startFrom();
  });
  Object.assign(self, { pyodide: python.pyodide }); // like the marks, for the browser's console and the benchmarks
  performance.mark("imported");
  postMessage({ ready: true, restored });
}

/** Every game is loaded, so it does not even tell which the reader has opened. @param {Build} build */
async function takeSnapshot(build) {
  const { pyodide, mount, zips } = await startPython(build, runtimeFiles(build, false), { forSnapshot: true });
  await mount(Object.keys(build.runtime.zips).filter((name) => !AT_EVERY_START.includes(name)));
  zips.load_everything(build.book);
  return snapshotOf(pyodide);
}

/** The page sends its request again once they are there. */
function mountMissing() {
  postMessage({ fetching: true });
  python.mount(python.zips.missing().split(" ")).then(
    () => postMessage({ mounted: true }),
    (error) => (error instanceof Unusable ? postMessage({ unfetched: error.message }) : fail(error)),
  );
}

/** @param {string} request */
function reply(request) {
  try {
    const found = answer(request);
    if (found === undefined) mountMissing();
    else postMessage({ answer: found });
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
