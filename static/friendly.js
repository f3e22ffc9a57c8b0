// So that a game that is played in the evening is not dated tomorrow.
document.querySelector(".one-game [name=time_zone]").value = Intl.DateTimeFormat().resolvedOptions().timeZone;
