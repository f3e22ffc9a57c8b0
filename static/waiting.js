// On "Nothing here": loads the page again once there is something, as when its tournament is published.
// It is in ES5, like refresh.js, which can bring an old television here.
// deno-lint-ignore-file no-var
(function () {
  var PAUSE = 4000;
  var PATIENCE = 10000;

  // Its stream is asked, which is cheap to refuse. A page that exists but has no stream gives 403.
  function look() {
    if (document.hidden) return lookLater();
    var request = new XMLHttpRequest();
    request.open("GET", "/live" + location.pathname + location.search);
    request.setRequestHeader("Live-Snapshot", "1");
    request.timeout = PATIENCE;
    request.onerror = request.ontimeout = lookLater; // the network is down, and may come back
    request.onload = function () {
      if (request.status === 200 || request.status === 403) location.reload();
      else lookLater();
    };
    request.send();
  }

  // Unevenly, so that a crowd that was shut out together does not ask together.
  function lookLater() {
    setTimeout(look, PAUSE * (0.5 + Math.random()));
  }

  lookLater();
})();
