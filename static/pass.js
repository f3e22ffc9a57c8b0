// The coach's pass: it sounds when the coach is wanted, and its buttons work without leaving the page.
(() => {
  const PATIENCE = 15000;
  const A_MOMENT = 600;
  const NOTES = [659, 784, 1047, 659, 784, 1047]; // Hz
  const pass = document.getElementById("pass");
  const told = document.getElementById("told");
  const form = document.getElementById("act");
  const muted = document.getElementById("muted"); // a season's pass has neither of these
  const test = document.getElementById("sound");
  const title = document.title;

  // A browser allows sound only after a tap, and takes that back when the page is left or the phone is locked.
  const Speaker = globalThis.AudioContext ?? globalThis.webkitAudioContext;
  let speaker;

  function wake() {
    if (!Speaker) return;
    speaker ??= new Speaker();
    speaker.onstatechange = showWhetherMuted;
    return speaker.resume().then(showWhetherMuted);
  }

  function showWhetherMuted() {
    if (muted) muted.hidden = !Speaker || speaker?.state === "running";
  }

  function chime() {
    if (speaker?.state !== "running") return;
    navigator.vibrate?.([300, 100, 300]);
    NOTES.forEach((pitch, n) => {
      const start = speaker.currentTime + n * 0.22;
      const tone = speaker.createOscillator();
      const volume = speaker.createGain();
      tone.type = "triangle";
      tone.frequency.value = pitch;
      volume.gain.setValueAtTime(0.9, start);
      volume.gain.exponentialRampToValueAtTime(0.01, start + 0.4);
      tone.connect(volume).connect(speaker.destination);
      tone.start(start);
      tone.stop(start + 0.4);
    });
  }

  // Another button may now be under a thumb that was on its way down, or that taps twice.
  let steadying;

  function steady() {
    pass.classList.add("has-moved");
    clearTimeout(steadying);
    steadying = setTimeout(() => pass.classList.remove("has-moved"), A_MOMENT);
  }

  const alerts = () => [...pass.querySelectorAll("[data-alert]")];
  let known = alerts().map((alert) => alert.dataset.alert);

  function announce() {
    const now = alerts();
    const news = now.find((alert) => !known.includes(alert.dataset.alert));
    known = now.map((alert) => alert.dataset.alert);
    document.title = now.length ? `${now[0].textContent}! · ${title}` : title;
    if (!news) return;
    document.getElementById("spoken").textContent = news.textContent;
    told.replaceChildren();
    scrollTo(0, 0);
    steady();
    chime();
  }

  function complain(words) {
    told.replaceChildren(Object.assign(document.createElement("p"), { className: "note bad", textContent: words }));
  }

  // The stream shows what a button changed. The answer gives only its message, and the form's next id.
  async function send(button) {
    const body = new URLSearchParams(new FormData(form));
    if (button.name) body.set(button.name, button.value);
    const waiting = new AbortController();
    setTimeout(() => waiting.abort(), PATIENCE);
    const reply = await fetch(button.formAction, { method: "POST", body, signal: waiting.signal });
    const answer = new DOMParser().parseFromString(await reply.text(), "text/html");
    if (reply.status === 403 || reply.status === 404) return location.reload();
    if (!reply.ok) return complain("The server could not save that. Try again in a moment.");
    form.replaceChildren(...answer.getElementById("act").children);
    told.replaceChildren(...answer.getElementById("told").children);
  }

  let sending = false;

  async function press(event) {
    const button = event.target.closest("button[form=act]");
    if (!button) return;
    event.preventDefault();
    if (sending) return;
    sending = true;
    button.setAttribute("aria-busy", "true");
    remember();
    await send(button).catch(() => complain("That may not have arrived. Check the Wi-Fi, and tap it again."));
    button.removeAttribute("aria-busy");
    steady();
    sending = false;
  }

  // site.js leads back here from the site's other pages.
  function remember() {
    const { team, event, home } = pass.dataset;
    localStorage[`pass ${location.pathname}`] = JSON.stringify({ team, event, home, at: Date.now() });
  }

  document.addEventListener("click", wake);
  document.addEventListener("click", press);
  document.addEventListener("htmx:after:settle", announce);
  test?.addEventListener("click", () => wake().then(chime));
  muted?.addEventListener("click", () => wake().then(chime));
  told.addEventListener("click", () => told.replaceChildren());
  // After Back, the stream is dead and the forms have been sent before.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  if (test) test.hidden = !Speaker;
  showWhetherMuted();
  announce();
  if ("remember" in pass.dataset) remember();
})();
