// Reloads a live page where live.js cannot keep it up to date, as on an old television. So it is in ES5.
// deno-lint-ignore-file no-var
(function () {
  var PAUSE = 15000;
  var TIME_TO_TYPE = 120000;
  var typedAt = 0;

  function outOfTouch() {
    document.getElementById("out-of-touch").removeAttribute("hidden");
  }

  // It asks first, because the browser's own error page would never reload.
  function reloadIfServerAnswers() {
    var request = new XMLHttpRequest();
    request.open("GET", "/healthz?" + Date.now());
    request.timeout = PAUSE;
    request.onerror = request.ontimeout = outOfTouch;
    request.onload = function () {
      if (request.status === 200) location.reload();
      else outOfTouch();
    };
    request.send();
  }

  document.addEventListener("input", function () {
    typedAt = Date.now();
  });
  setInterval(function () {
    var isFollowed = document.getElementById("stream").hasAttribute("data-followed");
    if (!isFollowed && Date.now() - typedAt > TIME_TO_TYPE) reloadIfServerAnswers();
  }, PAUSE);
})();
