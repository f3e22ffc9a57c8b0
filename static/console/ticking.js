// Runs each game clock on a page, a spectator's too. The server says only how a clock was last changed: its
// `period`, the milliseconds `left`, whether it is `running`, and `at` what time by the server's own clock.
// This device's clock may be wrong, so it asks the server once how far out it is.
const TICK = 200;
const RETRY = 5000;
const JUMP = 1000; // a device that has slept, or has had its clock set, asks again
const OFFSET = "clock offset";

let offset = OFFSET in localStorage ? Number(localStorage[OFFSET]) : null;
let sureAt = null; // `drift()` when the server last answered in good time
let askAfter = 0;

const drift = () => Date.now() - performance.now();

export const serverNow = () => Math.round(Date.now() + (offset ?? 0));

export function leftOn({ left, running, at }, now = serverNow()) {
  return running ? Math.max(0, left - Math.max(0, now - at)) : left;
}

export function face(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

async function askTheTime(address) {
  const asked = performance.now();
  askAfter = asked + RETRY;
  try {
    const reply = await fetch(address, { cache: "no-store" });
    const time = reply.ok ? parseInt(await reply.text()) : NaN;
    if (Number.isNaN(time)) return;
    const took = performance.now() - asked;
    offset = localStorage[OFFSET] = time + took / 2 - Date.now();
    if (took < JUMP) sureAt = drift();
    drawClocks();
  } catch {
    // the network is down, and the last answer will do
  }
}

export function drawClocks() {
  const elements = document.querySelectorAll("[data-clock]");
  for (const element of elements) {
    const clock = JSON.parse(element.dataset.clock);
    if (clock.running && offset === null) continue;
    const text = face(leftOn(clock));
    if (element.textContent !== text) element.textContent = text;
  }
  const unsure = sureAt === null || Math.abs(drift() - sureAt) > JUMP;
  if (elements.length && unsure && performance.now() >= askAfter) askTheTime(elements[0].dataset.time);
}

// A stream's message puts the server's dashes back. To answer any other change could go on for ever: a page that
// is left open through an upgrade may come to have two copies of this script, each with its own idea of the time.
function fillDashes() {
  const faces = [...document.querySelectorAll("[data-clock]")].map((element) => element.textContent);
  if (faces.includes("--:--")) drawClocks();
}

new MutationObserver(fillDashes).observe(document.body, { subtree: true, childList: true, characterData: true });
setInterval(drawClocks, TICK);
drawClocks();
