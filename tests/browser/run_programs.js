// On the workbench, open each link and press Run, in any browser. It is one function, for a driver to call.
async (trials) => {
  const find = (selector) => document.querySelector(selector);
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const until = async (holds) => {
    for (const began = Date.now(); !holds(); await pause(20)) {
      if (Date.now() - began > 120_000) throw new Error(`Never: ${holds}. ${soFar()}`);
    }
  };
  const [seen, heard] = [{}, []];
  const said = () => find("[data-output]").textContent;
  const isRunning = () => find("[data-bench]").dataset.bench === "running";
  const soFar = () =>
    JSON.stringify({
      finished: Object.keys(seen),
      program: find(".cm-line")?.textContent,
      bench: find("[data-bench]").dataset.bench,
      frames: document.querySelectorAll("iframe[sandbox]").length,
      output: said().slice(-300),
    });

  await until(() => find("[data-widget=workbench][data-state=ready] .cm-content"));
  localStorage.setItem("secret", "the reader's");
  await (await caches.open("secret")).put("kept", new Response("the reader's"));
  const channel = new BroadcastChannel("secret");
  channel.onmessage = ({ data }) => heard.push(data);
  await fetch("reached-by-the-page");

  for (const [name, { fragment, stop }] of Object.entries(trials)) {
    location.hash = fragment;
    await until(() => find(".cm-content").textContent.startsWith(`# ${name}`));
    await pause(200);
    const before = said() + find("[data-bench]").dataset.bench;
    find("[data-action=run]").click();
    await until(() => !isRunning() || (stop && said().includes("begun")));
    if (stop) find("[data-action=stop]").click();
    await pause(0);
    const [wasOver, output] = [!isRunning(), said()];
    if (stop) await pause(1000);
    const markup = [...document.querySelectorAll("[data-output] :is(b, img, script, a)")].length;
    seen[name] = { before, output, wasOver, later: said(), markup };
  }
  const kept = await (await caches.open("secret")).match("kept");
  return { seen, heard, secrets: [localStorage.getItem("secret"), await kept?.text()] };
};
