// Asks for practice questions. practice.py says which, and practice_panel.py writes the panel.

import { countDoubleClicksOnce } from "../../widgets/js/double_clicks.js";
import { write } from "../../widgets/js/elements.js";

const SET = "practice set"; // the key under which the class's set number is kept
const REQUEST = "fresh practice"; // the kind of entry, as in practice.py

// Each request uses up a question, and the new one may slide its own buttons under the pointer.
countDoubleClicksOnce(window, "tp-part [data-do=practice]");

export function askForPractice(work, place, skill) {
  const panel = document.querySelector(`tp-part[data-channel="${work.channel.model_id}"][data-view=practice]`);
  const own = document.querySelector(`tp-part[data-view=practice][data-place="${CSS.escape(place)}"]`);
  const set = own?.dataset.seed || work.typed(SET)?.text.trim() || panel?.dataset.seed;
  work.awaitedPlace = place;
  const text = set ? `${skill}: ${set}` : skill;
  // On a slow kernel a student presses again, while the first question is still on its way.
  const latest = work.latest(place, REQUEST);
  if (latest?.text === text && work.unsent.includes(latest)) return true;
  return work.add(REQUEST, place, text);
}

export function practice(root, work) {
  const box = root.querySelector("input");
  box.oninput = () => work.type(SET, box.value);
  box.disabled = Boolean(root.dataset.seed);
  for (const each of root.querySelectorAll("[data-do]")) {
    each.onclick = () => askForPractice(work, root.dataset.place, each.value);
  }
  work.onChange(() => {
    root.classList.toggle("tp-anothers", work.isKernelAnothers);
    const set = root.dataset.seed || (work.typed(SET)?.text ?? "");
    if (box.value !== set) box.value = set;
    for (const each of root.querySelectorAll("[data-skill]")) {
      write(each, work.isMarked ? work.state.scores[each.dataset.skill] : "");
    }
  });
}
