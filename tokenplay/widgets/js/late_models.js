// ipywidgets looks for a model every 100 ms for two seconds, and then gives up without a last look.
// So on a busy machine, an output can say "model not found" of a model that has just arrived.

const NOT_FOUND = "Error displaying widget: model not found";
const AFTER_EVERY_SEARCH = 200; // milliseconds. However late timers are, they keep their order.

// For a page, whose script runs first. Until a manager is "restored", outputs wait and try again.
export function waitForLateModels(manager) {
  function holdBack() {
    manager.restored.disconnect(holdBack);
    manager._restoredStatus = false;
    setTimeout(() => {
      manager._restoredStatus = true;
      manager.restored.emit();
    }, AFTER_EVERY_SEARCH);
  }
  if (manager.restoredStatus) holdBack();
  else manager.restored.connect(holdBack);
}

// For a notebook, where our script is itself one of the late models.
export function redrawLateModels(notebook) {
  setTimeout(() => {
    const outputs = [...document.querySelectorAll(".jp-OutputArea-output")];
    if (!outputs.some(({ textContent }) => textContent === NOT_FOUND)) return;
    for (const cell of notebook?.model?.cells ?? []) cell.outputs?.fromJSON(cell.outputs.toJSON());
  }, AFTER_EVERY_SEARCH);
}
