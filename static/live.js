// Says when the stream is out of touch, and revives one that has gone silent: htmx notices neither.
(() => {
  const SILENCE = 25000; // the server's heartbeat comes every 10 s
  const GRACE = 2000; // a blip that mends itself is not worth a banner
  const stream = document.getElementById("stream");
  const banner = document.getElementById("out-of-touch");
  let silence;
  let grace;

  function lost() {
    if (grace) return;
    grace = setTimeout(() => banner.removeAttribute("hidden"), GRACE);
  }

  function heard({ detail: { connection } }) {
    clearTimeout(silence);
    clearTimeout(grace);
    grace = undefined;
    banner.hidden = true;
    silence = setTimeout(() => connection.reader?.cancel(), SILENCE);
  }

  // Unpublished, removed or signed out: the page itself will say which, and waiting.js brings it back.
  function failed(status) {
    if (status !== 403 && status !== 404) return lost();
    const unhandled = stream.dispatchEvent(new Event("shut-out", { cancelable: true }));
    if (unhandled) location.reload();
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

  stream.addEventListener("htmx:sse:after:connection", heard);
  stream.addEventListener("htmx:sse:before:message", heard);
  stream.addEventListener("htmx:sse:before:connection", lost);
  stream.addEventListener("htmx:error", lost);
  stream.addEventListener("htmx:sse:error", (event) => failed(event.detail.status));
  stream.addEventListener("htmx:response:error", (event) => failed(event.detail.ctx.response.status));
})();
