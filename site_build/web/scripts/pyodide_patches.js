// All that patches the worker's globals for Pyodide. runtime/loader_check.py lists what this needs of its loader.
import { loadPyodide } from "pyodide";

/** @returns {Promise<never>} */
const never = () => new Promise(() => {});

/**
 * Start Pyodide from files that the caller fetches. Left to fetch for itself, it swallows a failure and waits for ever.
 * @param {object} parts
 * @param {string} parts.site
 * @param {import("pyodide").LockfileInfo} parts.info
 * @param {Promise<WebAssembly.Module>} parts.wasm
 * @param {Promise<Uint8Array<ArrayBuffer>>} parts.library
 * @param {Promise<any>} parts.factory The module that Emscripten wrote.
 * @param {Record<string, string>} [parts.env]
 * @param {Uint8Array} [parts.snapshot] Memory to start from.
 * @param {boolean} [parts.forSnapshot] Whether one is to be taken.
 */
export async function loadPyodideFrom({ site, info, wasm, library, factory, snapshot, forSnapshot, env }) {
  self.fetch = async (address) => new Response(String(address).endsWith(".zip") ? await library.catch(never) : null);
  const instance = new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const making = WebAssembly.instantiate(await wasm, imports);
      making.then(resolve, reject);
      return { module: await wasm, instance: await making };
    };
  });
  if (forSnapshot) Date.prototype.getTimezoneOffset = () => 0; // Python notes the reader's time zone as it starts
  const loading = loadPyodide({
    indexURL: site,
    lockFileContents: { info, packages: {} },
    env: { LANG: "C.UTF-8", ...env }, // in place of the reader's language
    _loadSnapshot: snapshot,
    _makeSnapshot: forSnapshot,
    createPyodideModule: async (settings) => {
      const made = await (await factory).default(settings);
      // Pyodide copies a snapshot into the heap without making room for one that had grown.
      if (snapshot && snapshot.length > made.HEAP8.length) made.growMemory(snapshot.length);
      return made;
    },
  });
  const [pyodide] = await Promise.all([loading, wasm, library, instance]);
  return pyodide;
}
