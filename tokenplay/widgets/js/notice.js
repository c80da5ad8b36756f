// One message at a time, fixed to the foot of the window.

import { isPage } from "./connection.js";
import { button, element } from "./elements.js";

export function showNotice(heading, text, ...controls) {
  hideNotice();
  const words = element("p", { role: "alert" }, element("b", {}, heading), " ", text);
  const row = element("div", { className: "tp-buttons" }, ...controls, button("Hide", hideNotice));
  const notice = element("div", { id: "tp-notice" }, words, row);
  notice.dataset.lmSuppressShortcuts = "";
  return document.body.appendChild(notice);
}

export function hideNotice() {
  document.getElementById("tp-notice")?.remove();
}

export function showLost(cause, aboutWork = "", ...controls) {
  if (cause === "server") {
    const advice = "Open your link again, or start tokenplay again.";
    showNotice("The server can't be reached.", `${aboutWork} ${advice}`, ...controls);
  } else if (isPage()) {
    const reload = button("Reload", () => location.reload(), "go");
    showNotice("This page has stopped.", `${aboutWork} Reload it to carry on.`, ...controls, reload);
  } else {
    const advice = "To carry on, choose Run, then Run All Cells.";
    showNotice("This notebook has stopped.", `${aboutWork} ${advice}`, ...controls);
  }
}
