// Enter moves on at once, so that nobody at the scale waits for the server. Each row then says how it went.
(() => {
  const newcomer = document.getElementById("newcomer");
  const stops = () => [...document.querySelectorAll("#rows [name=weight]"), newcomer.elements.number];

  document.addEventListener("htmx:config:request", ({ target: form }) => {
    if (form === newcomer) {
      form.reset();
      return form.elements.number.focus();
    }
    form.querySelector("output").textContent = "Saving…";
    stops()[stops().indexOf(form.elements.weight) + 1].select();
  });

  newcomer.elements.number.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    newcomer.elements.weight.focus();
  });

  function unsaved({ target: form, detail: { ctx } }) {
    const said = Object.assign(document.createElement("p"), { className: "error" });
    said.textContent = `Not saved: no answer for #${ctx.request.body.get("number")}. Enter it again.`;
    if (form === newcomer) document.getElementById("refused").append(said);
    else form.querySelector("output").replaceChildren(said);
  }
  document.addEventListener("htmx:error", unsaved);
  document.addEventListener("htmx:after:request", (event) => {
    const { status, raw } = event.detail.ctx.response;
    if (status === 200 && !raw.redirected) return;
    event.preventDefault();
    unsaved(event);
  });

  document.addEventListener("input", ({ target }) => {
    const said = target.closest("#rows form")?.querySelector("output");
    if (said) said.textContent = "Enter saves it";
  });
})();
