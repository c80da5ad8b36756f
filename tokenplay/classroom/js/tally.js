// The tally box's menus, ticks and answers. tally_view.py writes them, and tally.py hears them.

import { isInUse } from "../../widgets/js/attention.js";
import { write } from "../../widgets/js/elements.js";
import { modelOf, send } from "../../widgets/js/parts.js";

function correctionBy(control) {
  if (control.matches("select")) return { column: Number(control.dataset.column), meaning: control.value };
  return { rows: [Number(control.dataset.row)], counts: control.checked };
}

function showColumns(sheet, { meanings, doubtful }) {
  for (const menu of sheet.querySelectorAll("select")) {
    const column = Number(menu.dataset.column);
    menu.value = meanings[column];
    menu.parentElement.dataset.meaning = menu.value;
    menu.parentElement.classList.toggle("tp-doubtful", doubtful.includes(column));
  }
}

function showRows(sheet, { rows }) {
  sheet.querySelectorAll("tbody").forEach((row, place) => {
    const [counts, reason] = rows[place];
    const [tick, note] = [row.querySelector("input"), row.querySelector(".tp-why")];
    tick.checked = counts === true;
    tick.indeterminate = counts === null;
    row.classList.toggle("tp-doubtful", counts === null);
    row.classList.toggle("tp-left-out", counts === false);
    note.hidden = counts === true || !reason;
    write(note.lastElementChild, reason && `This ${reason}.`);
  });
}

// Only the table scrolls, so that the page stays still.
function scrollToFirstDoubt(sheet) {
  const [scroller, row] = [sheet.querySelector(".tp-sheet"), sheet.querySelector("tbody.tp-doubtful")];
  if (row) scroller.scrollTop = row.offsetTop + row.offsetHeight - scroller.clientHeight;
}

// The table and the questions arrive separately, so whichever comes last brings them together.
function showState(box) {
  const [sheet, questions] = ["sheet", "questions"].map((view) => box.querySelector(`[data-view=${view}]`));
  if (!sheet || sheet.dataset.paste !== questions?.dataset.paste) return;
  const state = JSON.parse(questions.dataset.state);
  showColumns(sheet, state);
  showRows(sheet, state);
  if (!isInUse(sheet)) scrollToFirstDoubt(sheet);
  // The button that gave an answer has gone, so the keyboard moves on to the next question.
  if (box.wasAnswered) (questions.querySelector("button") ?? sheet.querySelector(".tp-sheet")).focus({ preventScroll: true });
  box.wasAnswered = false;
}

export async function tally(root) {
  const box = root.closest(".tp-tally");
  const model = modelOf(root);
  const correct = async (message) => send(await model, { ...message, paste: Number(root.dataset.paste) });
  root.onchange = ({ target }) => correct(correctionBy(target));
  root.onclick = ({ target, detail: clicks }) => {
    // Every later click of a double or triple click would answer the next question unseen.
    if (!target.dataset.answer || clicks > 1) return;
    box.wasAnswered = true;
    correct(JSON.parse(target.dataset.answer));
  };
  showState(box);
}
