// The keys for a timed game's clock. A tap shows at once, and is kept on the phone until the server has it.
// Each says how the whole clock stands and when, so only the latest is ever worth sending.
import { drawClocks, face, leftOn, serverNow } from "./ticking.js";
import { updateCopy } from "./copy.js";
import { byId, live, parse } from "./page.js";
import { request } from "./request.js";

const RETRY = 2000;
const KEY = `clock ${byId("scoring").dataset.queue}`;

let heard = null; // the latest that the server has said of the period that is shown
let periodsEnded = 0; // by entries that are not saved yet
let endIsWaiting = false; // even behind a form that has stopped the sending
let sending = false;
let retry;

const unsent = () => JSON.parse(localStorage.getItem(KEY));
const keys = () => byId("clock-keys");
const clockIn = (part) => JSON.parse(part?.querySelector("#clock-keys")?.dataset.heard ?? null);

// Replies and the stream may overtake each other.
function hear(clock) {
  const stale = clock && heard && clock.period === heard.period && clock.at < heard.at;
  if (!stale) heard = clock;
}

// The console is not drawn again for the clock alone, which would lose a spot that had been picked.
function hearFrom(next) {
  const before = heard?.at;
  hear(clockIn(next));
  const onlyTheClock = next?.dataset.revision === live().dataset.revision;
  if (onlyTheClock && heard?.at !== before) updateCopy(next);
}

function period() {
  const periods = JSON.parse(keys().dataset.periods);
  return periods[Math.min(periodsEnded, periods.length - 1)];
}

function shown() {
  const known = [period(), clockIn(live()), heard, unsent()];
  const ofThisPeriod = known.filter((clock) => clock?.period === known[0].period);
  return ofThisPeriod.reduce((latest, clock) => (clock.at >= latest.at ? clock : latest));
}

function draw() {
  if (!keys()) return;
  const clock = shown();
  const left = leftOn(clock);
  for (const element of document.querySelectorAll("[data-clock]")) {
    element.dataset.clock = JSON.stringify(clock);
  }
  drawClocks();
  if (!left && keys().dataset.is === "running") navigator.vibrate?.(400);
  keys().dataset.is = stateOf(clock, left);
  byId("clock-unsent").hidden = !unsent() || !retry;
}

function stateOf({ running }, left) {
  if (!left) return "out";
  return running ? "running" : "stopped";
}

function change({ running, left }) {
  const clock = shown();
  const at = Math.max(serverNow(), clock.at + 1);
  const wasLeft = leftOn(clock, at);
  running ??= clock.running && wasLeft > 0;
  localStorage.setItem(KEY, JSON.stringify({ period: clock.period, left: left ?? wasLeft, running, at }));
  draw();
  send();
}

// The next period's clock waits until the server knows that the last has ended.
async function send() {
  const clock = unsent();
  if (!clock || sending || endIsWaiting) return;
  if (!keys()) return localStorage.removeItem(KEY);
  clearTimeout(retry);
  sending = true;
  const reply = await request(keys().dataset.address, clock);
  sending = false;
  retry = reply.trouble && setTimeout(send, RETRY);
  if (!reply.trouble) {
    hearFrom(reply.live);
    if (unsent()?.at === clock.at) localStorage.removeItem(KEY);
    send();
  }
  draw();
}

function setFrom(form) {
  const { minutes, seconds } = form.elements;
  const left = (minutes.value * 60 + Number(seconds.value)) * 1000;
  const most = period().left;
  minutes.setCustomValidity(left > most ? `The clock can be set from 0:00 to ${face(most)}.` : "");
  if (!form.reportValidity()) return;
  form.closest("details").open = false;
  change({ left });
}

function fillIn(form) {
  [form.elements.minutes.value, form.elements.seconds.value] = face(leftOn(shown())).split(":");
}

// These are not entries of the log, so the queue must not have them.
function onSubmit(event) {
  const form = event.target;
  if (!form.closest("#clock-keys")) return;
  event.preventDefault();
  if (form.elements.running) {
    change({ running: form.elements.running.value === "true" });
  } else {
    setFrom(form);
  }
}

// Of the entries that are `waiting`, those that are `counted` are shown as if they had been saved.
export function followEntries({ counted, waiting }) {
  const endsAHalf = ({ offer }) => offer === "end_half";
  const wasWaiting = endIsWaiting;
  periodsEnded = counted.filter(endsAHalf).length;
  endIsWaiting = waiting.some(endsAHalf);
  draw();
  if (wasWaiting && !endIsWaiting) send();
}

document.addEventListener("submit", onSubmit, true);
document.addEventListener("click", ({ target }) => {
  if (target.matches("#clock-keys summary")) fillIn(target.nextElementSibling);
});
document.addEventListener("swapped", () => {
  hear(clockIn(live()));
  draw();
});
byId("stream").addEventListener("news", ({ detail }) => {
  if (!keys()) return;
  hearFrom(parse(detail));
  draw();
});
setInterval(draw, 250);
setTimeout(send); // by then the queue has said what is waiting
