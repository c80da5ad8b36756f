// Connects each <tp-part> on the page to its lesson's work.

import { write } from "../../widgets/js/elements.js";
import { hideNotice } from "../../widgets/js/notice.js";
import { script, shared } from "../../widgets/js/parts.js";
import { People, peopleOf } from "../../widgets/js/people.js";
import { Store } from "../../widgets/js/storage.js";
import { cellsInput } from "./cells.js";
import { home } from "./home.js";
import { summary, welcome } from "./panels.js";
import { practice } from "./practice.js";
import { question } from "./question.js";
import { countOf } from "./saved.js";
import { watchForTrouble } from "./trouble.js";
import { unrecorded } from "./unrecorded.js";
import { venn } from "./venn.js";
import { Work } from "./work.js";

const VIEWS = { cells: (root) => cellsInput(root), home, practice, question, summary, unrecorded, venn, welcome };

function start(channel) {
  if (shared.lost) hideNotice(); // it was about an earlier kernel
  shared.lost = null;
  const work = new Work(channel, channel.get("state").remember ? peopleOf(channel.get("account")) : forgetfulPeople(channel));
  shared.lesson = work;
  watchForTrouble(work, channel.widget_manager, () => shared.lesson === work);
  showProgressInBar(work);
  // The page turns to this person's step, which is the first if they have not begun the lesson.
  work.addEventListener("newowner", () => dispatchEvent(new CustomEvent("tp-newowner", { detail: work.wasFound })));
  return work;
}

// With remember=False, the only copy that outlasts the page is the kernel's.
function forgetfulPeople(channel) {
  const people = new People(new Store({ isLasting: false }), "");
  people.switchTo(channel.get("state").owner ?? people.id);
  return people;
}

// The bar follows the part that is being read, which is the first whose summary is still to come.
function showProgressInBar(work) {
  const link = document.getElementById("tp-progress");
  if (!link || !work.state.remember) return;
  const isStepped = document.body.matches(".tp-stepped");
  const isBehind = (summary) => (isStepped ? summary.closest(".tp-passed") : summary.getBoundingClientRect().bottom <= 100);
  function draw() {
    const summaries = [...document.querySelectorAll("tp-part[data-view=summary]")];
    const next = summaries.find((each) => !isBehind(each)) ?? summaries.at(-1);
    write(link, next && work.isMarked ? countOf(work.state.parts[next.dataset.part]) : "");
    if (!isStepped) link.onclick = () => next.scrollIntoView({ block: "center" });
  }
  addEventListener("tp-step", draw);
  addEventListener("scroll", draw, { passive: true, capture: true });
  new ResizeObserver(draw).observe(document.body);
  work.onChange(draw);
}

export default script((channel) => {
  const work = channel.get("state").heading && start(channel);
  return (part) => VIEWS[part.dataset.view](part, work, channel);
});
