// Tells each board or lab when it is on the page, and keeps its snapshots. live.py is the other end.

import { takeClicks } from "./clicks.js";
import { untilTouched } from "./elements.js";
import { takeKeys } from "./keys.js";
import { send } from "./parts.js";
import { watchScale } from "./scale.js";
import { FORGET, Snapshots } from "./snapshots.js";
import { Steps } from "./steps.js";
import { explainWaits } from "./waiting.js";

const TIME_TO_RETURN = 300; // milliseconds, since moving a cell takes it off the page for a moment

// A board that a button has just opened, in the lab or under a contest, may be below the screen.
function showIfAskedFor(root) {
  if (!root.parentElement?.closest(".tp-root")?.contains(document.activeElement)) return;
  const growth = new ResizeObserver(() => root.scrollIntoView({ block: "nearest" }));
  growth.observe(root);
  untilTouched(() => growth.disconnect());
}

export function liveWidgets(manager) {
  const snapshots = new Snapshots(manager);
  const markersOf = new Map();
  const stepsOf = new Map();
  const isShown = (model) => [...markersOf.get(model)].some(({ isConnected }) => isConnected);

  function meet(model, about) {
    markersOf.set(model, new Set());

    // Another tab's work stays where it is, until the kernel has merged it into the next snapshot.
    function isOutOfDate(snapshot = "null") {
      const found = snapshots.news(about);
      const differs = found && JSON.stringify(found) !== JSON.stringify(JSON.parse(snapshot));
      if (differs) send(model, { fromAnotherTab: found });
      return differs;
    }

    const keep = (snapshot) => isOutOfDate(snapshot) || snapshots.keep(about, snapshot);
    addEventListener("focus", () => isShown(model) && isOutOfDate());
    const steps = new Steps(manager, keep, () => send(model, { isAstray: true }));
    stepsOf.set(model, steps);
    model.on("msg:custom", (message) => steps.hear(message));
    addEventListener(FORGET, ({ detail }) => detail === manager && send(model, { forget: true }));
    send(model, snapshots.find(about));
  }

  return async (marker) => {
    const root = marker.closest(".widget-vbox"); // our own class may not be on it yet
    const model = await manager.get_model(marker.dataset.widget);
    if (!markersOf.has(model)) meet(model, { ...marker.dataset });
    const markers = markersOf.get(model);
    marker.onpresence = () => {
      if (marker.isConnected) {
        markers.add(marker);
        send(model, { isShown: true });
      } else if (markers.delete(marker)) {
        setTimeout(() => isShown(model) || send(model, { isShown: false }), TIME_TO_RETURN);
      }
    };
    marker.onpresence();
    if (root && !root.dataset.isWired) {
      root.dataset.isWired = true;
      takeClicks(root, (message, buffers) => {
        send(model, message, buffers);
        if (message.click === "board" && model.comm_live) stepsOf.get(model).preview(message);
      });
      takeKeys(root);
      explainWaits(root, manager.context);
      showIfAskedFor(root);
      watchScale(root, (message) => send(model, message));
    }
  };
}
