// The service worker with which a console reloads without the server. copy.js starts it, and tells it of each play.
// Each console has a cache of its own, for its page and the static files that the page needs.

const CONSOLE = /^\/t\/[^/]+\/games\/\d+\/score\/$/;
const CHANGES_WHO = ["/login/", "/logout/"];
const MOST_CONSOLES = 4;
const PATIENCE = 5000; // for the server's page, when there is a copy
const TIME_TO_COPY = 20000;
const LIVE = /<!--live-->[^]*<!--\/live-->/;
const LINK = /(?:src=|href=|from |url\()"((?:\/static\/|\.\/|[\w-]+\.)[^"#]+)/g;

// Work on the copies is done in order, so that a reload sees every play and sign-out that came before it.
let lastJob = Promise.resolve();

function inTurn(job) {
  lastJob = lastJob.then(job).catch(() => undefined); // without a copy, the console still works with the server
  return lastJob;
}

async function open(event, address) {
  const asked = fetch(event.request).then((reply) => {
    const twin = reply.clone();
    event.waitUntil(inTurn(() => keepPage(address, twin)));
    return reply;
  });
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const reply = await Promise.race([asked.catch(() => undefined), patience]);
  if (reply && reply.status < 500) return reply; // a proxy gives 502 for a server that is down
  return (await inTurn(() => fromCopy(address))) ?? asked;
}

// Any other page from a server that is working means that this phone is no longer let in.
async function keepPage(address, reply) {
  if (reply.status >= 500) return;
  const html = reply.ok ? await reply.text() : "";
  await caches.delete(address);
  if (!LIVE.test(html)) return;
  const cache = await caches.open(address);
  await keepFiles(cache, html, new URL(address, location.href));
  await write(cache, address, withoutNews(html), reply.headers);
  for (const old of (await caches.keys()).slice(0, -MOST_CONSOLES)) {
    await caches.delete(old);
  }
}

// Messages, and the age of another phone's play, were true only when the page was first shown.
function withoutNews(html) {
  return html.replace(/<p class="note \w+" role="status">[^<]*<\/p>/g, "").replace(/ data-last-id="[\w-]+"/, "");
}

// The browser has just loaded most of these, so they come from its own cache.
async function keepFiles(cache, text, base, seen = new Set()) {
  for (const [, link] of text.matchAll(LINK)) {
    const file = new URL(link, base);
    if (!file.pathname.startsWith("/static/") || seen.has(file.href)) continue;
    seen.add(file.href);
    const reply = await fetchInTime(file);
    if (!reply.ok) throw new Error(`${file} cannot be kept`);
    await cache.put(file, reply.clone());
    await keepFiles(cache, await reply.text(), file, seen);
  }
}

function fetchInTime(address) {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), TIME_TO_COPY);
  return fetch(address, { redirect: "manual", signal: stop.signal });
}

// A second tab may be behind the first.
async function keepLive(address, live) {
  const copy = await caches.match(address);
  if (!copy) return;
  const html = await copy.text();
  if (revisionOf(live) < revisionOf(html)) return;
  const page = html.replace(LIVE, () => `<!--live-->${live}<!--/live-->`);
  await write(await caches.open(address), address, page, copy.headers);
}

function revisionOf(html) {
  return Number(html.match(/ data-revision="(\d+)"/)[1]);
}

function write(cache, address, html, from) {
  const headers = {
    "Content-Type": from.get("Content-Type"),
    "Content-Security-Policy": from.get("Content-Security-Policy"),
    "Kept-At": Date.now(),
  };
  return cache.put(address, new Response(html, { headers }));
}

// The half has gone on running since.
async function fromCopy(address) {
  const copy = await caches.match(address);
  if (!copy) return undefined;
  const since = Math.round((Date.now() - copy.headers.get("Kept-At")) / 1000);
  const html = (await copy.text()).replace(/ data-half="(\d+)"/, (_, was) => ` data-half="${Number(was) + since}"`);
  return new Response(html, { headers: copy.headers });
}

async function forgetAll() {
  for (const address of await caches.keys()) {
    await caches.delete(address);
  }
}

// A static file is named by its hash, so a copy of one is never out of date.
async function staticFile(request) {
  const copy = await caches.match(request, { ignoreVary: true }).catch(() => undefined);
  return copy ?? fetch(request);
}

addEventListener("install", () => skipWaiting());

addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const { pathname } = new URL(url);
  if (method === "POST" && CHANGES_WHO.includes(pathname)) {
    event.waitUntil(inTurn(forgetAll));
  } else if (method === "GET" && mode === "navigate" && CONSOLE.test(pathname)) {
    event.respondWith(open(event, pathname));
  } else if (method === "GET" && pathname.startsWith("/static/")) {
    event.respondWith(staticFile(event.request));
  }
});

// Without `live`, it is from a page that was loaded before there was a worker to see it.
addEventListener("message", (event) => {
  const { address, live } = event.data;
  if (live) {
    event.waitUntil(inTurn(() => keepLive(address, live)));
  } else {
    event.waitUntil(inTurn(async () => keepPage(address, await fetchInTime(address))));
  }
});
