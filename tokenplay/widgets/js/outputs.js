// A reloaded notebook shows the outputs that were last saved. This puts our live ones back.

export const WIDGET = "application/vnd.jupyter.widget-view+json";

export async function putOutputsBack(notebook, cells) {
  await notebook?.ready;
  const all = [...(notebook?.model?.cells ?? [])].filter(({ type }) => type === "code");
  for (const { id, code, widgets } of cells) {
    // A cell whose code differs is left alone, since these widgets did not come from that code.
    const same = all.filter((cell) => cell.sharedModel.getSource() === code);
    const cell = same.find((each) => each.id === id) ?? (same.length === 1 && same[0]);
    const shown = cell ? cell.outputs.toJSON().map(({ data }) => data?.[WIDGET]?.model_id) : widgets;
    if (widgets.every((widget) => shown.includes(widget))) continue;
    cell.outputs.clear();
    cell.trusted = true;
    for (const model_id of widgets) {
      const data = { [WIDGET]: { model_id, version_major: 2, version_minor: 0 }, "text/plain": "Run this cell." };
      cell.outputs.add({ output_type: "display_data", data, metadata: {} });
    }
  }
}
