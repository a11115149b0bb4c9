// When a snapshot is taken. A worker of its own does it, which is never sent a request and holds up no answer.
import { build, idleFor, isFromSnapshot, isReady, newWorker } from "./python_client.js";

const PAUSE = 1000;

export function takeSnapshotWhenIdle() {
  if (!build.runtime.snapshot || isFromSnapshot()) return;
  if (!isReady() || idleFor() < PAUSE) return void setTimeout(takeSnapshotWhenIdle, PAUSE);
  // In a private window, WebKit empties a cache that nobody holds.
  caches.open(build.cacheName).then((snapshots) => Object.assign(window, { snapshots }), () => {});
  const worker = newWorker(false);
  worker.onmessage = worker.onerror = (/** @type {Event} */ event) => {
    event.preventDefault(); // with no snapshot, the next start is only slower
    worker.terminate();
  };
  worker.postMessage({ build, forSnapshot: true });
}
