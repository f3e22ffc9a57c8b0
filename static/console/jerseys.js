// A jersey number can be typed, or tapped from a row of chips.

const numbersIn = (jerseys) => jerseys.querySelector("input").value.split(/[\s,#]+/).filter(Boolean);

function markChips(jerseys) {
  const numbers = numbersIn(jerseys);
  for (const chip of jerseys.querySelectorAll(".chips button")) {
    chip.setAttribute("aria-pressed", numbers.includes(chip.textContent));
  }
}

function markAll() {
  document.querySelectorAll(".jerseys").forEach(markChips);
}

function tapChip(chip) {
  const jerseys = chip.closest(".jerseys");
  const number = chip.textContent;
  const before = numbersIn(jerseys);
  const after = jerseys.matches(".several") ? before.filter((other) => other !== number) : [];
  if (!before.includes(number)) after.push(number);
  jerseys.querySelector("input").value = after.join(", ");
  markChips(jerseys);
}

document.addEventListener("click", ({ target }) => {
  if (target.matches(".chips button")) tapChip(target);
});
document.addEventListener("input", ({ target }) => {
  if (target.closest(".jerseys")) markChips(target.closest(".jerseys"));
});
document.addEventListener("swapped", markAll);
markAll();
