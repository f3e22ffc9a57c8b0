// Keeps the page's live region up to date, and says when it cannot. See cpc/live/lines.py.
// #stream gets two events, whose defaults a page may prevent: "news", with the HTML as its detail, and "shut-out".
// While it is not marked data-followed, refresh.js reloads the page instead.
(() => {
  if (!window.htmx) return;
  const SILENCE = 25000; // the server's heartbeat comes every 10 s
  const PATIENCE = 10000; // for a first answer
  const GRACE = 2000; // a blip that mends itself is not worth a banner
  const SHORTEST_PAUSE = 500;
  const LONGEST_PAUSE = 3000;
  const stream = document.getElementById("stream");
  const banner = document.getElementById("out-of-touch");
  const address = new URL(stream.dataset.address, location.href).href;
  const decoder = new TextDecoder();
  let following;
  let grace;
  let lastSnapshot;

  function lost() {
    if (grace) return;
    grace = setTimeout(() => banner.removeAttribute("hidden"), GRACE);
  }

  function inTouch() {
    clearTimeout(grace);
    grace = undefined;
    banner.hidden = true;
  }

  function show(html) {
    const unhandled = stream.dispatchEvent(new CustomEvent("news", { detail: html, cancelable: true }));
    if (!unhandled) return;
    htmx.swap({ text: html, sourceElement: stream, target: stream, swap: "none" }).catch((error) => {
      stream.removeAttribute("data-followed");
      throw error;
    });
  }

  // Unpublished, removed or signed out: the page itself will say which, and waiting.js brings it back.
  function shutOut() {
    lastSnapshot = undefined;
    lost();
    const unhandled = stream.dispatchEvent(new Event("shut-out", { cancelable: true }));
    if (unhandled) location.reload();
  }

  // Ends when the socket closes or goes silent, and tells whether it ever worked.
  function listen(signal) {
    return new Promise((resolve) => {
      const socket = new WebSocket(address.replace(/^http/, "ws"));
      let worked = false;
      let silence = setTimeout(hangUp, PATIENCE);

      // A dead socket can take minutes to close, so nothing waits for that.
      function hangUp() {
        clearTimeout(silence);
        signal.removeEventListener("abort", hangUp);
        socket.onmessage = socket.onclose = null;
        socket.close();
        resolve(worked);
      }

      socket.binaryType = "arraybuffer";
      socket.onclose = hangUp;
      signal.addEventListener("abort", hangUp);
      socket.onmessage = ({ data }) => {
        worked = true;
        lastSnapshot = undefined;
        clearTimeout(silence);
        silence = setTimeout(hangUp, SILENCE);
        inTouch();
        if (data.byteLength) show(decoder.decode(data));
      };
    }).catch(() => false); // early Safari 15 does not count a socket as 'self' in the content security policy
  }

  // Learns why the socket failed. If something on the way blocks sockets, this keeps the page up to date.
  async function askForSnapshot(signal) {
    const asking = new AbortController();
    setTimeout(() => asking.abort(), PATIENCE);
    let status;
    let html;
    try {
      const reply = await fetch(address, { headers: { "Live-Snapshot": "1" }, signal: asking.signal });
      html = await reply.text();
      status = reply.status;
    } catch {
      // the network is down, and may come back
    }
    if (signal.aborted) return;
    if (status === 403 || status === 404) return shutOut();
    if (status !== 200) return lost();
    inTouch();
    if (html !== lastSnapshot) show(html);
    lastSnapshot = html;
  }

  // Unevenly, so that a crowd that was cut off together does not come back together.
  function wait(pause) {
    return new Promise((resolve) => setTimeout(resolve, pause * (0.7 + 0.6 * Math.random())));
  }

  async function follow(signal) {
    let pause = SHORTEST_PAUSE;
    while (!signal.aborted) {
      const worked = await listen(signal);
      if (signal.aborted) return;
      if (worked) {
        lost();
        pause = SHORTEST_PAUSE;
      } else {
        await askForSnapshot(signal);
      }
      await wait(pause);
      pause = Math.min(2 * pause, LONGEST_PAUSE);
    }
  }

  function followAfresh() {
    following?.abort();
    following = new AbortController();
    follow(following.signal);
  }

  function scores() {
    const games = [...document.querySelectorAll("[data-says]")];
    return new Map(games.map(({ dataset }) => [dataset.game, dataset.says]));
  }

  // Screen readers are told of each score that a message changes.
  let known = scores();
  document.addEventListener("htmx:after:settle", () => {
    const before = known;
    known = scores();
    const news = [...known].filter(([game, says]) => says && before.has(game) && before.get(game) !== says);
    if (news.length) document.getElementById("spoken").textContent = news.map(([, says]) => says).join(" ");
  });

  // A phone that has slept, or has changed networks, may hold a socket that is dead and does not say so.
  document.addEventListener("visibilitychange", () => {
    if (following && !document.hidden) followAfresh();
  });
  // By then htmx has come, and the page's own scripts are listening.
  document.addEventListener("DOMContentLoaded", () => {
    addEventListener("online", followAfresh);
    addEventListener("offline", followAfresh);
    followAfresh();
    stream.setAttribute("data-followed", "");
  });
})();
