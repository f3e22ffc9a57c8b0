// Pulling a page down reloads it, and over plain HTTP a console that is offline cannot come back.
// Safari ignores overscroll-behavior before iOS 16, and since then on a page that fits the screen.

function isScrolled(element) {
  return Boolean(element) && (element.scrollTop > 0 || isScrolled(element.parentElement));
}

export function stopPullingDown(isAtRisk) {
  let lastY = 0;

  function onStart({ touches }) {
    lastY = touches[0].clientY;
  }

  function onMove(event) {
    const { touches, target } = event;
    const isPull = touches.length === 1 && touches[0].clientY > lastY && !isScrolled(target);
    lastY = touches[0].clientY;
    if (isPull && event.cancelable && isAtRisk()) event.preventDefault();
  }

  document.addEventListener("touchstart", onStart, { passive: true });
  document.addEventListener("touchmove", onMove, { passive: false });
}
