// Enter moves down the column, as in a spreadsheet, and does not send a half-typed roster.
document.querySelector(".roster").addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const column = [...event.currentTarget.querySelectorAll(`[name=${event.target.name}]`)];
  column[column.indexOf(event.target) + 1]?.select();
});
