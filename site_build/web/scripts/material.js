// Material's instant navigation, which is what lets one Python serve a whole visit.
import { scriptAddress, settings, site } from "./settings.js";

/** @typedef {{subscribe(listener: () => void): void}} Observable */

/**
 * Listen to one of Material's streams, which exist only once its script has run.
 * @param {"document$" | "location$"} name
 * @param {() => void} listener
 */
export function onMaterial(name, listener) {
  addEventListener("DOMContentLoaded", () => {
    /** @type {Observable | undefined} */ (Reflect.get(window, name))?.subscribe(listener);
  });
}

/** Material indexes the whole book on arrival, just when Python needs the processor. Make it wait to be asked. */
export function putOffTheSearch() {
  const wanted = new Promise((resolve) => {
    document.querySelector(".md-search")?.addEventListener("focusin", resolve);
    if (new URLSearchParams(location.search).has("q")) resolve(null);
  });
  XMLHttpRequest.prototype.open = new Proxy(XMLHttpRequest.prototype.open, {
    apply: (open, request, args) => {
      if (String(args[1]).endsWith("/search_index.json")) request.send = () => wanted.then(() => XMLHttpRequest.prototype.send.call(request));
      return Reflect.apply(open, request, args);
    },
  });
}

/** Material navigates instantly only to what the sitemap lists, so give it one for the real address. */
export function keepInstantNavigation() {
  const entries = settings.pages.map((page) => `<url><loc>${new URL(page, site).href.replaceAll("&", "&amp;")}</loc></url>`);
  const sitemap = URL.createObjectURL(new Blob([`<urlset>${entries.join("")}</urlset>`]));
  XMLHttpRequest.prototype.open = new Proxy(XMLHttpRequest.prototype.open, {
    apply: (open, request, [method, address, ...rest]) =>
      Reflect.apply(open, request, [method, address === `${site}sitemap.xml` ? sitemap : address, ...rest]),
  });

  // A page from another build must not be answered by this build's Python.
  onMaterial("document$", () => {
    const built = document.querySelector("[data-built-with]")?.getAttribute("data-built-with");
    if (built && !scriptAddress.endsWith(built)) location.reload();
  });
}
