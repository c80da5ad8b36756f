// Keeps the keyboard's focus on what can be done next, and what was just said in view.

import { isInUse } from "./attention.js";

function showBoardAndDrawer(root) {
  root.querySelector(".tp-panels").scrollTop = 0;
  for (const part of [".tp-side", ".tp-panels", ".tp-top"]) root.querySelector(part).scrollIntoView({ block: "nearest" });
}

// Only the panel is scrolled, since bots add to the log while the reader may be elsewhere on the page.
function showCurrentStep(root) {
  const line = root.querySelector(".tp-drawer:not(.tp-hidden) .tp-log [aria-current]");
  if (!line) return;
  const panel = line.closest(".tp-panels");
  const heading = line.closest(".tp-drawer").querySelector(".tp-heading").getBoundingClientRect();
  const { top, bottom } = line.getBoundingClientRect();
  panel.scrollTop += Math.min(top - heading.bottom, Math.max(0, bottom - panel.getBoundingClientRect().bottom));
}

export function takeKeys(root) {
  function followTheTurn() {
    const focused = document.activeElement;
    const actions = root.contains(focused) && focused.closest(".tp-actions");
    const was = actions && focused.dataset.was;
    if (!actions) return;
    focused.dataset.was = focused.matches(".tp-aside") ? "aside" : "move";
    // Enter must not run on from the last move into "Play again".
    if (!focused.matches(".tp-hidden, .tp-idle") && !(was === "move" && focused.matches(".tp-aside"))) return;
    const next = actions.querySelector(".tp-move:not(.tp-hidden, .tp-aside)") ?? actions.querySelector(".tp-primary");
    next.dataset.was = "move";
    next.focus({ preventScroll: true });
  }

  // A control that has just been hidden, as when a menu closes, would take the arrow keys with it.
  function keepTheKeys() {
    const focused = document.activeElement;
    if (focused.closest(".tp-hidden")?.closest(".tp-root") === root) root.focus({ preventScroll: true });
  }

  let wasPresenting = false;
  function followPresent() {
    if (root.matches(".tp-presenting") === wasPresenting) return;
    wasPresenting = !wasPresenting;
    document.body.classList.toggle("tp-in-present", Boolean(document.querySelector(".tp-presenting")));
    // While it filled the window, the page closed up behind it.
    if (!wasPresenting) root.scrollIntoView({ block: "nearest" });
  }

  // ipywidgets doesn't join a slider's label to its handle.
  const nameTheSlider = () => root.querySelector(".tp-timeline [role=slider]:not([aria-label])")?.setAttribute("aria-label", "Step");

  nameTheSlider();
  followPresent(); // the page may have been reloaded in Present
  new MutationObserver((changes) => {
    nameTheSlider();
    followTheTurn();
    keepTheKeys();
    followPresent();
    for (const { target } of changes) {
      // On a phone a drawer opens under the board, and the two must be in view together.
      const hasOpened = target.matches?.(".tp-game .tp-drawer:not(.tp-hidden), .tp-game .tp-drawers");
      if (hasOpened && isInUse(root)) showBoardAndDrawer(root);
      if (hasOpened || target.matches?.(".tp-log > *")) showCurrentStep(root);
      const message = target.closest?.(".tp-beside");
      if (message?.textContent && isInUse(root)) message.scrollIntoView({ block: "nearest" });
    }
  }).observe(root, { subtree: true, childList: true, attributeFilter: ["class"] });

  function leavePresent(event) {
    if (!root.isConnected || event.key !== "Escape" || !root.matches(".tp-presenting")) return;
    event.stopPropagation();
    root.querySelector(".tp-present input").click();
  }

  addEventListener("keydown", leavePresent, { capture: true });
}
