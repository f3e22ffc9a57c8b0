// The pad from a keyboard: type the spot, then the letter that its key shows.

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };
const PAUSE = 1500; // after this, a digit starts a new number
let typed = "";
let typedAt = 0;

function visible(selector, root = document) {
  return [...root.querySelectorAll(selector)].filter((one) => one.checkVisibility?.() ?? one.offsetParent);
}

const openTray = () => visible("details[name][open] .tray")[0];

// Some keys have a letter of their own. The others take the first of their words' letters that is free.
function giveLetters() {
  for (const key of document.querySelectorAll("[data-letter]")) {
    delete key.dataset.letter;
  }
  const tray = openTray();
  const free = new Set(LETTERS);
  if (!tray) {
    for (const key of visible("[data-key]")) {
      key.dataset.letter = key.dataset.key;
      free.delete(key.dataset.key);
    }
  }
  const others = tray ? visible(".keys > *", tray) : visible(".likely button:not([data-key]), .outcome");
  for (const key of others) {
    const words = key.textContent.toLowerCase();
    const initials = words.match(/\b[a-z]/g) ?? [];
    const letter = [...initials, ...words, ...LETTERS].find((one) => free.has(one));
    if (!letter) continue;
    key.dataset.letter = letter;
    free.delete(letter);
  }
}

// "27" is the nearer 27 yard line, "/" the other one, and "+7" or "-3" a gain or loss. Null is no spot.
function typedYard(picker, key) {
  if (key === "/") {
    typed = "";
    const picked = picker.querySelector("select").selectedIndex - 1;
    return picked >= 0 ? 100 - picked : null;
  }
  if ("+-".includes(key) || performance.now() - typedAt > PAUSE || /\d\d/.test(typed)) typed = "";
  typed += key;
  typedAt = performance.now();
  const from = Number(picker.dataset.from ?? 49);
  const heading = Number(picker.dataset.heading ?? 1);
  const number = Number(typed) || 0;
  if (/^[+-]/.test(typed)) return from + number * heading;
  if (number > 50) return null;
  return from + heading / 2 < 50 ? number : 100 - number;
}

function tellPicker(picker, type, detail) {
  if (detail !== null) picker.dispatchEvent(new CustomEvent(type, { bubbles: true, detail }));
}

function closeDrawers(except) {
  for (const drawer of document.querySelectorAll("details[name][open]")) {
    if (drawer !== except) drawer.removeAttribute("open");
  }
}

function escape() {
  if (openTray()) {
    closeDrawers();
  } else {
    visible(".finish a, [data-do=cancel-spot]")[0]?.click();
  }
}

// Says whether the key meant anything here.
function press({ key, target, shiftKey, repeat }) {
  const picker = target.closest(".picker") ?? visible(".picker")[0];
  if (picker && key in ARROWS) {
    tellPicker(picker, "spot-nudged", ARROWS[key] * (shiftKey ? 5 : 1));
    return true;
  }
  if (picker && /^[\d+/-]$/.test(key)) {
    tellPicker(picker, "spot-typed", typedYard(picker, key));
    return true;
  }
  if (key === "Enter" && target.matches("body, [data-focus]")) {
    if (!repeat) visible(".finish button")[0]?.click();
    return true;
  }
  giveLetters();
  const pressed = visible("[data-letter]").find((one) => one.dataset.letter === key.toLowerCase());
  if (!pressed || repeat) return false;
  typed = "";
  pressed.click();
  return true;
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    escape();
    return;
  }
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("select, textarea, input:not([type=checkbox])")) return;
  if (press(event)) event.preventDefault();
});
// Before iOS 17.2, opening one drawer does not close the last.
document.addEventListener("click", ({ target }) => closeDrawers(target.closest("details[name]")));
document.addEventListener("toggle", giveLetters, true);
document.addEventListener("drawn", giveLetters);
giveLetters();
