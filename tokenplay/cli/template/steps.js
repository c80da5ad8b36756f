// Shows a page one step at a time. frame.py lists the steps, and the address says which is shown.

import { element, write } from "../../widgets/js/elements.js";
import { currentPerson, recalled, remember } from "./remembering.js";

const byId = (id) => document.getElementById(id);
// On a shared computer, each person comes back to their own step.
const noteOfTheStep = () => `step ${currentPerson()}`;
const stepsLeftIn = ({ left }) => new Set(Array.isArray(left) ? left : []);

export class Steps extends EventTarget {
  constructor() {
    super();
    this.links = [...document.querySelectorAll("#tp-contents li a")];
    this.isLesson = Boolean(byId("tp-own-work"));
    this.isProjected = byId("tp-contents").dataset.forAProjector === "1";
    this.areSeveral = this.links.length > 1;
    const kept = (this.isLesson && recalled("localStorage", noteOfTheStep())) || {};
    this.left = stepsLeftIn(kept); // the steps that have been moved on from
    this.shown = this.inRange(this.inTheAddress() ?? kept.shown);
    document.body.classList.toggle("tp-stepped", this.areSeveral);
    document.body.classList.toggle("tp-screens", this.isProjected);
    if (this.areSeveral) this.listen();
    this.draw();
  }

  listen() {
    history.scrollRestoration = "manual";
    history.replaceState(history.state, "", `#step-${this.shown + 1}`);
    addEventListener("hashchange", () => this.show(this.inTheAddress() ?? this.shown));
    // A script asks for this before it scrolls to something that may be in another step.
    addEventListener("tp-wanted", ({ target }) => this.goTo(this.stepOf(target.closest("[cell-index]"))));
    addEventListener("tp-newowner", ({ detail: hasBegun }) => {
      const kept = hasBegun ? (recalled("localStorage", noteOfTheStep()) ?? { shown: this.shown }) : {};
      this.goTo(this.inRange(kept.shown));
      this.left = stepsLeftIn(kept);
      this.draw();
    });
    byId("tp-previous").onclick = () => this.goTo(this.shown - 1);
    byId("tp-next").onclick = () => this.goTo(this.shown + 1);
  }

  inRange(place) {
    return Math.max(0, Math.min(this.links.length - 1, Math.floor(place) || 0));
  }

  inTheAddress() {
    const number = location.hash.match(/^#(?:step|screen)-(\d+)$/)?.[1];
    if (number) return number - 1;
    const isWanted = (anchor) => [`#${anchor}`, `#${encodeURI(anchor)}`].includes(location.hash);
    const place = this.links.findIndex(({ dataset }) => JSON.parse(dataset.anchors).some(isWanted));
    return place < 0 ? null : place;
  }

  // It is -1 for a cell that comes before the first screen.
  stepOf(cell) {
    return this.links.findLastIndex(({ dataset }) => Number(dataset.first) <= cell.getAttribute("cell-index"));
  }

  cellsOf(place, within = "#rendered_cells") {
    return [...document.querySelectorAll(`${within} [cell-index]`)].filter((cell) => this.stepOf(cell) === place);
  }

  titleOf(place) {
    return this.links[place].firstChild.textContent;
  }

  goTo(place) {
    if (place === this.shown || place !== this.inRange(place)) return;
    history.pushState(history.state, "", `#step-${place + 1}`);
    this.show(place);
  }

  show(place) {
    if (this.inRange(place) === this.shown) return;
    this.left.add(this.shown);
    this.shown = this.inRange(place);
    this.draw();
    scrollTo(0, 0);
    this.heading()?.focus({ preventScroll: true });
    write(byId("tp-where"), `Step ${this.shown + 1} of ${this.links.length}: ${this.titleOf(this.shown)}`);
  }

  heading() {
    const headings = document.querySelectorAll(".tp-on-screen .jp-MarkdownCell :is(h1, h2, h3, h4)");
    return headings[0];
  }

  // It is called again when the real cells have arrived.
  draw() {
    for (const cell of document.querySelectorAll(".tp-column-of-cells [cell-index]")) {
      const place = this.stepOf(cell);
      cell.classList.toggle("tp-on-screen", place === this.shown);
      cell.classList.toggle("tp-passed", place < this.shown);
    }
    if (this.areSeveral) this.drawTheWayOn();
    if (this.isLesson) remember("localStorage", noteOfTheStep(), { shown: this.shown, left: [...this.left] });
    this.dispatchEvent(new Event("change"));
  }

  drawTheWayOn() {
    const [before, after, heading] = [this.shown - 1, this.shown + 1, this.heading()];
    // The page's title stands above a step that has no top heading of its own.
    byId("tp-kicker").hidden = heading?.tagName === "H1";
    if (heading) Object.assign(heading, { tabIndex: -1, ariaLevel: heading.tagName === "H1" ? 1 : 2 });
    const link = (place, words, look) =>
      place in this.links && element("a", { href: `#step-${place + 1}`, className: `tp-button tp-${look}` }, words());
    const ways = [link(before, () => "Previous", "quiet"), link(after, () => `Next: ${this.titleOf(after)}`, "go")];
    byId("tp-onward")?.remove();
    if (!byId("tp-opening")) byId("rendered_cells").append(element("nav", { id: "tp-onward", ariaLabel: "Steps" }, ...ways));
    byId("tp-previous").ariaDisabled = !(before in this.links);
    byId("tp-next").ariaDisabled = !(after in this.links);
  }
}
