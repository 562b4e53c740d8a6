// What this device remembers of the page, and the words that the script shows.

const settings = JSON.parse(document.querySelector("#settings script").textContent);
const storageKey = `puzzles ${settings.id}`;
const kept = { place: "", seen: {}, questions: {}, ...readKept() };

function readKept() {
  try {
    return JSON.parse(localStorage.getItem(storageKey));
  } catch {
    return {};
  }
}

// Another tab may have added to it, and this one must not write over that.
function catchUp() {
  Object.assign(kept, readKept());
}

function keep() {
  try {
    localStorage.setItem(storageKey, JSON.stringify(kept));
  } catch {
    // Some browsers store nothing for a local file. The page works without it.
  }
}

function filled(template, fields) {
  return template.replace(/\{(\w+)\}/g, (_, name) => fields[name]);
}

function say(key, fields = {}) {
  return filled(settings.words[key], fields);
}
