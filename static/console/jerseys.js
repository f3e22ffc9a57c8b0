// A jersey number can be typed, or tapped from a row of chips.
import { setWish, wish } from "./lineup.js";

const numbersIn = (jerseys) => jerseys.querySelector("input").value.split(/[\s,#]+/).filter(Boolean);

function markChips(jerseys) {
  const numbers = numbersIn(jerseys);
  for (const chip of jerseys.querySelectorAll(".chips button")) {
    chip.setAttribute("aria-pressed", numbers.includes(chip.value));
  }
}

function markAll() {
  document.querySelectorAll(".jerseys").forEach(markChips);
}

function tapChip(chip) {
  const jerseys = chip.closest(".jerseys");
  const number = chip.value;
  const before = numbersIn(jerseys);
  const after = jerseys.matches(".several") ? before.filter((other) => other !== number) : [];
  if (!before.includes(number)) after.push(number);
  jerseys.querySelector("input").value = after.join(", ");
  markChips(jerseys);
}

// Whoever names a player the long way is shown the short one from then on.
function offerChips({ target }) {
  const named = [...target.querySelectorAll("[name^='who.']")].some((box) => box.value !== box.defaultValue);
  if (named && !wish()) setWish(true);
}

document.addEventListener("submit", offerChips);
document.addEventListener("click", ({ target }) => {
  const chip = target.closest(".jerseys .chips button");
  if (chip) tapChip(chip);
});
document.addEventListener("input", ({ target }) => {
  if (target.closest(".jerseys")) markChips(target.closest(".jerseys"));
});
document.addEventListener("swapped", markAll);
markAll();
