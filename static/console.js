// Picking spots, and being honest about what was saved. No rule of the game lives here.
(() => {
  const END_ZONE = 10;
  const byId = (id) => document.getElementById(id);

  // A picker's options are a blank, then the 101 spots from left to right.
  const yardOf = (picker) => picker.querySelector("select").selectedIndex - 1;

  function draw(picker) {
    const yard = yardOf(picker);
    const { ball, heading } = picker.querySelector(".turf").dataset;
    const mark = picker.querySelector(".pick");
    const x = yard === 0 ? END_ZONE / 2 : yard === 100 ? 100 + END_ZONE * 1.5 : yard + END_ZONE;
    mark.setAttribute("transform", `translate(${x})`);
    mark.setAttribute("visibility", yard < 0 ? "hidden" : "visible");
    const gain = (yard + END_ZONE - ball) * heading;
    const shown = yard >= 0 && "gain" in picker.dataset;
    picker.querySelector("output").textContent = shown ? `(${gain > 0 ? "+" : ""}${gain})` : "";
  }

  function pick(picker, yard) {
    picker.querySelector("select").selectedIndex = Math.max(0, Math.min(100, yard)) + 1;
    draw(picker);
  }

  document.addEventListener("click", (event) => {
    const picker = event.target.closest(".picker");
    if (!picker) return;
    const turf = picker.querySelector(".turf");
    const nudge = event.target.closest("[data-nudge]");
    if (nudge) {
      const from = yardOf(picker) >= 0 ? yardOf(picker) : (turf.dataset.ball ?? 60) - END_ZONE;
      pick(picker, from + Number(nudge.dataset.nudge));
    } else if (turf.contains(event.target)) {
      const box = turf.getBoundingClientRect();
      const yard = ((event.clientX - box.left) / box.width) * turf.viewBox.baseVal.width - END_ZONE;
      pick(picker, yard <= 0 || yard >= 100 ? Math.round(yard) : Math.max(1, Math.min(99, Math.round(yard))));
    }
  });
  document.addEventListener("change", (event) => {
    const picker = event.target.closest(".picker");
    if (picker) draw(picker);
  });
  const drawAll = () => document.querySelectorAll(".picker").forEach(draw);
  document.addEventListener("htmx:after:settle", drawAll);
  drawAll();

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
    if (!byId("live").querySelector("[autofocus], .finish") && byId("unsent").hidden) scrollTo(0, 0);
    sent();
  });

  // The stream echoes our own plays too. Only a newer revision may replace what is being entered.
  byId("stream").addEventListener("htmx:sse:before:message", ({ detail }) => {
    if (detail.message.event) return;
    const revision = Number(detail.message.data.match(/data-revision="(\d+)"/)[1]);
    detail.waitUntil(
      sending.then(() => {
        detail.cancelled = revision <= Number(byId("live").dataset.revision);
        if (!detail.cancelled) say("moved-on");
      }),
    );
  });
  byId("moved-on").addEventListener("click", () => say(null));
})();
