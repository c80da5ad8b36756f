// Sends hand-ins to the class report, a piece at a time. report_view.py is the other end.

import { unlessLost } from "../../widgets/js/connection.js";
import { tell } from "../../widgets/js/elements.js";
import { modelOf, send } from "../../widgets/js/parts.js";

const PIECE = 1_000_000; // bytes, well under the 10 MB at which Jupyter drops a message
const LONGEST_WAIT = 90_000; // milliseconds
const STOPPED = "The page has stopped. Open it again, and then choose all the files again.";

// After one of these, there is no point in sending the other files.
class NoAnswer extends Error {}

export async function upload(root) {
  const model = await modelOf(root);
  const [zone, chooser, said] = [".tp-drop", "[type=file]", ".tp-said"].map((each) => root.querySelector(each));
  let queue = Promise.resolve();

  async function ask(message, buffers) {
    const { lost } = await unlessLost(model, () => answerTo(message, buffers));
    if (lost) throw new NoAnswer(STOPPED);
  }

  function answerTo(message, buffers) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(reject, LONGEST_WAIT, new NoAnswer("Jupyter did not answer. Reload the page, and try again."));
      model.once("msg:custom", ({ refusal }) => {
        clearTimeout(timer);
        if (refusal) reject(new Error(refusal));
        else resolve();
      });
      send(model, message, buffers);
    });
  }

  async function sendOne(file, count) {
    if (file.size > root.dataset.largest) throw new Error(`It is too large: the most is ${root.dataset.largest / 1e6} MB.`);
    for (let at = 0; at === 0 || at < file.size; at += PIECE) {
      tell(said, `Reading ${count}… ${file.size > PIECE ? `${Math.round((100 * at) / file.size)}%` : ""}`);
      const piece = await file.slice(at, at + PIECE).arrayBuffer().catch(() => null);
      if (!piece) throw new Error("The browser can't read it. For a folder, choose the files in it.");
      await ask({ file: file.name, at, isLast: at + PIECE >= file.size }, [piece]);
    }
  }

  async function sendAll(files) {
    const { files: most, total } = root.dataset;
    if (files.length > most || files.reduce((sum, { size }) => sum + size, 0) > total) {
      return tell(said, `That is too much. A report takes up to ${most} files, and ${total / 1e6} MB in all.`);
    }
    const refusals = [];
    for (const [place, file] of files.entries()) {
      try {
        await sendOne(file, `${place + 1} of ${files.length}`);
      } catch (error) {
        refusals.push(`${file.name} was left out. ${error.message}`);
        if (error instanceof NoAnswer) break;
      }
    }
    send(model, { done: true });
    tell(said, refusals.join("\n") || "The files have been read.");
    root.scrollIntoView();
  }

  function take([...files]) {
    queue = queue.then(() => sendAll(files));
    chooser.value = ""; // Otherwise, choosing the same file again would fire no change event.
  }

  chooser.onchange = () => take(chooser.files);
  root.querySelector("[data-do=choose]").onclick = () => chooser.click();
  root.querySelector("[data-do=clear]").onclick = () => {
    said.replaceChildren();
    send(model, { clear: true });
  };
  zone.ondragover = zone.ondrop = (event) => {
    event.preventDefault();
    event.stopPropagation(); // JupyterLab would put the files on the server's disk
    if (event.type === "drop") take(event.dataTransfer.files);
  };
}
