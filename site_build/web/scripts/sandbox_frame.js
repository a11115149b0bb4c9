// The sandboxed frame's whole script. It starts the worker, and hands on what the page sent.

addEventListener(
  "message",
  ({ data: { worker: address, ...files }, ports: [port] }) => {
    const worker = new Worker(address, { type: "module" });
    const { port1, port2 } = new MessageChannel();
    // The page hears only what comes through here, and so hears of a worker that never started.
    port1.onmessage = ({ data }) => {
      worker.onerror = null; // from now on, an error is the program's own affair
      port.postMessage(data);
    };
    port.onmessage = ({ data }) => port1.postMessage(data);
    worker.onerror = (event) => port.postMessage({ failed: event.message });
    // Our worker never speaks this way, and a program must not be able to flood the frame.
    worker.onmessage = () => {
      worker.terminate();
      port.postMessage({ failed: "" });
    };
    worker.postMessage(files, [port2]);
  },
  { once: true },
);
