// Check-in without leaving the page, and ticks that outlast the floor's live updates.
(() => {
  const PATIENCE_MS = 10000;
  const doorForm = document.getElementById("door-form");
  const trouble = document.getElementById("door-trouble");
  const pairBar = document.getElementById("pair");
  const ticks = new Map(); // by id, each result that was ticked or unticked by hand, with the value that it had
  let picked = []; // the ids of the boxes of up to two waiting teams
  let sent = Promise.resolve(); // taps are sent in the order that they were made

  async function refusal(button) {
    const body = new URLSearchParams(new FormData(doorForm));
    body.set(button.name, button.value);
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PATIENCE_MS);
    const options = { method: "POST", body, headers: { "HX-Request": "true" }, keepalive: true, signal: patience.signal };
    try {
      const response = await fetch(doorForm.getAttribute("action"), options);
      if (response.status === 204) return "";
      if (response.status === 422) return await response.text();
      return "Reload the page, and sign in if asked.";
    } catch {
      return "The server did not answer. Tap it again.";
    }
  }

  function showSaved(button) {
    const { person } = button.parentElement.dataset;
    const presence = button.value.split(":")[1];
    for (const each of document.querySelectorAll(`[data-person="${person}"] button`)) {
      each.setAttribute("aria-pressed", each.value.endsWith(presence));
    }
    if (trouble.dataset.person === person) trouble.hidden = true;
  }

  function showRefused(button, why) {
    const group = button.parentElement;
    trouble.textContent = `Not saved for ${group.getAttribute("aria-label")}. ${why}`;
    trouble.dataset.person = group.dataset.person;
    trouble.hidden = false;
  }

  document.addEventListener("click", (event) => {
    const button = event.target.closest(".whereabouts button");
    if (!button) return;
    event.preventDefault();
    button.setAttribute("aria-busy", "true");
    sent = sent.then(async () => {
      const why = await refusal(button);
      button.removeAttribute("aria-busy");
      if (why) showRefused(button, why);
      else showSaved(button);
    });
  });

  if (!pairBar) return;

  function showPicked() {
    const boxes = picked.map((id) => document.getElementById(id)).filter(Boolean);
    picked = boxes.map((box) => box.id);
    for (const box of document.querySelectorAll('[form="pair"]')) box.checked = boxes.includes(box);
    const names = boxes.map((box) => box.dataset.name);
    const button = pairBar.querySelector("button");
    pairBar.hidden = !boxes.length;
    button.disabled = boxes.length < 2;
    button.textContent = button.disabled ? `Now tap a rival for ${names[0]}` : `Call ${names.join(" v ")}`;
  }

  // A tick was for the score beside it, so it does not carry over to another.
  function showTicks() {
    for (const box of document.querySelectorAll('input[form="results"]')) {
      const tick = ticks.get(box.id);
      box.checked = tick ? tick.checked && tick.value === box.value : box.defaultChecked;
    }
  }

  document.addEventListener("change", ({ target }) => {
    if (target.form === pairBar) {
      picked = picked.filter((id) => id !== target.id);
      if (target.checked) picked = [...picked.slice(0, 1), target.id];
      showPicked();
    } else if (target.form?.id === "results") {
      ticks.set(target.id, { checked: target.checked, value: target.value });
    }
  });

  function restore() {
    showPicked();
    showTicks();
  }

  document.addEventListener("htmx:after:settle", restore);
  window.addEventListener("pageshow", restore);

  // Calling a game reloads the floor, and should not shut the door on a queue.
  const DOOR = `door ${location.pathname}`;
  const door = document.getElementById("door");
  if (door) door.open = sessionStorage.getItem(DOOR) === "true";
  document.addEventListener("toggle", ({ target }) => target.id === "door" && sessionStorage.setItem(DOOR, target.open), true);
})();
