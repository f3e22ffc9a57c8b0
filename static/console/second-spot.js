// A play with a return has two spots, and the pad has one. When the server cannot be asked for its sheet,
// a form that came with the page asks for the other while the scorer still remembers it.
import { newEntry } from "./entries.js";
import { byId } from "./page.js";

let open = null; // the form, the option of the spot where the ball ended, and what goes with the entry

export function secondSpotForm(offer) {
  return [...document.querySelectorAll(".second-spot")].find((form) => form.dataset.offer === offer);
}

export function askSecondSpot(form, ended, { details, before }) {
  open = { form, ended, details, before };
  form.reset();
  form.querySelector("[data-ended]").textContent = ended.text;
  form.hidden = false;
  byId("scoring").classList.add("asking");
  form.querySelector("h2").focus();
}

export function closeSecondSpot() {
  if (!open) return;
  open.form.hidden = true;
  open = null;
  byId("scoring").classList.remove("asking");
}

// Gives the entry, and the id of the one that it must go before, if any.
export function finishSecondSpot(button) {
  const { form, ended, details, before } = open;
  const began = form.querySelector("select");
  const fields = { sheet: "yes", offer: form.dataset.offer };
  let where = ended.text;
  if (button?.matches("[data-no-return]")) {
    fields[began.name] = ended.value;
  } else {
    fields[began.name] = began.value;
    fields[form.dataset.endField] = ended.value;
    where = `${began.selectedOptions[0].text} to ${ended.text}`;
  }
  if (details) fields.details = details;
  closeSecondSpot();
  return { entry: newEntry(fields, `${form.querySelector("h2").textContent}, ${where}`), before };
}
