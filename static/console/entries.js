// From a form to an entry of the queue, and the flips that are added to one while it waits.
import { fieldsOf, shownGame } from "./page.js";

// crypto.randomUUID is missing over plain HTTP.
function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// A sheet has the id of the entry that opened it.
export function newEntry(fields, label) {
  const { revision, teams } = shownGame();
  const id = fields.sheet && fields.id ? fields.id : newId();
  return { id, revision: Number(fields.revision ?? revision), teams, label, fields };
}

// Gives the entry, and the option of the spot that goes with it, if there is one.
export function readForm(form, button) {
  const fields = fieldsOf(form, button);
  delete fields.csrfmiddlewaretoken;
  const spot = spotOf(form, button, fields);
  const words = [titleOf(form, button, fields), spot?.text, fields.flips];
  return { entry: newEntry(fields, words.filter(Boolean).join(", ")), spot };
}

function spotOf(form, button, fields) {
  let select = null;
  if (fields.sheet) {
    select = form.querySelector("select[name=to], select[name=at]");
  } else if (button.matches("[data-spot]")) {
    select = form.querySelector("select[name=picked]");
  }
  return select?.value ? select.selectedOptions[0] : null;
}

function titleOf(form, button, fields) {
  if (fields.sheet) return form.querySelector("h2").textContent;
  const group = button.closest("[role=group]")?.getAttribute("aria-label");
  return group ? `${group}: ${button.textContent}` : button.textContent;
}

export const flipsOf = (entry) => entry.fields.flips?.match(/\S+/g) ?? [];

export function withFlip(entry, coins) {
  const flips = [...flipsOf(entry), coins].join(" ");
  return { ...entry, label: `${entry.label} ${coins}`, fields: { ...entry.fields, flips } };
}

// A new entry, since the old one may have arrived.
export function withoutLastFlip(entry) {
  const flips = flipsOf(entry).slice(0, -1).join(" ");
  const label = entry.label.replace(/,? ?[HT]{2}$/, "");
  return { ...entry, id: newId(), tried: false, label, fields: { ...entry.fields, flips } };
}
