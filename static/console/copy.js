// Over HTTPS, worker.js keeps a copy of this console for a reload without the server.

// Not on localhost, where a worker is allowed too, but would stay for whatever else is served at that port.
const workers = location.protocol === "https:" ? navigator.serviceWorker : undefined;

function tellWorker(live) {
  workers.ready.then(({ active }) => active.postMessage({ address: location.pathname, live }));
}

export function startCopying() {
  if (!workers) return;
  workers.register("/console-worker.js").catch(() => {}); // a private window may refuse, and needs the server
  if (!workers.controller) tellWorker();
}

// Takes a console as the server sent it. A sheet is not kept: the store's draft opens it again.
export function updateCopy(next) {
  if (!workers || next.querySelector(".sheet")) return;
  const copy = next.cloneNode(true);
  copy.querySelector("#refusal")?.remove();
  tellWorker(copy.outerHTML);
}
