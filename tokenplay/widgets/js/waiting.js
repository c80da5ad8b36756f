// Python hears no click while a cell is running, so the page has to say why nothing happens.

import { isPage, pageConfig } from "./connection.js";
import { showNotice } from "./notice.js";

const TIME_TO_ANSWER = 1000; // milliseconds

function sayThatACellIsRunning() {
  if (document.getElementById("tp-notice")) return undefined; // it may say that the server has gone
  const howToStop = pageConfig().tokenplayNotebooks ? "Restart" : "Interrupt"; // the static site can't interrupt
  const advice = `Your click will be answered when it ends. To stop it, choose Kernel, then ${howToStop} Kernel.`;
  return showNotice("A cell is still running.", advice);
}

export function explainWaits(root, notebook) {
  const isRunning = () => [...(notebook?.model?.cells ?? [])].some((cell) => cell.executionState === "running");
  let notice;
  let timer;

  function look() {
    if (isRunning()) {
      notice ??= sayThatACellIsRunning();
      timer = setTimeout(look, TIME_TO_ANSWER / 4);
    } else {
      notice?.remove();
      notice = timer = undefined;
    }
  }

  root.addEventListener("click", () => {
    if (!isPage() && isRunning()) timer ??= setTimeout(look, TIME_TO_ANSWER);
  });
}
