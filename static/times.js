// Pages are shared between readers and can outlive midnight, so the server writes every time with its day,
// in twelve hours. This puts it in the reader's own habit, and drops the day while that is today.
(() => {
  const twelveHours = new Intl.DateTimeFormat(undefined, { hour: "numeric" }).resolvedOptions().hour12;
  let printing = false;

  function onTheClock(hour, minute) {
    if (!twelveHours) return `${hour}:${minute}`;
    return `${hour % 12 || 12}:${minute} ${hour < 12 ? "AM" : "PM"}`;
  }

  function inWords(element) {
    const stamp = element.getAttribute("datetime"); // as the venue's clocks have it: 2027-01-23T13:00-05:00
    const hour = Number(stamp.slice(11, 13));
    const time = onTheClock(hour, stamp.slice(14, 16));
    const moment = new Date(stamp);
    const atTheVenue = moment.getTime() === new Date(stamp.slice(0, 16)).getTime();
    const today = moment.toDateString() === new Date().toDateString();
    if (atTheVenue && today && !printing) return time;
    return `${element.dataset.day}, ${time}`;
  }

  function reword() {
    for (const element of document.querySelectorAll("[datetime][data-day]")) {
      const words = inWords(element);
      if (element.textContent !== words) element.textContent = words;
    }
  }

  function rewordForPaper(event) {
    printing = event.type === "beforeprint";
    reword();
  }

  // A stream's message puts the server's words back.
  new MutationObserver(reword).observe(document.body, { subtree: true, childList: true, characterData: true });
  addEventListener("beforeprint", rewordForPaper);
  addEventListener("afterprint", rewordForPaper);
  document.addEventListener("visibilitychange", reword);
  setInterval(reword, 30000);
  reword();
})();
