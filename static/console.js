// Being honest about what was saved. No rule of the game lives here.
(() => {
  const byId = (id) => document.getElementById(id);
  const cancel = () => document.querySelector(".finish a"); // there only while a sheet is open

  function say(id) {
    for (const toast of ["unsent", "signed-out", "moved-on"]) byId(toast).hidden = toast !== id;
  }

  let sending = Promise.resolve();
  let sent = () => {};
  const ours = (event) => event.detail.ctx && event.detail.ctx.sourceElement.id !== "stream";

  document.addEventListener("htmx:before:request", (event) => {
    if (!ours(event)) return;
    say(null);
    byId("live").setAttribute("aria-busy", "true");
    sending = new Promise((resolve) => (sent = resolve));
  });
  document.addEventListener("htmx:after:request", (event) => {
    if (!ours(event)) return;
    const { status, raw } = event.detail.ctx.response;
    if (!raw.redirected && [200, 409, 422].includes(status)) return;
    event.preventDefault(); // what was entered stays on the screen, to be sent again
    say(raw.redirected || status === 403 || status === 404 ? "signed-out" : "unsent");
  });
  document.addEventListener("htmx:error", (event) => ours(event) && say("unsent"));
  document.addEventListener("htmx:finally:request", (event) => {
    if (!ours(event)) return;
    byId("live").removeAttribute("aria-busy");
    sent();
  });

  // The phone's Back button closes a sheet, and does not leave the game.
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => history.state?.sheet || cancel()?.click());
  document.addEventListener("htmx:after:swap", (event) => {
    if (!ours(event)) return;
    scrollTo(0, 0);
    if (cancel() && !history.state?.sheet) history.pushState({ sheet: true }, "");
    if (!cancel() && history.state?.sheet) history.back();
  });

  // The stream echoes our own plays too. An open sheet stays: when it is sent, the server shows what it missed.
  byId("stream").addEventListener("htmx:sse:before:message", ({ detail }) => {
    if (detail.message.event) return;
    const [, revision, teams] = detail.message.data.match(/data-revision="(\d+)" data-teams="(.*?)"/);
    detail.waitUntil(
      sending.then(() => {
        const shown = byId("live").dataset;
        const newer = Number(revision) > Number(shown.revision) || teams !== shown.teams;
        if (newer) say("moved-on");
        detail.cancelled = !newer || Boolean(cancel());
      }),
    );
  });
  byId("stream").addEventListener("shut-out", (event) => {
    event.preventDefault();
    say("signed-out");
  });
  byId("moved-on").addEventListener("click", () => say(null));
})();
