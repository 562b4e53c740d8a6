// Which screen is on show. The address holds that, as #case-screen or #cases.

const LEAST_SWIPE = 50;
const byId = (id) => document.getElementById(id);
const links = [...document.querySelectorAll("#contents a")];
const counts = {};
const isStep = (section, number) =>
  section?.dataset.purpose === "step" && section.dataset.case === number;
const screens = [...document.querySelectorAll("section")].map((section, index) => {
  const { case: number, purpose } = section.dataset;
  const address = `${number}-${(counts[number] = (counts[number] ?? 0) + 1)}`;
  section.classList.toggle("first", !isStep(section.previousElementSibling, number));
  const Kind = { question: Vote, practice: Drill, game: Game }[purpose];
  return { index, section, number, purpose, address, asking: Kind && new Kind(section, address) };
});
const inCase = (number) => screens.filter((screen) => screen.number === number);
const drillsIn = (number) => inCase(number).filter((screen) => screen.purpose === "practice");
let current = null;
let swipeStart = null;

function goTo(screen) {
  if (!screen) return;
  location.hash = screen.address;
  follow();
}

function follow() {
  const address = location.hash.slice(1) || (kept.place && links.length > 1 ? "cases" : "1");
  // A reload then comes back here, and not to the list that greets a second visit.
  if (!location.hash) history.replaceState(null, "", `#${address}`);
  const wanted = screens.find((each) => each.address === address) ?? inCase(address)[0] ?? null;
  if (wanted && wanted === current) return;
  // Within a run the reader may have scrolled down to watch the code.
  if (![current, wanted].every((each) => isStep(each?.section, wanted?.number))) scrollTo(0, 0);
  if (current) current.section.hidden = true;
  current = wanted;
  if (current) {
    current.section.hidden = false;
    kept.place = current.address;
    if (current === inCase(current.number).at(-1)) kept.seen[current.number] = true;
  }
  draw();
  const words = current?.section.querySelectorAll("h2, p") ?? [];
  byId("spoken").textContent = [...words].map((each) => each.textContent).join("\n");
}

function draw() {
  const isHeld = Boolean(current?.asking?.holdsNext);
  // Next keeps its place, so that the second of two quick taps lands on nothing else.
  const shown = current ? ["back", "next", ...(isHeld ? ["skip", "tell"] : [])] : ["print", "resume"];
  const hadFocus = document.activeElement;
  document.querySelectorAll("nav button").forEach((each) => (each.hidden = !shown.includes(each.id)));
  byId("ways-past").hidden = !isHeld;
  byId("contents").hidden = Boolean(current);
  // A button that is really disabled would lose the keyboard's focus.
  byId("back").setAttribute("aria-disabled", current?.index === 0);
  byId("next").setAttribute("aria-disabled", isHeld);
  links.forEach((link, index) => {
    link.classList.toggle("seen", Boolean(kept.seen[index + 1]));
    link.setAttribute("aria-current", kept.place.startsWith(`${index + 1}-`));
  });
  current?.asking?.draw();
  if (current?.purpose === "score") drawScore();
  byId("place").textContent = placeWords();
  if (hadFocus?.hidden || hadFocus?.form?.hidden) hadFocus.blur();
  keep();
}

function scoreIn(number) {
  return drillsIn(number).filter((screen) => screen.asking.isRight).length;
}

function drawScore() {
  const drills = drillsIn(current.number);
  const score = say("score", { score: scoreIn(current.number), count: drills.length });
  current.section.querySelector(".score").textContent = score;
  const named = new Set();
  current.section.querySelectorAll(".advice li").forEach((item, place) => {
    item.hidden = drills[place].asking.isRight || named.has(item.textContent);
    if (!item.hidden) named.add(item.textContent);
  });
}

function placeWords() {
  const count = links.length;
  if (!current) return say("seen", { seen: Object.keys(kept.seen).length, count });
  if (current.purpose === "practice") return say("right", { score: scoreIn(current.number) });
  return count > 1 ? say("place", { number: current.number, count }) : "";
}

function tellOfFeedback() {
  draw();
  const card = current.section.querySelector(".feedback");
  byId("spoken").textContent = card.textContent || current.section.querySelector("h2").textContent;
  card.scrollIntoView({ block: "nearest" });
}

function next() {
  if (current?.asking?.holdsNext) {
    byId("spoken").textContent = say("stillOpen");
    byId("tell").animate({ outline: ["3px solid var(--accent)", "3px solid transparent"] }, 900);
  } else if (current?.asking?.goOn()) {
    draw();
    current.section.querySelector("input")?.focus();
  } else if (current && current === screens.at(-1)) {
    location.hash = "cases";
  } else if (current) {
    goTo(screens[current.index + 1]);
  }
}

// It never lands on the answer to a question that has not been put.
function back() {
  const before = current && screens[current.index - 1];
  if (!before) return;
  const earlier = inCase(before.number).filter((each) => each.index <= before.index);
  const unasked = earlier.find((each) => each.purpose === "question" && each.asking.isOpen);
  const isUnread = before.number !== current.number && !kept.seen[before.number];
  goTo(unasked ?? (isUnread ? earlier[0] : before));
}

function skip() {
  const last = current.purpose === "practice" ? current : inCase(current.number).at(-1);
  if (last === screens.at(-1)) location.hash = "cases";
  else goTo(screens[last.index + 1]);
}

function tell() {
  if (current.purpose === "practice") {
    current.asking.tell();
    tellOfFeedback();
  } else {
    current.asking.state.closed = true;
    goTo(inCase(current.number).at(-1));
  }
}

function press(button) {
  const { asking } = current;
  if (button.matches(".watch")) {
    asking.state.closed = true;
    next();
  } else if (button.matches(".again-button")) {
    asking.turnTo(0);
    draw();
    asking.focus();
  } else if (button.matches(".afresh")) {
    const drills = drillsIn(current.number);
    drills.forEach((screen) => delete kept.questions[screen.address]);
    goTo(drills[0]);
  } else if (button.matches("[data-answer], [data-says]") && asking.isOpen) {
    asking.choose(button);
    tellOfFeedback();
  }
}

const commands = {
  back,
  next,
  skip,
  tell,
  print: () => print(),
  resume: () => goTo(screens.find((each) => each.address === kept.place) ?? screens[0]),
  "to-cases": () => (location.hash = "cases"),
};

addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.id) commands[button.id]();
  else if (button) press(button);
});

addEventListener("submit", (event) => {
  event.preventDefault();
  const field = event.target.querySelector("input");
  current.asking.type(field.value);
  tellOfFeedback();
  if (current.asking.isOpen) field.select();
  else byId("next").focus();
});

addEventListener("keydown", (event) => {
  const isPress = ["Enter", " "].includes(event.key) && event.target.closest("button, a, input");
  const move = { ArrowRight: next, PageDown: next, ArrowLeft: back, PageUp: back }[event.key];
  const command = event.key === " " && !isPress ? (event.shiftKey ? back : next) : move;
  // A held key must not run on through the answers.
  if (event.repeat && (isPress || command)) event.preventDefault();
  const isTyping = event.target.matches("input") && event.key.startsWith("Arrow");
  if (!command || !current || event.repeat || isTyping) return;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  command();
});

addEventListener("touchstart", (event) => {
  // Two fingers zoom, and one finger then moves about the enlarged page, or about wide code.
  const zoomed = window.visualViewport?.scale > 1.05;
  const under = event.target.closest("figure, pre, .of-line");
  const scrolls = under && under.scrollWidth > under.clientWidth + 1;
  swipeStart = event.touches.length === 1 && !zoomed && !scrolls ? event.touches[0] : null;
});

addEventListener("touchend", (event) => {
  if (!swipeStart) return;
  const across = event.changedTouches[0].clientX - swipeStart.clientX;
  const down = event.changedTouches[0].clientY - swipeStart.clientY;
  swipeStart = null;
  if (Math.abs(across) > Math.max(LEAST_SWIPE, 2 * Math.abs(down))) (across < 0 ? next : back)();
});

for (const change of ["storage", "visibilitychange"]) {
  addEventListener(change, () => {
    catchUp();
    draw();
  });
}

addEventListener("hashchange", follow);
follow();
