// Makes the search's index. Arguments: node_modules, and a folder that holds the indexer and its source.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[3];

/** @type {typeof import("../web/scripts/search_indexing.js")} */
const { indexOf } = await import(pathToFileURL(join(folder, "indexer.mjs")).href);

const source = JSON.parse(readFileSync(join(folder, "source.json"), "utf8"));
writeFileSync(join(folder, "index.json"), JSON.stringify(indexOf(source)));
