// What the console's scripts read from the page.

export const byId = (id) => document.getElementById(id);

// The part that the server replaces after each play.
export const live = () => byId("live");

// It is there only while a sheet is open.
export const cancelLink = () => document.querySelector(".finish a");

export function shownGame() {
  return { revision: Number(live().dataset.revision), teams: byId("entry").elements.teams.value };
}

export function parse(html, part = "div#live") {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.querySelector(part);
}

// Before iOS 15.4, a submit event does not say which button was pressed. Enter in a box clicks one too.
let lastClicked = null;
document.addEventListener("click", rememberButton, true);

function rememberButton({ target }) {
  lastClicked = target.closest("button");
}

export function submitterOf(event) {
  if (event.submitter) return event.submitter;
  return lastClicked?.form === event.target ? lastClicked : null;
}

// Before iOS 16.4, FormData leaves the button out.
export function fieldsOf(form, button) {
  const fields = Object.fromEntries(new FormData(form));
  if (button?.name) fields[button.name] = button.value;
  return fields;
}
