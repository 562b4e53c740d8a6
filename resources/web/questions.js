// A screen that waits for an answer. Every answer was graded when the page was made.

const ENDED = -1;

class Asking {
  constructor(section, address) {
    this.section = section;
    this.address = address;
    this.again = Object.assign(document.createElement("button"), { className: "again-button" });
    this.again.textContent = say("again");
    section.querySelector(".feedback")?.after(this.again);
  }

  get state() {
    return (kept.questions[this.address] ??= { part: 0, tried: {} });
  }

  get isOpen() {
    return !this.state.closed;
  }

  get holdsNext() {
    return this.isOpen;
  }

  turnTo(part) {
    Object.assign(this.state, { part, tried: {}, closed: false, feedback: null, following: null });
  }

  focus() {
    this.section.querySelector("input, [data-answer], [data-says]")?.focus();
  }

  draw() {
    this.again.hidden = !this.offersAgain;
    const { feedback, tried } = this.state;
    const card = this.section.querySelector(".feedback");
    if (card) {
      card.hidden = !feedback;
      card.dataset.tone = feedback?.tone ?? "";
      card.textContent = feedback?.text ?? "";
    }
    this.buttons.forEach((button) => {
      button.dataset.tried = tried[this.keyOf(button)] ?? "";
      button.setAttribute("aria-disabled", !this.isOpen);
    });
  }
}

class Vote extends Asking {
  get buttons() {
    return this.section.querySelectorAll("[data-says]");
  }

  get offersAgain() {
    return !this.isOpen && this.buttons.length > 0;
  }

  keyOf(button) {
    return button.textContent;
  }

  choose(button) {
    const { says, tone } = button.dataset;
    this.state.tried[this.keyOf(button)] = tone;
    Object.assign(this.state, { closed: true, feedback: { tone, text: says } });
  }

  // Whether the screen has more to show before the next one comes.
  goOn() {
    return false;
  }
}

class Drill extends Asking {
  constructor(section, address) {
    super(section, address);
    this.parts = JSON.parse(section.querySelector("script").textContent);
    this.drawnPart = 0;
  }

  get part() {
    return this.parts[this.state.part];
  }

  get buttons() {
    return this.section.querySelectorAll("[data-answer]");
  }

  get isRight() {
    return Boolean(this.state.isSolved && !this.state.isSpoilt);
  }

  get offersAgain() {
    const { closed, following, isSolved } = this.state;
    return Boolean(closed && !following && !isSolved);
  }

  keyOf(button) {
    return button.dataset.answer;
  }

  choose(button) {
    this.answer(this.keyOf(button));
  }

  type(text) {
    const digits = text.normalize("NFKC").trim().replace(/[, ](?=\d{3}\b)/g, "");
    if (/^\d{1,15}$/.test(digits)) this.answer(Number(digits));
    else this.state.feedback = { tone: "PLAIN", text: say("notANumber") };
  }

  tell() {
    this.state.isSpoilt = true;
    const { solution, answers, told } = this.part;
    this.answer(solution, answers[solution][0] === "RIGHT" ? "PLAIN" : undefined, told);
  }

  answer(answer, titled, told) {
    const [tone, reason, next] = this.part.answers[answer] ?? this.hintFor(answer);
    const text = [told, reason].filter(Boolean).join(" ");
    const state = this.state;
    state.tried[answer] = tone;
    state.isSpoilt ||= tone === "WRONG";
    state.feedback = text && { tone: titled ?? tone, text: this.titled(titled ?? tone, text) };
    if (next === null) return;
    if (!text) return this.turnTo(next);
    const isLast = next === ENDED || !this.parts[next].answers;
    state.closed = true;
    state.isSolved = isLast && tone === "RIGHT";
    // A reason stays under the part that it answers, and Next brings the part after.
    state.following = isLast ? null : next;
    if (isLast && next !== ENDED) state.part = next;
  }

  hintFor(answer) {
    const [, hint] = this.part.hints.findLast(([from]) => from <= answer);
    const written = answer.toLocaleString("en", { useGrouping: answer >= 10000 });
    return ["WRONG", filled(hint, { answer: written.replaceAll(",", settings.groupMark) }), null];
  }

  titled(tone, text) {
    return `${say(tone)}\n${text}`;
  }

  goOn() {
    const { following } = this.state;
    if (following) this.turnTo(following);
    return Boolean(following);
  }

  draw() {
    if (this.drawnPart !== this.state.part) {
      const part = this.section.querySelector(".part");
      const hadFocus = part.contains(document.activeElement);
      this.drawnPart = this.state.part;
      part.innerHTML = this.part.html;
      if (hadFocus) this.focus();
    }
    super.draw();
    const form = this.section.querySelector("form");
    if (form) form.hidden = !this.isOpen;
  }
}

// It is played for its own sake, so it has no score, and Next can leave it at any time.
class Game extends Drill {
  constructor(section, address) {
    super(section, address);
    this.again.textContent = say("playAgain");
  }

  get holdsNext() {
    return false;
  }

  get offersAgain() {
    return !this.isOpen;
  }

  titled(_tone, text) {
    return text;
  }
}
