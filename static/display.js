// For screens that nobody touches.
(() => {
  const SECONDS = 8;
  const fitted = new WeakMap();
  let showing;
  let turns = 0; // that it has been up for

  function show(step) {
    const slides = [...document.querySelectorAll(".slide")];
    const at = slides.findIndex(({ id }) => id === showing);
    showing = slides[at < 0 ? 0 : (at + step) % slides.length]?.id;
    for (const slide of slides) slide.classList.toggle("showing", slide.id === showing);
  }

  function overflows(box) {
    const atItsTallest = box.offsetHeight + 1 >= parseFloat(getComputedStyle(box).maxHeight);
    return box.scrollWidth > box.clientWidth || (atItsTallest && box.scrollHeight > box.clientHeight);
  }

  function shrink(box, wrapping, smallest) {
    box.style.overflowWrap = wrapping;
    box.style.fontSize = "";
    const proper = parseFloat(getComputedStyle(box).fontSize);
    let size = proper;
    while (overflows(box) && size > proper * smallest) {
      size *= 0.92;
      box.style.fontSize = `${size}px`;
    }
  }

  // Fitting lays the page out many times, and a play changes one tile of 24.
  function circumstances(box) {
    const { maxHeight, fontSize } = getComputedStyle(box);
    return [box.textContent, box.clientWidth, maxHeight, fontSize, box.style.overflowWrap].join();
  }

  // Nobody can scroll a screen, so a long name is made smaller until all of it shows.
  function fit(box) {
    if (fitted.get(box) === circumstances(box)) return;
    shrink(box, "normal", 0.5);
    if (overflows(box)) shrink(box, "anywhere", 0.3);
    fitted.set(box, circumstances(box));
  }

  // A message may take the slide away, or take its mark and the sizes off, so they are put back after each.
  function arrange(step) {
    show(step);
    for (const box of document.querySelectorAll(".fitted, .side > span, .team > span, .name")) {
      if (box.clientWidth) fit(box);
    }
    changes.takeRecords();
  }

  // A slide with much on it asks for several turns.
  function turn() {
    turns += 1;
    if (turns < (document.getElementById(showing)?.dataset.turns ?? 1)) return;
    turns = 0;
    arrange(1);
  }

  const changes = new MutationObserver(() => arrange(0));
  changes.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ["class", "style"] });
  document.body.classList.add("turning");
  addEventListener("resize", () => arrange(0));
  setInterval(turn, SECONDS * 1000);
  arrange(0);

  // The stream keeps trying, and brings everything back.
  document.getElementById("stream").addEventListener("shut-out", (event) => {
    event.preventDefault();
    document.getElementById("live").replaceChildren();
    document.body.classList.add("shut-out");
  });
  document.addEventListener("htmx:after:settle", () => document.body.classList.remove("shut-out"));
})();
