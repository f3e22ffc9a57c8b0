document.querySelector("[data-print]")?.addEventListener("click", () => print());

// The clipboard API is missing over plain HTTP.
document.addEventListener("click", ({ target }) => {
  if (!target.dataset.copy) return;
  getSelection().selectAllChildren(document.getElementById(target.dataset.copy));
  target.textContent = document.execCommand("copy") ? "Copied" : "Selected: copy it now";
});
document.addEventListener("keydown", ({ key, altKey, metaKey, target }) => {
  const rel = { ArrowLeft: "prev", ArrowRight: "next" }[key];
  if (rel && !altKey && !metaKey && !target.closest(".scroll")) document.querySelector(`.stepper [rel=${rel}]`)?.click();
});
document.addEventListener("focusin", (event) => event.target.matches("textarea[readonly]") && event.target.select());

// A new tournament is most likely being held where its director is.
const zones = document.querySelector("[data-guess-zone] [name=time_zone]");
const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zones?.value === "UTC" && [...zones.options].some((option) => option.value === here)) zones.value = here;

// Plays that a console has not sent yet wait for it to be opened again.
for (const key of Object.keys(localStorage).filter((key) => key.startsWith("queue "))) {
  const { address, title } = JSON.parse(localStorage[key]);
  if (address === location.pathname) offerToDiscard(key);
  if (address === location.pathname || !document.querySelector(".masthead")) continue;
  const link = Object.assign(document.createElement("a"), { href: address, className: "note warn unsent" });
  link.textContent = `This phone holds plays of ${title} that are not saved yet. Open it to send them.`;
  document.querySelector("main").prepend(link);
}

// On "Nothing here". It may only be private, so the plays go only if the scorer says so.
function offerToDiscard(key) {
  const offer = document.getElementById("stranded");
  if (!offer) return;
  offer.hidden = false;
  offer.querySelector("button").addEventListener("click", () => {
    localStorage.removeItem(key);
    offer.hidden = true;
  });
}

// Pages are shared between strangers, so it is the browser that leads a coach back to a pass.
const PASS_LASTS = 90 * 24 * 60 * 60 * 1000; // since it was last opened
for (const key of Object.keys(localStorage).filter((key) => key.startsWith("pass ")).sort().reverse()) {
  const address = key.slice("pass ".length);
  const { team, event, home, at } = JSON.parse(localStorage[key]);
  const turnedAway = address === location.pathname && !document.getElementById("pass");
  const inItsTournament = location.pathname.startsWith(home) && document.querySelector(".masthead .tabs");
  if (turnedAway || Date.now() - at > PASS_LASTS) {
    localStorage.removeItem(key);
  } else if (inItsTournament || location.pathname === "/") {
    const link = Object.assign(document.createElement("a"), { href: address, className: "note good screen-only" });
    link.textContent = inItsTournament ? `Open your pass: ${team}` : `Open your pass: ${team}, at ${event}`;
    document.querySelector("main").prepend(link);
  }
}
