// Starts Pyodide, and passes each request to the book's Python.
import { loadPyodideFrom } from "./pyodide_patches.js";

/** @type {(request: string) => string} */
let answer;

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage({ failed: error instanceof Unusable ? error.message : `The rules could not run: ${lastLine(error)}` });
}

/** @param {any} error */
const lastLine = (error) => String(error?.message ?? error).trim().split("\n").at(-1);

class Unusable extends Error {
  /** @param {string} address @param {string} fault */
  constructor(address, fault) {
    super(`A part of the rules (${address.split("/").at(-1)?.replace(/-\w+\./, ".")}) ${fault}.`);
  }
}

const plainFetch = fetch.bind(self);

/** @param {string} address @param {RequestInit} how */
async function download(address, how) {
  const response = await plainFetch(address, how).catch(() => {
    throw new Unusable(address, "could not be fetched. Check your connection");
  });
  if (!response.ok) throw new Unusable(address, `is missing: the server answered ${response.status}`);
  return response;
}

/** @param {string} address @param {RequestInit} how */
async function downloadZip(address, how) {
  const response = await download(address, how);
  const bytes = new Uint8Array(await response.arrayBuffer().catch(() => new ArrayBuffer(0)));
  // A whole zip ends with a 22-byte record that has this signature.
  if (bytes.slice(-22, -18).join() !== "80,75,5,6") throw new Unusable(address, "arrived cut off or damaged");
  return bytes;
}

/** @param {string} address @param {RequestInit} how */
async function compileWasm(address, how) {
  const response = await download(address, how);
  // A server that mislabels the file costs some speed, and no more.
  const compiling =
    response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : response.arrayBuffer().then(WebAssembly.compile);
  return compiling.catch((error) => {
    throw new Unusable(address, `arrived cut off or damaged, or this browser is too old for it (${lastLine(error)})`);
  });
}

/** @param {{site: string, runtime: import("./settings.js").Runtime, book: string, ruleTexts: object, afresh: boolean}} orders */
async function start({ site, runtime, book, ruleTexts, afresh }) {
  /** @type {RequestInit} */
  const how = afresh ? { cache: "reload" } : {};
  const loader = site + runtime.loader;
  const wasm = compileWasm(site + runtime.wasm, how);
  const library = downloadZip(site + runtime.library, how);
  wasm.then(() => performance.mark("compiled"), () => {});
  const rules = downloadZip(site + runtime.rules, how);
  const factory = (afresh ? download(loader, how).then((response) => response.blob()) : Promise.resolve())
    .then(() => import(loader))
    .catch(() => {
      throw new Unusable(loader, "is missing, cut off or mislabelled");
    });

  const loading = loadPyodideFrom({ site, info: runtime.info, wasm, library, factory });
  const [pyodide, ours] = await Promise.all([loading, rules]);
  performance.mark("started");
  Object.assign(self, { pyodide }); // like the marks, for the browser's console and the benchmarks
  pyodide.FS.writeFile("/lib/rules.zip", ours);
  const startReading = pyodide.runPython(`
import sys
sys.path.append("/lib/rules.zip")
from macros.kit.for_features import start_reading
start_reading`);
  answer = startReading(book, JSON.stringify(ruleTexts));
  performance.mark("imported");
  postMessage({ ready: true });
}

onmessage = ({ data }) => {
  if (typeof data !== "string") return void start(data).catch(fail);
  try {
    postMessage({ answer: answer(data) });
  } catch (error) {
    // An exception in Python spoils one answer. Anything else has spoilt Python itself.
    if (!(error instanceof Error && error.name === "PythonError")) return fail(error);
    console.error(error);
    postMessage({ answer: JSON.stringify({ error: lastLine(error) }) });
  }
};
