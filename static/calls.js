// The hall display announces each game that is called to a board, over whatever slide is up.
(() => {
  const SECONDS = 20;
  const SECONDS_IN_A_RUSH = 10; // while more are waiting
  const AT_ONCE = 6;
  const RECENT = 60_000; // ms: a page that has just opened announces only calls as new as this
  const waiting = new Set();
  const showing = new Map(); // each call's timer

  function calls() {
    return [...document.querySelectorAll("#calls li")];
  }

  function isRecent(call) {
    return Math.abs(Date.now() - Date.parse(call.dataset.since)) < RECENT;
  }

  function announce(id, seconds) {
    waiting.delete(id);
    const timer = setTimeout(() => {
      drop(id);
      update();
    }, seconds * 1000);
    showing.set(id, timer);
  }

  function drop(id) {
    clearTimeout(showing.get(id));
    showing.delete(id);
    waiting.delete(id);
  }

  function notice() {
    const onBoards = new Set(calls().map(({ id }) => id));
    for (const id of onBoards) if (!known.has(id)) waiting.add(id);
    for (const id of known) if (!onBoards.has(id)) drop(id);
    known = onBoards;
  }

  // A message takes the marks off, so they are put back after each.
  function update() {
    const sheet = document.getElementById("calls");
    if (!sheet) return; // the tournament is private for now, and what was known stays known
    notice();
    const room = AT_ONCE - showing.size;
    const seconds = waiting.size > room ? SECONDS_IN_A_RUSH : SECONDS;
    for (const id of [...waiting].slice(0, room)) announce(id, seconds);
    for (const call of calls()) call.classList.toggle("announced", showing.has(call.id));
    for (let count = 1; count <= AT_ONCE; count++) sheet.classList.toggle(`of-${count}`, count === showing.size);
    sheet.classList.toggle("announcing", showing.size > 0);
  }

  let known = new Set(calls().filter((call) => !isRecent(call)).map(({ id }) => id));
  const watched = { subtree: true, childList: true, attributeFilter: ["class", "id"] };
  new MutationObserver(update).observe(document.querySelector("main"), watched);
  update();
})();
