// Picking a spot. The field is for a rough tap or a drag; its close-up has a key for each yard.
// A yard is 0 in home's end zone and 100 in away's.
import { live, submitterOf } from "./page.js";

const END_ZONE = 10;
const ACROSS = 8;
const ROW = 44; // the least height of a key, in pixels
let lastEntered;

const within = (least, n, most) => Math.max(least, Math.min(most, n));
const signed = (n) => (n > 0 ? `+${n}` : `${n}`.replace("-", "−"));
const selectOf = (picker) => picker.querySelector("select");

// A picker's options are a blank, which gives -1, and then the 101 yards.
const yardOf = (picker) => selectOf(picker).selectedIndex - 1;

// The scorer says which way round the board is. The teams change ends by themselves.
function mirror() {
  const [game, changed] = live().dataset.ends.split(" ");
  const flipped = localStorage.flipped === game;
  return flipped === (changed === "1") ? 1 : -1;
}

function flip() {
  const [game] = live().dataset.ends.split(" ");
  localStorage.flipped = localStorage.flipped === game ? "" : game;
  drawAll();
}

// The keys run the way that the play goes, and then down a row.
function drawCloseUp(picker) {
  const box = picker.querySelector(".close-up");
  if (!box.offsetHeight) return;
  const heading = Number(picker.dataset.heading ?? mirror());
  const along = (yard) => (heading > 0 ? yard : 100 - yard);
  const rows = within(2, Math.floor(box.offsetHeight / ROW), 5);
  const first = firstKey(picker, box, rows, along);
  if (yardOf(picker) >= 0) box.dataset.first = first;
  box.dir = heading * mirror() > 0 ? "ltr" : "rtl";
  const keys = Array.from({ length: rows * ACROSS }, (_, n) => yardKey(picker, along(first + n), heading));
  box.replaceChildren(...keys);
}

// The keys stay where they are for as long as the picked yard is among them.
function firstKey(picker, box, rows, along) {
  const count = rows * ACROSS;
  const centredOn = (yard) => along(yard) - count / 2;
  let first;
  if (box.dataset.first) {
    first = Number(box.dataset.first);
  } else if (picker.dataset.from) {
    first = along(Number(picker.dataset.from)) - rows - 1;
  } else {
    first = centredOn(lastEntered ?? Number(live().querySelector(".picker")?.dataset.from ?? 50));
  }
  const yard = yardOf(picker);
  if (yard >= 0 && (along(yard) < first || along(yard) >= first + count)) first = centredOn(yard);
  return within(0, first, 101 - count);
}

function yardKey(picker, yard, heading) {
  const { from, toGo } = picker.dataset;
  const gain = toGo ? (yard - from) * heading : null;
  const key = document.createElement("button");
  Object.assign(key, { type: "button", value: yard, tabIndex: -1, dir: "ltr" });
  key.textContent = Math.min(yard, 100 - yard) || "End";
  key.dataset.under = toGo ? signed(gain) : halfOf(picker, yard);
  if (gain === 0) {
    key.className = "line";
  } else if (gain === Number(toGo)) {
    key.className = "chains";
  } else if (yard === 0 || yard === 100) {
    key.className = "zone";
  }
  key.setAttribute("aria-label", selectOf(picker).options[yard + 1].text);
  key.setAttribute("aria-pressed", yard === yardOf(picker));
  return key;
}

function halfOf(picker, yard) {
  if (yard === 50) return "";
  return yard < 50 ? picker.dataset.home : picker.dataset.away;
}

function markAt(yard) {
  if (yard === 0) return END_ZONE / 2;
  if (yard === 100) return 100 + END_ZONE * 1.5;
  return yard + END_ZONE;
}

function draw(picker) {
  const yard = yardOf(picker);
  const picked = yard >= 0;
  const { from, heading, toGo } = picker.dataset;
  const mark = picker.querySelector(".pick");
  mark.setAttribute("transform", `translate(${markAt(yard)})`);
  mark.setAttribute("visibility", picked ? "visible" : "hidden");
  picker.querySelector("output").textContent = picked && toGo ? `(${signed((yard - from) * heading)})` : "";
  picker.classList.toggle("flipped", mirror() < 0);
  if (picked) picker.classList.remove("wanted");
  drawCloseUp(picker);
}

function drawAll() {
  document.querySelectorAll(".picker").forEach(draw);
}

function pick(picker, yard) {
  selectOf(picker).selectedIndex = within(0, yard, 100) + 1;
  changed(picker);
}

// The pad's spot outlasts a timeout, a cancelled sheet or a reload, but not the next play.
function changed(picker) {
  const { snap } = live().dataset;
  if (selectOf(picker).name === "picked" && snap) sessionStorage.picked = JSON.stringify([snap, yardOf(picker)]);
  draw(picker);
}

function restore() {
  const [snap, yard] = JSON.parse(sessionStorage.picked ?? "[]");
  const pad = live().querySelector("select[name=picked]");
  if (snap !== live().dataset.snap) {
    delete sessionStorage.picked;
  } else if (pad) {
    pad.selectedIndex = yard + 1;
  }
  drawAll();
}

function nudge(picker, yards) {
  const from = yardOf(picker) >= 0 ? yardOf(picker) : Number(picker.dataset.from ?? lastEntered ?? 50);
  pick(picker, from + yards * mirror());
}

function point(event) {
  const turf = event.target.closest(".picker .turf");
  if (!turf || !event.buttons) return;
  const box = turf.getBoundingClientRect();
  const fromMiddle = (event.clientX - box.left) / box.width - 0.5;
  const yard = 50 + mirror() * fromMiddle * (100 + 2 * END_ZONE);
  const inEndZone = yard <= 0 || yard >= 100;
  pick(turf.parentNode, inEndZone ? Math.round(yard) : within(1, Math.round(yard), 99));
}

// It listens first, so that the queue never sees a play that lacks its spot.
function requireSpot(event) {
  const picker = event.target.querySelector(".picker");
  const button = submitterOf(event);
  if (!button?.matches("[data-spot]") || !picker || yardOf(picker) >= 0) return;
  event.preventDefault();
  button.closest("details")?.removeAttribute("open");
  picker.classList.add("wanted");
}

function afterEntry({ target: form, detail: spot }) {
  const picker = form.querySelector(".picker");
  form.querySelector("details[name][open]")?.removeAttribute("open");
  if (spot) lastEntered = yardOf(picker);
  if (!picker || !form.matches(".blind")) return;
  delete sessionStorage.picked;
  form.reset();
}

// A spot that was picked while the console was behind is still meant once it has caught up.
function carrySpotOver() {
  const blind = document.querySelector(".blind[hidden] .picker");
  const pad = live().querySelector(".pad .picker");
  if (!blind || yardOf(blind) < 0) return;
  if (pad) pick(pad, yardOf(blind));
  blind.closest("form").reset();
}

document.addEventListener("pointerdown", point);
document.addEventListener("pointermove", point);
document.addEventListener("click", ({ target }) => {
  const picker = target.closest(".picker");
  if (target.matches(".close-up button")) pick(picker, Number(target.value));
  if (target.matches("[data-nudge]")) nudge(picker, Number(target.dataset.nudge));
  if (target.matches("[data-flip]")) flip();
});
document.addEventListener("input", ({ target }) => {
  if (target.closest(".picker")) changed(target.closest(".picker"));
});
document.addEventListener("change", ({ target }) => {
  if (target.type === "radio") drawAll(); // it may have uncovered a picker
});
document.addEventListener("reset", ({ target }) => {
  target.querySelector(".close-up")?.removeAttribute("data-first");
});
document.addEventListener("spot-typed", ({ target, detail }) => pick(target, detail));
document.addEventListener("spot-nudged", ({ target, detail }) => nudge(target, detail));
document.addEventListener("submit", requireSpot, true);
document.addEventListener("entered", afterEntry);
document.addEventListener("toggle", drawAll, true);
document.addEventListener("drawn", carrySpotOver);
document.addEventListener("drawn", drawAll);
document.addEventListener("swapped", restore);
addEventListener("resize", drawAll);
restore();
