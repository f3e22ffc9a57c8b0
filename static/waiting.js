// On "Nothing here": loads the page again once there is something, as when its tournament is published.
(() => {
  const PAUSE = 4000;
  const PATIENCE = 10000;

  // Its stream is asked, which is cheap to refuse. A page that exists but has no stream gives 403.
  async function exists() {
    const asking = new AbortController();
    setTimeout(() => asking.abort(), PATIENCE);
    try {
      const address = `/live${location.pathname}${location.search}`;
      const reply = await fetch(address, { headers: { "Live-Snapshot": "1" }, signal: asking.signal });
      return reply.ok || reply.status === 403;
    } catch {
      return false; // the network is down, and may come back
    }
  }

  async function look() {
    if (!document.hidden && (await exists())) location.reload();
    else lookLater();
  }

  // Unevenly, so that a crowd that was shut out together does not ask together.
  function lookLater() {
    setTimeout(look, PAUSE * (0.5 + Math.random()));
  }

  lookLater();
})();
