// The one worker of a visit: starting it, asking it, and noticing when it has failed.
import { say } from "./language.js";
import { keyPrefix, settings, site } from "./settings.js";
import { markAllUnsent, save, storedCount, takeUnsent } from "./storage.js";

const START_LIMIT = 45_000;
const ANSWER_LIMIT = 20_000;

/** Fires `changed` when Python has started or failed. */
export const python = new EventTarget();

/** @type {Worker | undefined} */
let worker;
let ready = false;
let restored = false;
let lastAsked = 0;
let failure = "";
let timer = 0;
/** @typedef {{request: () => Record<string, any>, resolve: (answer: any) => void, asker?: object}} Asked */
/** The first is with the worker. One stays here until it is answered, so a failure loses none. @type {Asked[]} */
const waiting = [];
/** Whether the first's answer has come, and is being saved. */
let isSaving = false;

export const isReady = () => ready;
export const hasStarted = () => !!(worker || failure);
export const whyFailed = () => failure;
/** @param {object} asker */
export const isBeingSaved = (asker) => isSaving && waiting[0].asker === asker;
export const isFromSnapshot = () => restored;
/** For how many milliseconds Python has had nothing to do. */
export const idleFor = () => (waiting.length ? 0 : performance.now() - lastAsked);

/** @param {string} why */
function report(why) {
  failure = why;
  python.dispatchEvent(new Event("changed"));
}

/** @param {string} why */
function fail(why) {
  clearTimeout(timer);
  worker?.terminate();
  worker = undefined;
  ready = false;
  report(why);
}

function sendNext() {
  clearTimeout(timer);
  if (!ready || !waiting.length || isSaving) return;
  lastAsked = performance.now();
  const request = JSON.stringify({ ...waiting[0].request(), ...takeUnsent() });
  worker?.postMessage(request);
  // Python cannot be interrupted, so one that is stuck or dead is replaced. A long log or a large file may take longer.
  timer = window.setTimeout(giveUp, ANSWER_LIMIT + storedCount() + request.length / 200);
}

/** A link or a file that Python could not finish would only hang the next Python too. */
function giveUp() {
  if (["open", "files"].includes(waiting[0].request().event.action)) waiting.shift()?.resolve({ error: say("it took too long to read") });
  fail(say("The rules stopped answering."));
}

/** @param {import("./runtime_files.js").Fault} fault */
function inWords(fault) {
  const { file, status, cause } = fault;
  if (!file) return say("The rules could not run: {cause}", fault);
  if (cause) return say("A part of the rules ({file}) arrived cut off or damaged, or this browser is too old for it ({cause}).", fault);
  if (status === undefined) return say("A part of the rules ({file}) is missing, cut off or mislabelled.", fault);
  if (!status) return say("A part of the rules ({file}) could not be fetched. Check your connection.", fault);
  if (status < 300) return say("A part of the rules ({file}) arrived cut off or damaged.", fault);
  if (status < 500) return say("A part of the rules ({file}) is missing: the server answered {status}. If the book has a new edition, reload the page.", fault);
  return say("A part of the rules ({file}) could not be fetched: the server answered {status}. Try again in a moment.", fault);
}

/** @param {MessageEvent} message */
async function hear({ data }) {
  if (data.failed) return fail(inWords(data.failed));
  if (data.ready) {
    ready = true;
    restored = data.restored;
    markAllUnsent();
    report("");
  } else {
    // The reader is shown nothing until it is saved, since a write that has not committed is lost with the tab.
    const [{ save: writes, work = false, ...answer }, asked] = [JSON.parse(data.answer), waiting[0]];
    clearTimeout(timer);
    isSaving = true;
    const isSaved = !writes || (await save(writes, { by: asked.request().id, checked: true, work }));
    isSaving = false;
    waiting.shift();
    asked.resolve(isSaved ? answer : { overtaken: true });
  }
  sendNext();
}

/** A slow line may yet deliver, so the worker is left to go on trying. */
function awaitFiles() {
  clearTimeout(timer);
  timer = window.setTimeout(() => report(say("The rules are taking too long to arrive.")), START_LIMIT);
}

/** @param {boolean} afresh */
export const newWorker = (afresh) => new Worker(new URL(settings.worker + (afresh ? `?${Date.now()}` : ""), site), { type: "module" });

/** What any worker is told. It depends on the book alone. */
export const build = { site: site.href, runtime: settings.runtime, book: settings.book, cacheName: `${keyPrefix}snapshot` };

/** @param {boolean} afresh Whether to pass over the browser's cache, which may hold the damaged file. */
function launch(afresh) {
  if (location.protocol === "file:") {
    return fail(say("A page opened as a file cannot run the rules. Serve the folder instead, as `rulebook serve` does."));
  }
  awaitFiles();
  try {
    worker = newWorker(afresh);
  } catch {
    return fail(say("This browser would not start the rules."));
  }
  worker.onmessage = hear;
  worker.onerror = (event) =>
    fail(ready ? `${say("The rules stopped.")} ${event.message ?? ""}` : say("The script that runs the rules could not be loaded."));
  worker.postMessage({ build, ruleTexts: settings.ruleTexts, afresh });
}

export function start() {
  if (hasStarted()) return;
  launch(false);
  python.dispatchEvent(new Event("changed"));
}

export function retry() {
  if (!failure) return;
  fail("");
  launch(true);
}

/**
 * @param {() => Record<string, any>} request Called when its turn comes, and again if the worker is replaced.
 * @param {Asked["asker"]} [asker] By which `isBeingSaved` knows it.
 * @returns {Promise<any>}
 */
export function ask(request, asker) {
  return new Promise((resolve) => {
    if (waiting.push({ request, resolve, asker }) === 1 && ready) sendNext();
  });
}
