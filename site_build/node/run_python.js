// Runs a Python program in Pyodide. Arguments: node_modules, the program, its folder, and perhaps a library.
// Any library is an edited one, so it is also shown to allow a snapshot.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, program, folder, library] = process.argv.slice(2);

try {
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(pathToFileURL(join(modules, "pyodide", "pyodide.mjs")).href);
  const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ stdLibURL: library, env, _makeSnapshot: !!library });
  if (library) pyodide.makeMemorySnapshot();
  pyodide.mountNodeFS("/job", folder);
  pyodide.FS.chdir("/job");
  pyodide.runPython(readFileSync(program, "utf8"), { filename: program });
} catch (error) {
  // Left uncaught, Node would print a megabyte of Pyodide's source along with it.
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
