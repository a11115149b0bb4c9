// The sandbox's worker. It starts Python from the bytes that it is sent, and runs one program.
import { loadPyodideFrom } from "./pyodide_patches.js";
import { lastLine, unpacked } from "./runtime_files.js";

const MOST_MEMORY = 256 * 2 ** 20;
const PAGE = 2 ** 16;

/** Python then raises MemoryError, long before a phone would close the tab. */
function limitMemory() {
  WebAssembly.Memory.prototype.grow = new Proxy(WebAssembly.Memory.prototype.grow, {
    apply(grow, memory, [pages]) {
      if (memory.buffer.byteLength + pages * PAGE > MOST_MEMORY) throw new RangeError("Too much memory");
      return Reflect.apply(grow, memory, [pages]);
    },
  });
}

/** @param {Omit<import("./sandbox.js").Files, "worker"> & {info: import("pyodide").LockfileInfo, modules: string[]}} files */
async function start({ info, wasm, loader, library, rules, modules }) {
  const plainFetch = self.fetch;
  limitMemory();
  // Firefox can freeze a worker for good as it starts another, and that other would have no limit on its memory.
  Reflect.deleteProperty(self, "Worker");
  const pyodide = await loadPyodideFrom({
    site: "file:///", // which is never asked for anything
    info,
    wasm: WebAssembly.compile(wasm),
    library: Promise.resolve(new Uint8Array(library)),
    factory: import(loader),
    env: { PYTHONHASHSEED: "0" }, // so that a set has the same order for everyone
  });
  self.fetch = plainFetch;
  pyodide.FS.writeFile("/lib/rules.zip", await unpacked(rules));
  pyodide.runPython(`import sys; sys.path.append("/lib/rules.zip")`);
  for (const name of modules) pyodide.pyimport(name);
  return pyodide.pyimport("rules_py.workbench.runner").run;
}

addEventListener(
  "message",
  async ({ data, ports: [port] }) => {
    try {
      const run = await start(data);
      port.postMessage({ ready: true });
      const { data: program } = await new Promise((heard) => (port.onmessage = heard));
      await run(program, (/** @type {string} */ piece) => port.postMessage(piece));
      port.postMessage({ done: true });
    } catch (error) {
      port.postMessage({ failed: lastLine(error) });
    }
  },
  { once: true },
);
