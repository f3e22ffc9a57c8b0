// Draws the queue, and puts the server's console on the page.
import { byId, cancelLink, live, shownGame } from "./page.js";
import { drawProvisional } from "./provisional.js";

export const SHIELD = 500; // taps closer than this are one
const NEWS = 8000;
const SPOKEN = ["#last", ".situation", ".urgent", ".whose", "#preview"];

const scoring = byId("scoring");
let beneath = null; // the pad that an open sheet has replaced, or a newer one
let shield;
let news;

export const isBusy = () => scoring.hasAttribute("aria-busy");

export function drawQueue(entries, { sending, lagging, trouble, why, held, watched }) {
  const [first] = entries;
  const holding = Boolean(first) && first.id === held?.id;
  const awaited = Boolean(first) && first.id === watched && !lagging;
  // The server's pad is then out of date, and one that knows nothing of the game takes its place.
  const behind = Boolean(first) && !holding && !awaited;
  const listed = entries.filter((entry) => !entry.withdrawn || (holding && entry === first));

  scoring.classList.toggle("behind", behind);
  scoring.toggleAttribute("aria-busy", Boolean(sending) && !behind);
  scoring.dataset.held = holding ? heldAs(held) : "";
  drawBlindPads(behind, listed);
  byId("queue").hidden = !behind && !holding;
  byId("waiting").textContent = `${listed.length} not saved yet.`;
  byId("trouble").textContent = why || (trouble === "offline" ? "No connection." : "");
  byId("why").textContent = held?.why ?? "";
  drawKeys(holding ? "held" : (trouble ?? "sending"), entries.length > 1, held);
  drawList(listed, holding);
  drawProvisional(entries, { behind, held: held || isOvertaken() });
  document.dispatchEvent(new Event("drawn"));
}

// Another device has logged a play behind the open sheet, so the sheet's entry is going to be held.
function isOvertaken() {
  return Boolean(cancelLink()) && Number(beneath?.dataset.revision) > shownGame().revision;
}

const heldAs = ({ stale }) => (stale ? "raced" : "refused");

function drawBlindPads(behind, listed) {
  const switched = listed.some(({ fields }) => fields.offer === "tally_mode");
  const tally = switched ? "1" : live().dataset.tally;
  for (const pad of document.querySelectorAll(".blind")) {
    pad.hidden = !behind || pad.dataset.tally !== tally;
  }
}

function drawKeys(mode, several, held) {
  for (const part of document.querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").includes(mode);
  }
  if (mode !== "held") return;
  const key = (action) => document.querySelector(`[data-do=${action}]`);
  key("discard-all").hidden = !several;
  key("send-all").hidden = !several || !held.stale;
  key("send").hidden = Boolean(cancelLink());
}

function drawList(listed, holding) {
  const list = byId("entries");
  list.replaceChildren(...listed.map(listItem));
  list.scrollTop = holding ? 0 : list.scrollHeight;
}

function listItem({ label }) {
  const item = document.createElement("li");
  item.textContent = label;
  return item;
}

// Without a console from the server, an open sheet gives way to the pad that it replaced.
export function showConsole(next) {
  const shown = next ?? beneath;
  if (!shown) return;
  if (!cancelLink()) beneath = live();
  live().replaceWith(shown);
  byId("spoken").textContent = SPOKEN.map((part) => shown.querySelector(part)?.textContent).join(" ");
  scrollTo(0, 0);
  shown.querySelector("[data-focus]")?.focus();
  // The phone's Back button closes a sheet, and does not leave the game.
  if (cancelLink() && !history.state?.sheet) history.pushState({ sheet: true }, "");
  if (!cancelLink() && history.state?.sheet) history.back();
  document.dispatchEvent(new Event("swapped"));
}

export function putBeneathSheet(next) {
  beneath = next;
}

export function raiseShield() {
  clearTimeout(shield);
  scoring.classList.add("shielded");
  shield = setTimeout(() => scoring.classList.remove("shielded"), SHIELD);
}

export function tell(text) {
  clearTimeout(news);
  byId("news").textContent = text;
  byId("news").hidden = false;
  byId("spoken").textContent = text;
  news = setTimeout(hideNews, NEWS);
}

export function hideNews() {
  byId("news").hidden = true;
}
