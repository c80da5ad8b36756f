// How far each lesson has got. It comes from storage alone, so the home page marks nothing.

import { element, tell, write } from "../../widgets/js/elements.js";
import { peopleOf } from "../../widgets/js/people.js";
import { pointAtPages } from "../../widgets/js/links.js";
import { peopleControls } from "./other_work.js";
import { countNotDownloaded, countOf, lastWorkedOn, readWork } from "./saved.js";
import { capitalised, counted, workOf } from "./words.js";

export function home(root, _work, channel) {
  pointAtPages(root);
  for (const link of root.querySelectorAll(".tp-games a")) link.onclick = showGame;
  const cards = [...root.querySelectorAll("[data-lesson]")];
  if (!cards.length) return; // The teacher's cards are only links.
  const people = peopleOf(channel.get("account"));
  const [next, whose] = [element("a", { className: "tp-button tp-next-lesson" }), element("b")];
  const said = element("p", { className: "tp-said", role: "status" });
  const { buttons, unclaimed } = peopleControls(people, (text) => tell(said, text));
  const lines = cards.map((card) => card.appendChild(element("div", { className: "tp-so-far" })));

  function draw() {
    const works = cards.map((card) => readWork(people, people.id, card.dataset.lesson));
    const place = nextLesson(works);
    write(next, `${lastWorkedOn(works[place]) ? "Carry on with" : "Begin"} lesson ${place + 1}`);
    next.href = cards[place].querySelector("a").href;
    write(whose, people.name ? capitalised(workOf(people.name)) : people.hasWork ? "This work has no name yet" : "");
    for (const [place, work] of works.entries()) lines[place].replaceChildren(...soFar(work));
  }

  root.prepend(element("div", { className: "tp-buttons tp-people" }, next, whose, ...buttons), unclaimed, said);
  people.addEventListener("change", () => write(said, ""));
  people.store.addEventListener("change", draw);
  draw();
}

// On a phone a game's heading, its rules and its board don't all fit, and the board matters most.
function showGame(click) {
  const heading = document.getElementById(click.target.hash.slice(1));
  const follows = (part) => heading?.compareDocumentPosition(part) & Node.DOCUMENT_POSITION_FOLLOWING;
  const board = [...document.querySelectorAll(".tp-root")].find(follows);
  if (!board?.checkVisibility?.()) return; // The link itself leads to the heading.
  click.preventDefault();
  heading.scrollIntoView();
  for (const part of [".tp-timeline", ".tp-top"]) board.querySelector(part)?.scrollIntoView({ block: "nearest" });
  board.focus({ preventScroll: true });
}

// The lesson that was last worked on, until its core is done. Then the first whose core is not.
function nextLesson(works) {
  const times = works.map(lastWorkedOn);
  const latest = times.indexOf(Math.max(...times));
  const isToDo = ({ progress: [core] }) => !core || core.done < core.total;
  return isToDo(works[latest]) || !works.some(isToDo) ? latest : works.findIndex(isToDo);
}

function soFar(work) {
  if (!lastWorkedOn(work)) return ["Not started"];
  const meter = (part) => {
    const bar = element("progress", { value: Number(part.done) || 0, max: Number(part.total) || 1 });
    return element("label", {}, `${countOf(part)} done`, bar);
  };
  const missing = countNotDownloaded(work);
  const reminder = missing ? `${counted(missing, "answer")} not downloaded yet` : "";
  return [...work.progress.map(meter), element("i", {}, reminder)];
}
