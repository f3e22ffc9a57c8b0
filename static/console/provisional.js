// The count and the score with the waiting entries added, in place of the scoreboard that is out of date.
import { followEntries } from "./clock.js";
import { byId, live } from "./page.js";
import { reckon } from "./reckoning.js";

const table = JSON.parse(byId("provisional").dataset.table);

export function drawProvisional(entries, { behind, held }) {
  const now = behind && !held ? reckonOn(entries) : null;
  const counted = behind ? onTopOfThePage(entries) : null;
  followEntries({ counted: counted ?? [], waiting: entries.map(({ fields }) => fields) });
  // What follows the end of a half may be the end of the game, so no clock is shown until play goes on.
  byId("scoring").classList.toggle("clockless", table?.game_length === "timed" && now?.left === 0);
  byId("scoring").classList.toggle("reckoned", Boolean(now));
  byId("provisional").hidden = !now;
  byId("count-unknown").hidden = !behind || Boolean(now);
  setText("provisional-warning", now?.warning ?? "");
  if (!now) return;
  if (table.game_length !== "timed") setText("provisional-left", inWords(now.counts)); // else the clock is there
  setText("provisional-stretch", now.stretch);
  setText("provisional-home", inWords(now.home));
  setText("provisional-away", inWords(now.away));
}

// If the game has moved since the first entry was made, the page may have that entry in it already.
function onTopOfThePage(entries) {
  if (entries[0].revision !== Number(live().dataset.revision)) return null;
  return entries.filter(({ withdrawn }) => !withdrawn).map(({ fields }) => fields);
}

function reckonOn(entries) {
  const meant = onTopOfThePage(entries);
  return table && meant && reckon(table, live().dataset.standing, meant);
}

function inWords(figures) {
  return figures.length === 1 || figures.length === 2 ? figures.join(" or ") : "?";
}

// Each retry draws again, and a screen reader would repeat a warning that was written again.
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
