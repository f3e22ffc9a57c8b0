document.querySelector("[data-print]")?.addEventListener("click", () => print());
document.addEventListener("focusin", (event) => event.target.matches("textarea[readonly]") && event.target.select());

// A new tournament is most likely being held where its director is.
const zones = document.querySelector("[data-guess-zone] [name=time_zone]");
const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zones?.value === "UTC" && [...zones.options].some((option) => option.value === here)) zones.value = here;
