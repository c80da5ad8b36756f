// ipywidgets looks for a model every 100 ms for two seconds, and then gives up without a last look.
// So on a busy machine, an output can say "model not found" of a model that has just arrived.

import { WIDGET } from "./outputs.js";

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

// For a notebook, where our script is itself one of the late models. It may not be the last of them.
export async function redrawLateModels(manager) {
  for (const delay of [AFTER_EVERY_SEARCH, 2500, 5000, 10_000]) {
    await new Promise((done) => setTimeout(done, delay));
    const outputs = [...document.querySelectorAll(".jp-OutputArea-output")];
    if (!outputs.some(({ textContent }) => textContent === NOT_FOUND)) continue;
    for (const { outputs } of manager.context?.model?.cells ?? []) {
      const ids = (outputs?.toJSON() ?? []).map(({ data }) => data?.[WIDGET]?.model_id);
      const models = await Promise.all(ids.filter((id) => manager.has_model(id)).map((id) => manager.get_model(id)));
      if (models.some(({ views }) => !Object.keys(views ?? {}).length)) outputs.fromJSON(outputs.toJSON());
    }
  }
}
