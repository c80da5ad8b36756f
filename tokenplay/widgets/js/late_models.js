// ipywidgets looks for a model every 100 ms for two seconds, and then gives up without a last look.
// So on a busy machine, an output can say "model not found" of a model that has just arrived.

import { WIDGET } from "./outputs.js";

const GAVE_UP = ".jp-OutputArea-output.jupyter-widgets"; // An output gets the second class on failing.
const AFTER_EVERY_SEARCH = 200; // milliseconds. However late timers are, they keep their order.

// Once every model has arrived and every search has ended, the outputs that gave up try again.
export async function retryLateModels(manager) {
  if (!manager.restored) return; // Only Jupyter's and Voilà's managers have this fault.
  if (!manager.restoredStatus) await new Promise((restored) => manager.restored.connect(restored));
  // An output that gives up before its manager is "restored" tries again at that signal.
  manager._restoredStatus = false;
  await new Promise((done) => setTimeout(done, AFTER_EVERY_SEARCH));
  manager._restoredStatus = true;
  manager.restored.emit();
  // In a notebook, this script comes with the models, so some outputs may have given up before it ran.
  if (!document.querySelector(GAVE_UP)) return;
  for (const { outputs } of manager.context?.model?.cells ?? []) {
    const ids = (outputs?.toJSON() ?? []).map(({ data }) => data?.[WIDGET]?.model_id);
    const models = await Promise.all(ids.filter((id) => manager.has_model(id)).map((id) => manager.get_model(id)));
    if (models.some(({ views }) => !Object.keys(views ?? {}).length)) outputs.fromJSON(outputs.toJSON());
  }
}
