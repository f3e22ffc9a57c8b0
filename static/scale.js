// Enter moves on at once, so that nobody at the scale waits for the server. Each row then says how it went.
(() => {
  const weights = () => [...document.querySelectorAll("#rows [name=weight], #newcomer [name=number]")];

  document.addEventListener("htmx:before:request", ({ target: form }) => {
    form.querySelector("output").textContent = "Saving…";
    if (form.id !== "newcomer") weights()[weights().indexOf(form.elements.weight) + 1].select();
  });

  // In the row for a new player, Enter goes from his number to his weight.
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches("#newcomer [name=number]")) return;
    event.preventDefault();
    event.target.form.elements.weight.focus();
  });

  const unsaved = ({ target: form }) => {
    form.querySelector("output").textContent = "Not saved: press Enter here again";
    form.classList.add("unsaved");
  };
  document.addEventListener("htmx:error", unsaved);
  document.addEventListener("htmx:after:request", (event) => {
    const { status, raw } = event.detail.ctx.response;
    if (status === 200 && !raw.redirected) return event.target.classList.remove("unsaved");
    event.preventDefault();
    unsaved(event);
  });
  document.addEventListener("input", ({ target }) => {
    const said = target.closest(".weights form")?.querySelector("output");
    if (said) said.textContent = "Enter saves it";
  });
})();
