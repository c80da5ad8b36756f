// Clicks on a board's pictures, and its upload button.
// A canvas's own events would stop the page from scrolling and would miss taps, so the style sheet
// turns them off, and clicks are taken from the box around it.

import { countDoubleClicksOnce } from "./double_clicks.js";
import { acknowledge } from "./motion.js";
import { chooseSavedGame } from "./opening.js";

const CLICKABLE = ["board", "table", "chart"];
const CONTROLS = ".tp-surface, button, label";
// After one click, the same place may mean another move, or the next player's.
const ONCE_ONLY = ".tp-surface, .tp-actions button:not(.tp-face), [data-upload]";

export function takeClicks(root, send) {
  function clicked(click) {
    const target = click.target.closest(CONTROLS);
    if (target?.closest(".tp-root") !== root) return; // a lab has a board inside it
    if (target.dataset.upload) chooseSavedGame(root, Number(target.dataset.upload));
    else if (target.dataset.send) sendFrom(target);
    else if (target.matches(".tp-move, .tp-primary")) target.animate({ opacity: [0.45, 1] }, 500);
    else clickPicture(target, click);
  }

  function sendFrom(control) {
    send(JSON.parse(control.dataset.send));
    root.focus({ preventScroll: true }); // The button is about to be written again.
    root.querySelector(".tp-top").scrollIntoView({ block: "nearest" });
  }

  function clickPicture(surface, { clientX, clientY }) {
    const name = CLICKABLE.find((each) => surface.matches(`.tp-surface.tp-${each}`));
    if (!name) return;
    const { left, top, width } = surface.getBoundingClientRect();
    acknowledge(surface, clientX - left, clientY - top);
    send({ click: name, across: (clientX - left) / width, down: (clientY - top) / width });
  }

  countDoubleClicksOnce(root, CONTROLS, ONCE_ONLY);
  root.addEventListener("click", clicked, { capture: true });
}
