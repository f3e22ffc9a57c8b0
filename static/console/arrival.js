// A page's button may stand where the last page's was, so the second half of a double tap must miss it.

const SHIELD = 500;

document.body.classList.add("shielded");
setTimeout(() => document.body.classList.remove("shielded"), SHIELD);
