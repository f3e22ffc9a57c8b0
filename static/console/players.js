// The chips under the last play. The server says which parts it has, and the page holds the rosters.
import { Lineup, setWish, wish } from "./lineup.js";
import { byId, shownGame } from "./page.js";

const ROOMY = matchMedia("(min-height: 39rem)"); // a shorter screen shows no chips unless they are asked for
const UNLIKELY = 99;

const { queue, squads } = byId("scoring").dataset;
const rosters = JSON.parse(squads);
const lineup = () => new Lineup(`${queue}:${shownGame().teams}`);
const rows = () => [...document.querySelectorAll("#players .part")];

export const usualFields = () => lineup().usualFields();

function partOf(row) {
  const { role, side, post, number, out, positions } = row.dataset;
  return { role, side, post, number, out: out.split(" "), positions: positions.split(" "), kept: "kept" in row.dataset };
}

// Whoever took this part last comes first, then those whose position suits it.
function likeliest(part) {
  const roster = rosters[part.side];
  const rank = ([, , position]) => {
    const own = position.toUpperCase().split(/[^A-Z]+/);
    const found = part.positions.findIndex((one) => own.includes(one));
    return found < 0 ? UNLIKELY : found;
  };
  const ranked = [...roster].sort((one, other) => rank(one) - rank(other)).map(([number]) => number);
  const numbers = new Set([part.number, ...lineup().recent(part), ...ranked]);
  const names = new Map(roster);
  return [...numbers].filter((number) => number && !part.out.includes(number)).map((number) => [number, names.get(number)]);
}

// The chip that is pressed takes its name off again.
function chip(part, [number, name]) {
  const pressed = number === part.number;
  const button = Object.assign(document.createElement("button"), { name: "who" });
  button.value = `${part.role}:${pressed ? "" : number}`;
  button.setAttribute("aria-pressed", pressed);
  button.append(number);
  if (name) button.append(" ", Object.assign(document.createElement("small"), { textContent: name }));
  return button;
}

function isShown() {
  if (wish()) return wish() === "yes";
  return ROOMY.matches && Object.values(rosters).some((roster) => roster.length);
}

function turnTo(row) {
  for (const one of rows()) one.classList.toggle("current", one === row);
}

function draw() {
  for (const key of document.querySelectorAll("[data-players]")) {
    key.textContent = isShown() ? "Stop naming players" : "Name players";
  }
  if (!byId("players")) return;
  for (const row of rows()) {
    const part = partOf(row);
    if (part.number) lineup().learn(part);
    row.querySelectorAll("[name=who]").forEach((old) => old.remove());
    row.querySelector(".chips").prepend(...likeliest(part).map((player) => chip(part, player)));
  }
  const unnamed = rows().filter((row) => !row.dataset.number);
  turnTo(unnamed.find((row) => row.querySelector("[name=who]")) ?? unnamed[0] ?? rows().pop());
  byId("players").hidden = !isShown();
}

function toggle(key) {
  const wanted = !isShown();
  setWish(wanted);
  if (!wanted) lineup().forgetAll();
  key.closest("details").removeAttribute("open");
  draw();
}

function onClick({ target }) {
  const row = target.closest("#players .part");
  if (target.closest("[data-players]")) {
    toggle(target);
  } else if (row && target.closest(".turn")) {
    turnTo(row.previousElementSibling?.closest(".part") ?? rows().pop()); // backwards, to a passer who is wrong
  } else if (row && target.closest(".chips > *")) {
    setWish(true);
    lineup().adopt(row.dataset.side);
    if (target.closest("[aria-pressed=true]")) lineup().forget(partOf(row));
  }
}

document.addEventListener("click", onClick);
document.addEventListener("swapped", draw);
draw();
