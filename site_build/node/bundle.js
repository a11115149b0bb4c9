// Bundles the scripts, styles and fonts. Arguments: node_modules, the sources, and the folder to write.
import { createRequire } from "node:module";
import { join } from "node:path";

const [modules, sources, outdir] = process.argv.slice(2);

/** @type {typeof import("esbuild")} */
const esbuild = createRequire(join(modules, "x"))("esbuild");

/** @type {import("esbuild").BuildOptions} */
const shared = {
  absWorkingDir: sources,
  nodePaths: [modules],
  outdir,
  entryNames: "[name]",
  assetNames: "[name]-[hash]",
  bundle: true,
  minify: true,
  logLevel: "silent",
};

await Promise.all([
  // A classic script, since a module is refused on a file:// page and could not say what is wrong.
  esbuild.build({ ...shared, entryPoints: ["scripts/book.js", "scripts/sandbox_frame.js"], format: "iife" }),
  esbuild.build({ ...shared, entryPoints: ["scripts/service_worker.js"], format: "iife", define: { "process.env.NODE_ENV": '"production"' } }),
  esbuild.build({ ...shared, entryPoints: ["scripts/python_worker.js", "scripts/sandbox_worker.js"], format: "esm", external: ["node:*", "ws"] }),
  esbuild.build({ ...shared, entryPoints: ["scripts/search.js", "scripts/search_indexing.js", "scripts/workbench.js"], format: "esm" }),
  esbuild.build({
    ...shared,
    entryPoints: ["styles/book.css"],
    loader: { ".woff2": "file", ".svg": "dataurl", ".png": "dataurl" },
    supported: { nesting: false },
    // The oldest browsers that the README names. esbuild adds the prefixes that they need.
    target: ["safari16.4", "ios16.4", "chrome120", "edge120", "firefox121"],
  }),
]).catch(({ errors: [{ location, text }] }) => {
  console.error(location ? `${location.file}, line ${location.line}: ${text}` : text);
  process.exit(1);
});
