// What the build wrote at the top of this script, and where the site is being served.

/**
 * @typedef {object} Runtime The addresses of the browser's Python.
 * @property {string} wasm
 * @property {string} loader
 * @property {string} library A zip of what the book imports of the standard library and Jinja.
 * @property {string} rules A zip of the kit and the games.
 * @property {string | null} snapshot A digest of all that goes into a snapshot, if any is to be used.
 * @property {import("pyodide").LockfileInfo} info
 */

/** @typedef {{rules: Record<string, {title: string, versions: string[]}>, errata: string | null}} Versions */

/** @typedef {{script: string, files: Record<string, string>, modules: string[]}} Workbench */

/** @type {{worker: string, runtime: Runtime, workbench: Workbench | null, book: string, backup: string | null, pages: string[], ruleTexts: Record<string, string>, versions: Versions, offline: boolean}} */
// @ts-expect-error The build defines it.
export const settings = SETTINGS;

export const scriptAddress = /** @type {HTMLScriptElement} */ (document.currentScript).src;

/** The front page. */
export const site = new URL("../../", scriptAddress);

/** Begins every name in the browser's storage, so that two copies of the book on one host keep apart. */
export const keyPrefix = `rulebook:1:${site.pathname}:`;
