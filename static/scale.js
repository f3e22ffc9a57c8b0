// A weight is saved when its box is left, and nobody at the scale waits for the server: each row says how it went.
// Only leaving the page waits, so that no weight is lost on the way.
(() => {
  const PATIENCE_MS = 10000;
  const NO_ANSWER = "The server did not answer. Enter it again.";
  const rows = document.getElementById("rows");
  const newcomer = document.getElementById("newcomer");
  const refused = document.getElementById("refused");
  const edited = new Set(); // rows with typing that has not been sent
  const failed = new Set(); // rows whose last weight was not saved
  const sending = new Map(); // the latest request for each number
  let wayOut = null; // the link or button that waits for them

  async function post(body) {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PATIENCE_MS);
    // With keepalive, the request outlives a page that is closed.
    const options = { method: "POST", body, headers: { "HX-Request": "true" }, keepalive: true, signal: patience.signal };
    try {
      const response = await fetch(newcomer.getAttribute("action"), options);
      const text = await response.text();
      if (response.status === 422) return { why: text };
      if (response.redirected || response.status === 403) return { why: "Reload the page, and sign in if asked." };
      if (!response.ok) return { why: NO_ANSWER };
      return { reply: new DOMParser().parseFromString(text, "text/html") };
    } catch {
      return { why: NO_ANSWER };
    }
  }

  // One player's weights go in the order that they were typed, and only the last one's answer is shown.
  function send(form, onRefusal) {
    const body = new URLSearchParams(new FormData(form));
    const number = body.get("number");
    const earlier = sending.get(number) ?? Promise.resolve();
    const request = earlier.then(async () => {
      const { reply, why } = await post(body);
      if (sending.get(number) !== request) return;
      sending.delete(number);
      if (reply) showSaved(reply);
      else onRefusal(why);
    });
    sending.set(number, request);
  }

  function showSaved(reply) {
    const saved = reply.querySelector("#rows form");
    const row = document.getElementById(saved.id);
    if (!row) {
      rows.append(saved);
    } else if (!edited.has(row)) {
      failed.delete(row);
      say(row, ...saved.querySelector("output").childNodes);
      row.elements.weight.defaultValue = saved.elements.weight.value;
      if (!row.contains(document.activeElement)) row.reset();
    }
    const verdict = reply.getElementById("verdict");
    const shown = document.getElementById("verdict");
    if (Number(verdict.dataset.revision) > Number(shown.dataset.revision)) shown.replaceWith(verdict);
  }

  function say(row, ...words) {
    row.querySelector("output").replaceChildren(...words);
  }

  function warning(tag, className, textContent) {
    return Object.assign(document.createElement(tag), { className, textContent });
  }

  function saveRow(row) {
    edited.delete(row);
    failed.delete(row);
    const box = row.elements.weight;
    if (!box.value.trim()) {
      row.reset();
      say(row, box.value ? `Still ${box.value} g` : "Not weighed");
      return;
    }
    say(row, "Saving…");
    send(row, (why) => {
      failed.add(row);
      say(row, warning("b", "error", `Not saved. ${why}`));
    });
  }

  function saveNewcomer() {
    const number = newcomer.elements.number.value;
    const weight = newcomer.elements.weight.value;
    if (!weight.trim()) return;
    send(newcomer, (why) => {
      const note = warning("p", "note bad", `#${number || "?"}, ${weight} g was not saved. ${why}`);
      refused.append(note);
      if (wayOut) note.scrollIntoView({ block: "center" });
      wayOut = null;
    });
    newcomer.reset();
  }

  function saveWhatIsTyped() {
    for (const row of [...edited]) saveRow(row);
    saveNewcomer();
  }

  function mayLeave() {
    if (!failed.size) return true;
    const [row] = failed;
    const numbers = [...failed].map((each) => `#${each.elements.number.value}`);
    if (confirm(`The weight of ${numbers.join(" and ")} is not saved. Go on without it?`)) return true;
    row.scrollIntoView({ block: "center" });
    return false;
  }

  async function leaveOnceSaved(control) {
    wayOut = control;
    for (const row of [...failed]) saveRow(row);
    while (sending.size) await Promise.all(sending.values());
    if (wayOut !== control) return;
    wayOut = null;
    if (!mayLeave()) return;
    failed.clear();
    control.click();
  }

  rows.addEventListener("input", ({ target }) => {
    edited.add(target.form);
    say(target.form, "Not saved yet");
  });

  rows.addEventListener("focusout", ({ target }) => {
    if (edited.has(target.form)) saveRow(target.form);
  });

  rows.addEventListener("submit", (event) => {
    event.preventDefault();
    const row = event.target;
    saveRow(row);
    const next = row.nextElementSibling?.elements.weight ?? newcomer.elements.number;
    next.focus();
    next.select();
  });

  newcomer.elements.number.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    newcomer.elements.weight.focus();
  });

  newcomer.addEventListener("focusout", ({ relatedTarget }) => {
    if (!newcomer.contains(relatedTarget)) saveNewcomer();
  });

  newcomer.addEventListener("submit", (event) => {
    event.preventDefault();
    saveNewcomer();
    const { number, weight } = newcomer.elements;
    const next = number.value ? weight : number;
    next.focus();
  });

  function wayOutAt({ target }) {
    const control = target.closest("a[href], button");
    return newcomer.contains(control) ? null : control;
  }

  // The focus stays in the box, as it does on an iPhone. Else the answer could move the button in mid-click.
  document.addEventListener("mousedown", (event) => {
    if (wayOutAt(event)) event.preventDefault();
  });

  document.addEventListener("click", (event) => {
    const control = wayOutAt(event);
    if (!control) return;
    saveWhatIsTyped();
    if (!sending.size && !failed.size) return;
    event.preventDefault();
    leaveOnceSaved(control);
  });

  document.addEventListener("visibilitychange", saveWhatIsTyped);
  window.addEventListener("pagehide", saveWhatIsTyped);
})();
