// Added to an exported page. It works the controls, and leaves what it saw as JSON.
const onShow = () => screens.filter((screen) => screen.offsetHeight);
const click = (id) => document.getElementById(id).click();
const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));

function swipe(across, down) {
  const at = (clientX, clientY) => [{ clientX, clientY }];
  dispatchEvent(Object.assign(new Event("touchstart"), { touches: at(200, 200) }));
  dispatchEvent(Object.assign(new Event("touchend"), { changedTouches: at(200 + across, 200 + down) }));
}

const seen = { texts: [], sides: [], overflows: false };
for (const _ of screens) {
  const [stage, side] = [...onShow()[0].querySelectorAll("svg")].map((svg) => svg.getBoundingClientRect());
  if (side) seen.sides.push(side.top >= stage.bottom ? "below" : "beside");
  seen.texts.push(onShow().map((screen) => screen.innerText).join());
  seen.overflows ||= document.documentElement.scrollWidth > innerWidth;
  click("next");
}
seen.moves = [
  () => press("Home"),
  () => click("back"),
  () => click("next"),
  () => press("ArrowRight"),
  () => swipe(-120, 10),
  () => swipe(-60, 150),
  () => swipe(120, 10),
  () => press("ArrowLeft"),
  () => click("back"),
  () => press("End"),
  () => click("next"),
].map((move) => (move(), onShow().map((screen) => screens.indexOf(screen))));
document.body.textContent = JSON.stringify(seen);
