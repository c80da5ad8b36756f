// Steps for a projector, which a clicker runs alone. Next shows all of a screen before it leaves.

import { write } from "../../widgets/js/elements.js";

const WAYS = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 }; // a clicker sends one pair
const USES_ARROWS = "input:not([type=checkbox]), textarea, select, [role=slider]";
const [GROUPS, CURTAINS] = ["[data-view=venn] input", ".jp-OutputArea details"];

export function takeAClicker(steps) {
  const inScreen = (selector) => steps.cellsOf(steps.shown).flatMap((cell) => [...cell.querySelectorAll(selector)]);

  // A board that has steps ahead plays through them. Any other makes its first roll.
  function boardsNextButton() {
    const [board] = inScreen(".tp-game");
    if (board?.matches(".tp-looking-back")) return board.querySelector(".tp-forward");
    return board?.matches(".tp-unplayed") && board.querySelector(".tp-actions .tp-primary:not(.tp-idle)");
  }

  // Next plays the board, ticks a Venn diagram's groups and opens the curtains. Previous undoes each.
  function nextControl() {
    return boardsNextButton() || inScreen(`${GROUPS}:not(:checked), ${CURTAINS}:not([open]) > summary`)[0];
  }

  function previousControl() {
    const undoers = [".tp-game:not(.tp-at-the-start) .tp-back", `${GROUPS}:checked`, `${CURTAINS}[open] > summary`];
    return inScreen(undoers.join()).at(-1);
  }

  function step(way) {
    const control = way > 0 ? nextControl() : previousControl();
    if (control) control.click();
    else steps.goTo(steps.shown + way);
  }

  function pressed(event) {
    const isForTheControl = event.key.startsWith("Arrow") && event.target.closest?.(USES_ARROWS);
    if (!(event.key in WAYS) || isForTheControl || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    step(WAYS[event.key]);
  }

  const count = () => write(document.getElementById("tp-progress"), `${steps.shown + 1} of ${steps.links.length}`);
  document.getElementById("tp-previous").onclick = () => step(-1);
  document.getElementById("tp-next").onclick = () => step(1);
  addEventListener("keydown", pressed, { capture: true });
  steps.addEventListener("change", count);
  count();
}
