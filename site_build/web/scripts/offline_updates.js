// Keeping the book for use with no network, and offering a new edition when there is one.
import { saveFile, savesData } from "./dom.js";
import { say } from "./language.js";
import { tell } from "./messages.js";
import { idleFor, isReady, python } from "./python_client.js";
import { settings, site } from "./settings.js";
import { takeSnapshotWhenIdle } from "./snapshot_timing.js";

/** @type {Promise<ServiceWorkerRegistration | undefined> | undefined} */
let registering;
let accepted = false;

/** @param {ServiceWorker} waiting */
function offer(waiting) {
  tell(say("A new edition of the book is ready. What you have saved comes with you."), {
    [say("Update")]: () => {
      accepted = true;
      if (waiting.state === "installed") waiting.postMessage("take over");
      else location.reload();
    },
  });
}

/** @param {ServiceWorkerRegistration} registration */
function watch(registration) {
  const follow = () => {
    const [arriving, isUpdate] = [registration.installing, !!registration.active];
    arriving?.addEventListener("statechange", () => {
      if (arriving.state === "installed" && isUpdate) offer(arriving);
      if (arriving.state === "activated" && !isUpdate) tell(say("The book now works offline."));
    });
  };
  follow();
  registration.active?.postMessage("refill"); // A browser may empty the cache and leave the worker.
  registration.addEventListener("updatefound", follow);
  if (registration.waiting && registration.active) offer(registration.waiting);
  return registration;
}

async function register() {
  try {
    const address = new URL("sw.js", site).href;
    const inCharge = () => navigator.serviceWorker.controller?.scriptURL === address;
    let wasInCharge = inCharge();
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      if (accepted) location.reload();
      else if (wasInCharge) tell(say("Another tab has moved to a new edition."), { [say("Update")]: () => location.reload() });
      wasInCharge = inCharge();
    });
    navigator.serviceWorker.ready.then(takeSnapshotWhenIdle); // by then its files are all at hand
    return watch(await navigator.serviceWorker.register(address));
  } catch {
    return undefined; // A private window, or a page that is not secure. The book works, but only online.
  }
}

const registration = () => (registering ??= settings.offline ? register() : Promise.resolve(undefined));

/** A link has come from a newer edition than this. */
export async function seekNewEdition() {
  const kept = await registration();
  await kept?.update().catch(() => {});
  if (kept?.waiting) offer(kept.waiting);
  else if (!kept?.installing) tell(say("That link is from a newer edition, which could not be fetched just now."), { [say("Try again")]: () => location.reload() });
}

/** Chromium sends a link's download past the service worker, so fetch the file for it. @param {MouseEvent} event */
async function downloadFromCopy(event) {
  const link = event.target instanceof Element && event.target.closest("a[download]");
  if (!(link instanceof HTMLAnchorElement && link.href.startsWith(String(site)) && navigator.serviceWorker?.controller)) return;
  event.preventDefault();
  const response = await fetch(link.href).catch(() => null);
  const file = response?.ok && (await response.blob().catch(() => null));
  if (!file) return tell(say("That file could not be fetched just now."));
  saveFile(file, link.download || decodeURIComponent(link.pathname.split("/").at(-1) ?? ""));
}

/** Sound is fetched in parts, and the service worker keeps only whole files. @param {Event} event */
function keepPlayedSound({ target }) {
  if (!(target instanceof HTMLAudioElement && target.currentSrc.startsWith(String(site))) || savesData()) return;
  navigator.serviceWorker?.controller?.postMessage({ keep: target.currentSrc });
}

/** Not before Python has its files, which would be fetched twice, and has answered, which would be held up. */
function registerWhenIdle() {
  setTimeout(() => (idleFor() ? registration() : registerWhenIdle()), 200);
}

export function keepBookOffline() {
  addEventListener("click", downloadFromCopy);
  addEventListener("playing", keepPlayedSound, { capture: true });
  python.addEventListener("changed", () => isReady() && registerWhenIdle());
  addEventListener("load", () => document.querySelector("rule-widget, rule-rolling") || savesData() || registration());
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden) (await registering)?.update().catch(() => {});
  });
}
