// Fetching the runtime's files, and finding what is wrong with one that cannot be used.

/** @param {any} error */
export const lastLine = (error) => String(error?.message ?? error).trim().split("\n").at(-1);

/**
 * Why Python failed, for the page to put in words.
 * @typedef {object} Fault
 * @property {string} [file] The one that could not be used.
 * @property {number} [status] The server's answer, if that is known, or 0 if there was none.
 * @property {string} [cause] What the browser or Python said.
 */

export class Unusable extends Error {
  /** @param {string} address @param {Fault} [facts] */
  constructor(address, facts) {
    super(address);
    this.fault = { file: address.split("/").at(-1)?.replace(/-\w+\./, "."), ...facts };
  }
}

const plainFetch = fetch.bind(self);

/** @param {string} address @param {RequestInit} how */
async function download(address, how) {
  const response = await plainFetch(address, how).catch(() => Response.error());
  if (response.ok) return response;
  throw new Unusable(address, { status: response.status });
}

/** A zip, which may have been gzipped whole. @param {ArrayBuffer} file */
export async function unpacked(file) {
  const bytes = new Uint8Array(file);
  if (bytes[0] !== 0x1f) return bytes;
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {string} address @param {RequestInit} how */
async function downloadZip(address, how) {
  const response = await download(address, how);
  try {
    const bytes = await unpacked(await response.arrayBuffer());
    // A whole zip ends with a 22-byte record that has this signature.
    if (bytes.slice(-22, -18).join() === "80,75,5,6") return bytes;
  } catch {
    // It is reported below.
  }
  throw new Unusable(address, { status: response.status });
}

/** @param {string} address @param {RequestInit} how */
async function compileWasm(address, how) {
  const response = await download(address, how);
  // A server that mislabels the file costs some speed, and no more.
  const compiling =
    response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : response.arrayBuffer().then(WebAssembly.compile);
  return compiling.catch((error) => {
    throw new Unusable(address, { cause: lastLine(error) });
  });
}

/**
 * All four are fetched at once.
 * @param {import("./python_worker.js").Build} build
 * @param {boolean} afresh Whether to pass over the browser's cache, which may hold a damaged file.
 */
export function runtimeFiles({ site, runtime }, afresh) {
  /** @type {RequestInit} */
  const how = afresh ? { cache: "reload" } : {};
  const loader = site + runtime.loader;
  const wasm = compileWasm(site + runtime.wasm, how);
  const factory = (afresh ? download(loader, how).then((response) => response.blob()) : Promise.resolve())
    .then(() => import(loader))
    .catch(() => {
      throw new Unusable(loader);
    });
  const files = { wasm, factory, library: downloadZip(site + runtime.library, how), rules: downloadZip(site + runtime.rules, how) };
  for (const file of Object.values(files)) file.catch(() => {}); // whoever awaits it reports it
  return files;
}
