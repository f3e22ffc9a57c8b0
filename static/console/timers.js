// The counts, the set-up clock, the half's running time and the passing stick. The page gives their lengths.
import { byId, live } from "./page.js";

const timer = byId("timer");
const half = byId("half");
let ticking;
let sound;
let halfBegan = null;

function stop() {
  clearInterval(ticking);
  timer.hidden = true;
}

function start(seconds) {
  stop();
  sound ??= new AudioContext(); // only a tap may make one
  sound.resume(); // iOS suspends it when the screen locks
  const ends = Date.now() + seconds * 1000;
  ticking = setInterval(() => tick(ends), 100);
  timer.hidden = false;
  tick(ends);
}

function tick(ends) {
  const left = Math.ceil((ends - Date.now()) / 1000);
  timer.classList.toggle("calm", left > 0);
  if (left > 0) {
    timer.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  } else {
    timer.textContent = "Time!";
    ring();
  }
}

function ring() {
  clearInterval(ticking);
  navigator.vibrate?.(400);
  const tone = new OscillatorNode(sound, { frequency: 880 });
  tone.connect(sound.destination);
  tone.start();
  tone.stop(sound.currentTime + 0.4);
}

// The server says how long the half has run, since a phone's own clock may be wrong.
function setHalf() {
  const seconds = live().dataset.half;
  halfBegan = seconds ? Date.now() - seconds * 1000 : null;
  drawHalf();
}

function drawHalf() {
  const minutes = Math.floor((Date.now() - halfBegan) / 60000);
  half.hidden = halfBegan === null;
  half.textContent = `${minutes} of ${half.dataset.guide} min`;
  half.classList.toggle("over", minutes >= half.dataset.guide);
}

function showStick(input) {
  const sticks = [...input.closest(".sticks").querySelectorAll("b")];
  const right = sticks.find(({ dataset }) => Number(input.value) <= (dataset.most || Infinity));
  for (const stick of sticks) {
    stick.hidden = Boolean(input.value) && stick !== right;
  }
}

document.addEventListener("click", ({ target }) => {
  if (target === timer) stop();
  if (!target.dataset.seconds) return;
  target.closest("details")?.removeAttribute("open");
  start(Number(target.dataset.seconds));
});
document.addEventListener("input", ({ target }) => {
  if (target.closest(".sticks")) showStick(target);
});
// Enter in the yards box would otherwise press the pad's first key.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.closest(".sticks")) event.preventDefault();
});
document.addEventListener("entered", stop);
document.addEventListener("swapped", setHalf);
setInterval(drawHalf, 10000);
setHalf();
