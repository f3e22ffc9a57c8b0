// Every entry goes to the server through a queue that the phone keeps. This joins the queue's store, sender
// and view to the scorer's taps and the server's stream. No rule of the game lives in any of them.
import { startCopying, updateCopy } from "./copy.js";
import { readForm } from "./entries.js";
import { byId, cancelLink, fieldsOf, live, parse, shownGame, submitterOf } from "./page.js";
import { usualFields } from "./players.js";
import { stopPullingDown } from "./pulling.js";
import { forgetRivals, noteRival, noteRivalOnOpening, revisionFor } from "./rivals.js";
import { askSecondSpot, closeSecondSpot, finishSecondSpot, secondSpotForm } from "./second-spot.js";
import { Sender } from "./sender.js";
import { Store } from "./store.js";
import { drawQueue, hideNews, isBusy, putBeneathSheet, raiseShield, SHIELD, showConsole, tell } from "./view.js";

const { queue, title } = byId("scoring").dataset;
const store = new Store(queue, { address: location.pathname, title });
const sender = new Sender(store, { draw, show });
let lastTap = { offer: null, at: -Infinity };

function draw() {
  drawQueue(store.entries, sender);
}

function show(next) {
  if (sender.held?.stale) forgetRivals(); // the scorer is being asked about them now
  if (next) updateCopy(next);
  showConsole(next);
  if (!cancelLink()) store.dropDraft();
}

function isOutOfTouch() {
  return sender.trouble === "offline" || !navigator.onLine || !byId("out-of-touch").hidden;
}

// A spot has to be picked afresh for each play, so only a key without one can be tapped twice by mistake.
function isDoubleTap({ fields }, spot) {
  const now = performance.now();
  if (!fields.sheet && !spot && fields.offer === lastTap.offer && now - lastTap.at < SHIELD) return true;
  lastTap = { offer: fields.offer, at: now };
  return false;
}

function enter(form, button) {
  const { entry, spot } = readForm(form, button);
  if (isDoubleTap(entry, spot)) return;
  const { offer, sheet, details } = entry.fields;
  if (!sheet) Object.assign(entry.fields, usualFields());
  const unaided = form.matches(".blind") || !navigator.onLine || !byId("out-of-touch").hidden;
  const asking = unaided && spot && !sheet && secondSpotForm(offer);
  if (asking) {
    askSecondSpot(asking, spot, { details, before: sender.held?.id ?? null });
  } else {
    send(entry, { watch: form.matches("#entry") });
  }
  form.dispatchEvent(new CustomEvent("entered", { bubbles: true, detail: spot?.value }));
  raiseShield();
  draw();
}

function enterSecondSpot(button) {
  const { entry, before } = finishSecondSpot(button);
  send(entry, { before });
  raiseShield();
}

function send(entry, how) {
  sender.add({ ...entry, revision: revisionFor(entry) }, how);
}

// Undoing, signing and calling an official are not queued: each is about what the screen shows now.
async function act(address, fields) {
  if (sender.sending) return;
  raiseShield();
  const reply = await sender.request(address, fields);
  if (reply.live || !fields) {
    show(reply.live);
  } else if (reply.trouble === "offline") {
    tell("The server did not answer. When it is back, see whether that was done.");
  } else {
    tell("Not saved: this phone is no longer let in. Reload the page.");
  }
  sender.flush();
}

function closeSheet() {
  if (cancelLink()) act(location.pathname);
}

const ACTIONS = {
  "take-back": () => sender.takeBack(),
  "add-flip": (key) => sender.addFlip(key.value),
  "cancel-spot": closeSecondSpot,
  "send": () => sender.release(shownGame(), { askAboutTheRest: true }),
  "send-all": () => sender.release(shownGame(), { askAboutTheRest: false }),
  "discard"() {
    sender.discard(shownGame());
    closeSheet();
  },
  "discard-all"() {
    if (!confirm(`Discard all ${store.entries.length} for good?`)) return;
    sender.discardAll();
    closeSheet();
  },
};

function onSubmit(event) {
  if (event.defaultPrevented) return;
  event.preventDefault();
  const form = event.target;
  const button = submitterOf(event);
  if (isBusy()) return;
  hideNews();
  if (form.matches(".second-spot")) {
    enterSecondSpot(button);
  } else if (form.matches(".entry")) {
    enter(form, button);
  } else {
    act(form.getAttribute("action"), fieldsOf(form, button));
  }
}

function onClick(event) {
  const { target } = event;
  const key = target.closest("[data-do]");
  if (key) {
    ACTIONS[key.dataset.do](key);
    raiseShield();
    sender.flush();
  } else if (target.closest(".finish a")) {
    event.preventDefault();
    closeSheet();
  } else if (target.closest("a[href]") && isOutOfTouch()) {
    event.preventDefault(); // the console could not be loaded again
    tell("That page needs the server. Stay here, and keep logging.");
  } else if (target.closest("#news")) {
    hideNews();
  }
}

// The stream echoes our own plays too. An open sheet stays: when it is sent, the server says what it missed.
async function onMessage(event) {
  event.preventDefault();
  const next = parse(event.detail);
  await sender.idle();
  const ahead = Number(next.dataset.revision) - shownGame().revision;
  if (ahead < 0 || (ahead === 0 && next.dataset.result === live().dataset.result)) return;
  if (ahead > 0 && (sender.held || !store.entries.length)) announce(next, ahead);
  updateCopy(next);
  if (cancelLink()) {
    putBeneathSheet(next);
  } else {
    showConsole(next);
    raiseShield();
  }
  draw();
}

function announce(next, ahead) {
  const { length, revision, last, tally } = next.dataset;
  const latest = next.querySelector("#last")?.textContent ?? "nothing.";
  const added = Number(length) - Number(live().dataset.length);
  if (added !== ahead) {
    tell(`The log was edited. It now ends with: ${latest}`);
  } else if (tally !== "phones") {
    // On two phones, every other play is the other coach's, and is no news.
    tell(`From another device: ${latest}`);
    noteRival(last, Number(revision) - 1);
  }
}

document.addEventListener("submit", onSubmit);
document.addEventListener("click", onClick);
byId("stream").addEventListener("news", onMessage);
byId("stream").addEventListener("shut-out", (event) => {
  if (store.entries.length || cancelLink()) event.preventDefault();
});
history.scrollRestoration = "manual";
addEventListener("popstate", () => {
  if (!history.state?.sheet) closeSheet();
});
addEventListener("online", () => sender.flush());
addEventListener("storage", (event) => {
  if (event.key === store.key) draw();
});
// Over plain HTTP and without the server, a reload would keep the queue but leave no page to add to it.
addEventListener("beforeunload", (event) => {
  if (sender.trouble === "offline" && store.entries.length) event.preventDefault();
});

noteRivalOnOpening(byId("scoring").dataset, live().dataset);
stopPullingDown(isOutOfTouch);
startCopying();
sender.restoreDraft(shownGame().revision);
sender.flush();
