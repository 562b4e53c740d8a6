"use strict";

const LEAST_SWIPE = 50;
const screens = [...document.querySelectorAll("section")];
const [back, next, place, spoken] = ["back", "next", "place", "spoken"].map((id) =>
  document.getElementById(id),
);
let current = 0;
let swipeStart = null;

function show(index) {
  screens[current].hidden = true;
  current = Math.max(0, Math.min(index, screens.length - 1));
  const screen = screens[current];
  screen.hidden = false;
  // A button that is really disabled would lose the keyboard's focus.
  back.setAttribute("aria-disabled", current === 0);
  next.setAttribute("aria-disabled", current === screens.length - 1);
  place.textContent = screen.dataset.place;
  spoken.textContent = [...screen.querySelectorAll("h2, p")].map((p) => p.textContent).join("\n");
  // Within a run the reader may have scrolled down to watch the side panel.
  if (!screen.querySelector(".caption") || !screen.previousElementSibling?.querySelector(".caption")) {
    scrollTo(0, 0);
  }
}

back.addEventListener("click", () => show(current - 1));
next.addEventListener("click", () => show(current + 1));

addEventListener("keydown", (event) => {
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (event.altKey || event.ctrlKey || event.metaKey || pressesButton) return;
  const target = {
    ArrowRight: current + 1,
    PageDown: current + 1,
    " ": current + (event.shiftKey ? -1 : 1),
    ArrowLeft: current - 1,
    PageUp: current - 1,
    Home: 0,
    End: screens.length - 1,
  }[event.key];
  if (target === undefined) return;
  event.preventDefault();
  show(target);
});

addEventListener("touchstart", (event) => {
  // Two fingers zoom, and one finger then moves about the enlarged page.
  const zoomed = window.visualViewport?.scale > 1.05;
  swipeStart = event.touches.length === 1 && !zoomed ? event.touches[0] : null;
});

addEventListener("touchend", (event) => {
  if (!swipeStart) return;
  const across = event.changedTouches[0].clientX - swipeStart.clientX;
  const down = event.changedTouches[0].clientY - swipeStart.clientY;
  swipeStart = null;
  if (Math.abs(across) > Math.max(LEAST_SWIPE, 2 * Math.abs(down))) show(current - Math.sign(across));
});

show(0);
