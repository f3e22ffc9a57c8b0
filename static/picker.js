// Picking a spot: a tap on the field, or a nudge, chooses from the list.
(() => {
  const END_ZONE = 10;

  // A picker's options are a blank, then the 101 spots from left to right.
  const yardOf = (picker) => picker.querySelector("select").selectedIndex - 1;

  // The pad's spot outlasts a timeout, a cancelled sheet or a reload, but not the next play.
  const snap = () => document.getElementById("live").dataset.snap;

  function draw(picker) {
    const yard = yardOf(picker);
    const { ball, heading } = picker.querySelector(".turf").dataset;
    const mark = picker.querySelector(".pick");
    const x = yard === 0 ? END_ZONE / 2 : yard === 100 ? 100 + END_ZONE * 1.5 : yard + END_ZONE;
    mark.setAttribute("transform", `translate(${x})`);
    mark.setAttribute("visibility", yard < 0 ? "hidden" : "visible");
    const gain = (yard + END_ZONE - ball) * heading;
    const shown = yard >= 0 && "gain" in picker.dataset;
    if (picker.querySelector("#spot-picked")) sessionStorage.picked = JSON.stringify([snap(), yard]);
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

  function drawAll() {
    const [when, yard] = JSON.parse(sessionStorage.picked ?? "[]");
    const pad = document.getElementById("spot-picked");
    if (when !== snap()) delete sessionStorage.picked;
    else if (pad) pad.selectedIndex = yard + 1;
    document.querySelectorAll(".picker").forEach(draw);
  }
  document.addEventListener("htmx:after:settle", drawAll);
  drawAll();
})();
