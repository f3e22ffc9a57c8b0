// A weight is saved when its box is left, and nobody at the scale waits for the server: each row says how it went.
// Only leaving the page waits, so that no weight is lost on the way.
(() => {
  const PATIENCE_MS = 10000;
  const NO_ANSWER = "The server did not answer. Enter it again.";
  const rows = document.getElementById("rows");
  const newcomer = document.getElementById("newcomer");
  const refused = document.getElementById("refused");
  const edited = new Set(); // rows with typing that has not been sent
  const failed = new Map(); // by number, a weight that was not saved and where that is said
  const sending = new Map(); // the latest request for each number
  let wayOut = null; // the link or button that waits for them

  // Weights that have had no answer, by number. A reloaded page may be older than they are, so it sends them again.
  const unanswered = new Map(JSON.parse(sessionStorage.getItem(location.pathname)));

  function remember() {
    sessionStorage.setItem(location.pathname, JSON.stringify([...unanswered]));
  }

  function rowOf(number) {
    return document.getElementById(`row-${number}`);
  }

  async function post(body) {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PATIENCE_MS);
    // With keepalive, the request outlives a page that is closed.
    const options = { method: "POST", body, headers: { "HX-Request": "true" }, keepalive: true, signal: patience.signal };
    try {
      const response = await fetch(newcomer.getAttribute("action"), options);
      const text = await response.text();
      if (response.status === 422) return { why: text, isFinal: true };
      if (response.redirected || response.status === 403) return { why: "Reload the page, and sign in if asked." };
      if (!response.ok) return { why: NO_ANSWER };
      return { reply: new DOMParser().parseFromString(text, "text/html") };
    } catch {
      return { why: NO_ANSWER };
    }
  }

  function lastSeen(number) {
    return rowOf(number)?.elements.seen.value ?? "";
  }

  // One player's weights go in the order that they were typed, and only the last one's answer is shown.
  function send(number, weight, seen = null) {
    forgetFailure(number);
    unanswered.set(number, { weight, seen: seen ?? lastSeen(number) });
    remember();
    const earlier = sending.get(number) ?? Promise.resolve();
    const request = earlier.then(async () => {
      const body = new URLSearchParams(new FormData(newcomer));
      body.set("number", number);
      body.set("weight", weight);
      body.set("seen", seen ?? lastSeen(number));
      const { reply, why, isFinal } = await post(body);
      if (reply) noteSeen(reply);
      if (sending.get(number) !== request) return;
      sending.delete(number);
      if (reply || isFinal) unanswered.delete(number);
      remember();
      if (reply) showAnswer(reply);
      else showFailure(number, weight, why, isFinal);
    });
    sending.set(number, request);
  }

  // Someone else's weight has been seen only once it is on the screen.
  function noteSeen(reply) {
    const saved = reply.querySelector("#rows form");
    const row = document.getElementById(saved.id);
    if (row && !reply.getElementById("overtaken")) row.elements.seen.value = saved.elements.seen.value;
  }

  function showFailure(number, weight, why, isFinal) {
    const row = rowOf(number);
    if (row?.elements.weight.value === weight) {
      const note = warning("b", "error", `Not saved. ${why}`);
      say(row, note);
      failed.set(number, { weight, note });
      return;
    }
    const note = warning("p", "note bad", `#${number || "?"}, ${weight} g was not saved. ${why}`);
    refused.append(note);
    // A mistyped newcomer would only be refused again.
    if (isFinal) stayFor(note);
    else failed.set(number, { weight, note });
  }

  function stayFor(news) {
    if (wayOut) news.scrollIntoView({ block: "center" });
    wayOut = null;
  }

  function forgetFailure(number) {
    failed.get(number)?.note.remove();
    failed.delete(number);
  }

  function showAnswer(reply) {
    const saved = reply.querySelector("#rows form");
    const overtaken = reply.getElementById("overtaken");
    if (!document.getElementById(saved.id)) rows.append(saved.cloneNode(true));
    const row = document.getElementById(saved.id);
    if (!edited.has(row)) {
      say(row, ...saved.querySelector("output").childNodes);
      row.elements.seen.value = saved.elements.seen.value;
      row.elements.weight.defaultValue = saved.elements.weight.value;
      if (overtaken || !row.contains(document.activeElement)) row.reset();
    }
    if (overtaken) {
      row.append(warning("p", "note warn", overtaken.textContent));
      stayFor(row);
    }
    const verdict = reply.getElementById("verdict");
    const shown = document.getElementById("verdict");
    if (Number(verdict.dataset.revision) > Number(shown.dataset.revision)) shown.replaceWith(verdict);
  }

  function say(row, ...words) {
    row.querySelector("output").replaceChildren(...words);
    row.querySelector(".note")?.remove();
  }

  function warning(tag, className, textContent) {
    return Object.assign(document.createElement(tag), { className, textContent });
  }

  function saveRow(row) {
    edited.delete(row);
    const { number, weight } = row.elements;
    if (!weight.value.trim()) {
      forgetFailure(number.value);
      unanswered.delete(number.value);
      remember();
      row.reset();
      say(row, weight.value ? `Still ${weight.value} g` : "Not weighed");
      return;
    }
    say(row, "Saving…");
    send(number.value, weight.value);
  }

  function saveNewcomer() {
    const { number, weight } = newcomer.elements;
    if (!weight.value.trim()) return;
    send(number.value.trim(), weight.value);
    newcomer.reset();
  }

  function saveWhatIsTyped() {
    for (const row of [...edited]) saveRow(row);
    saveNewcomer();
  }

  function mayLeave() {
    if (!failed.size) return true;
    const numbers = [...failed.keys()].map((number) => `#${number || "?"}`);
    if (confirm(`The weight of ${numbers.join(" and ")} is not saved. Go on without it?`)) return true;
    const [{ note }] = failed.values();
    note.scrollIntoView({ block: "center" });
    return false;
  }

  async function leaveOnceSaved(control) {
    wayOut = control;
    for (const [number, { weight }] of [...failed]) send(number, weight);
    while (sending.size) await Promise.all(sending.values());
    if (wayOut !== control) return;
    wayOut = null;
    if (!mayLeave()) return;
    failed.clear();
    unanswered.clear();
    remember();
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
    if (edited.has(row) || row.elements.weight.value) saveRow(row);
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

  for (const [number, { weight, seen }] of [...unanswered]) {
    const row = rowOf(number);
    if (row) {
      row.elements.weight.value = weight;
      say(row, "Saving…");
    }
    send(number, weight, seen);
  }
})();
