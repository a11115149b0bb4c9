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
 */
export async function loadPyodideFrom({ site, info, wasm, library, factory }) {
  self.fetch = async (address) => new Response(String(address).endsWith(".zip") ? await library.catch(never) : null);
  const instance = new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const making = WebAssembly.instantiate(await wasm, imports);
      making.then(resolve, reject);
      return { module: await wasm, instance: await making };
    };
  });
  const loading = loadPyodide({
    indexURL: site,
    lockFileContents: { info, packages: {} },
    createPyodideModule: async (settings) => (await factory).default(settings),
  });
  const [pyodide] = await Promise.all([loading, wasm, library, instance]);
  return pyodide;
}
