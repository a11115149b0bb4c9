// Starting Python from the runtime's files, and mounting zips in it. runtime/zip_layout.py says which there are.
import { loadPyodideFrom } from "./pyodide_patches.js";

/**
 * @typedef {{site: string, runtime: import("./settings.js").Runtime, book: string, cacheName: string}} Build
 * @typedef {ReturnType<typeof import("./runtime_files.js").runtimeFiles>} Files
 */

export const AT_EVERY_START = ["library", "rules"];

/**
 * `zips` is the module runtime/in_pyodide/mounted_zips.py.
 * @param {Build} build
 * @param {Files} files
 * @param {{snapshot?: Uint8Array, forSnapshot?: boolean}} options
 */
export async function startPython({ site, runtime }, { wasm, factory, zip }, options) {
  const loading = loadPyodideFrom({ site, info: runtime.info, wasm, factory, library: zip("library"), ...options });
  const [pyodide] = await Promise.all([loading, zip("rules")]);

  /** @param {string[]} names */
  const mount = (names) => Promise.all(names.map(async (name) => pyodide.FS.writeFile(`/lib/${name}.zip`, await zip(name), { canOwn: true })));

  await mount(["rules"]);
  if (!options.snapshot) pyodide.runPython(`import sys; sys.path.append("/lib/rules.zip")`);
  return { pyodide, mount, zips: pyodide.pyimport("mounted_zips") };
}
