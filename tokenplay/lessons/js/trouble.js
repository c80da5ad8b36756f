// Tells the student when storage, the kernel or the server lets them down.

import { watchConnection } from "../../widgets/js/connection.js";
import { hideNotice, showLost, showNotice } from "../../widgets/js/notice.js";
import { downloadControls } from "./download.js";

const CARRY_ON = "You can carry on, but download your work before you leave or reload.";
const STORAGE_TROUBLE = {
  blocked: ["This browser won't keep your work.", `Its storage is blocked. ${CARRY_ON}`],
  full: ["This browser can't keep your work.", `Its storage is full. ${CARRY_ON}`],
  damaged: ["The work in this browser can't be read.", "If you have a download, choose “Carry on from a file”."],
};

export const storageTrouble = (cause) => showNotice(...STORAGE_TROUBLE[cause]);

export function watchForTrouble(work, manager, isCurrent) {
  work.channel.on("msg:custom", ({ text, isTrouble }) => {
    if (work.awaitsReply) work.awaitsReply(text);
    else if (isTrouble) showNotice("Something went wrong.", text);
    work.awaitsReply = null;
  });
  if (!manager.kernel) return;
  watchConnection(manager.kernel, (cause) => {
    work.lost = cause;
    work.sync({ speak: true });
    if (manager.isDisposed || !isCurrent()) return;
    if (!cause) return hideNotice();
    const { label, button, said } = downloadControls(work);
    showLost(cause, aboutWork(work, cause), label, button, said);
  });
}

function aboutWork({ storage }, cause) {
  if (!storage?.isSafe) return "Your work is safe only on this page, so download it now.";
  const elsewhere = " Download a copy too, in case you come back to another address.";
  return `Your work is safe in this browser.${cause === "server" ? elsewhere : ""}`;
}
