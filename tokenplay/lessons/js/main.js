// Connects each <tp-part> on the page to its lesson's work.

import { write } from "../../widgets/js/elements.js";
import { hideNotice } from "../../widgets/js/notice.js";
import { home } from "./home.js";
import { summary, welcome } from "./panels.js";
import { question } from "./question.js";
import { countOf } from "./saved.js";
import { storageTrouble, watchForTrouble } from "./trouble.js";
import { Work } from "./work.js";

const VIEWS = { home, question, summary, welcome };

// Each lesson loads this module afresh, but a page can define an element only once.
window[Symbol.for("tokenplay")] ??= { works: new Map(), newest: null };
const shared = window[Symbol.for("tokenplay")];

class Part extends HTMLElement {
  connectedCallback() {
    const { channel, view } = this.dataset;
    if (this.isAlive || !shared.works.has(channel)) return;
    this.isAlive = true;
    VIEWS[view](this, shared.works.get(channel));
  }
}

function start(channel, manager) {
  hideNotice(); // it was about an earlier kernel
  const work = new Work(channel, storageTrouble);
  shared.newest = work;
  watchForTrouble(work, manager, () => shared.newest === work);
  showProgressInBar(work);
  return work;
}

// The bar follows the part that is being read, which is the first whose summary is still to come.
function showProgressInBar(work) {
  const link = document.getElementById("tp-progress");
  if (!link || !work.state.remember) return;
  function draw() {
    const summaries = [...document.querySelectorAll("tp-part[data-view=summary]")];
    const next = summaries.find((each) => each.getBoundingClientRect().bottom > 100) ?? summaries.at(-1);
    write(link, next && work.isMarked ? countOf(work.state.parts[next.dataset.part]) : "");
    link.onclick = () => next.scrollIntoView({ block: "center" });
  }
  addEventListener("scroll", draw, { passive: true, capture: true });
  new ResizeObserver(draw).observe(document.body);
  work.onChange(draw);
}

async function connect(id, manager) {
  const channel = await manager.get_model(id);
  shared.works.set(id, channel.get("state").heading ? start(channel, manager) : null);
  if (!customElements.get("tp-part")) customElements.define("tp-part", Part);
  for (const part of document.querySelectorAll("tp-part")) part.connectedCallback();
}

export default {
  initialize({ model }) {
    connect(model.get("channel"), model.widget_manager); // not awaited, or anywidget would hide its errors
  },
};
