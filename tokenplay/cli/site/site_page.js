// Makes JupyterLite's notebook into a page, as Voilà does on a server: no code, and already running.

import { pageConfig } from "../../widgets/js/connection.js";
import { element, write } from "../../widgets/js/elements.js";
import { startTheFrame } from "../template/frame.js";
import { headingCalled, jupyterApp } from "./site_app.js";
import { site } from "./site_links.js";
import { StartWatch } from "./site_start.js";

const NOTEBOOK_ONLY = "notebook-only";
const UNPUBLISHED =
  "Check the address. If you made that notebook in this browser, it is still there under “Open as a notebook”. " +
  "To give it a page, download it from the File menu, and build the site again with --add.";
const loading = document.getElementById("tp-loading");
const start = new StartWatch(showTrouble);
// A student on the way to a lesson need not wait for Python twice.
document.getElementById("tp-shortcuts").hidden = site.path !== "start.ipynb";

function report(words, share, awaited) {
  write(loading.querySelector("[role=status]"), words);
  loading.querySelector("progress").value = share;
  start.step(awaited);
}

// It takes the place of the progress bar. With no heading, the bar comes back.
function showTrouble(heading, why) {
  document.getElementById("tp-getting-ready").hidden = Boolean(heading);
  const words = heading ? [element("p", {}, element("b", {}, heading)), element("p", {}, why)] : [];
  document.getElementById("tp-start-trouble").replaceChildren(...words);
}

function showCells(notebook) {
  const cells = notebook.widgets.filter(({ model }) => !model.getMetadata("tags")?.includes(NOTEBOOK_ONLY));
  for (const [number, { node, model }] of cells.entries()) {
    const holder = element("div", {}, node);
    holder.setAttribute("cell-index", number + 1);
    holder.toggleAttribute("data-is-not-run", model.type === "code");
    node.classList.toggle("celltag_screen", Boolean(model.getMetadata("tags")?.includes("screen")));
    node.removeAttribute("tabindex");
    document.querySelector("#rendered_cells > div").append(holder);
  }
  return cells;
}

// JupyterLite would open a notebook's link in a new tab, and look for a heading in its own panel.
function followLinks(click) {
  const link = click.target.closest?.(".jp-MarkdownCell a, tp-part a[href^='#']")?.getAttribute("href") ?? "";
  const path = link.match(/(?:\/files\/|^(?!\w+:))([^?#]+\.ipynb)/)?.[1];
  if (!path && !link.startsWith("#")) return;
  click.preventDefault();
  click.stopPropagation();
  if (path) {
    location.href = site.pageAddress(link.includes("/files/") ? decodeURIComponent(path) : site.beside(path));
    return;
  }
  const name = decodeURIComponent(link.slice(1));
  const heading = headingCalled(name);
  if (heading) heading.id = name;
  location.hash = link;
  if (!document.body.matches(".tp-stepped")) heading?.scrollIntoView();
}

async function run(panel, cells) {
  await panel.sessionContext.ready;
  const { kernel } = panel.sessionContext.session;
  const place = JSON.stringify([site.path, pageConfig().tokenplayNotebooks]);
  const ready = kernel.requestExecute({ code: `__import__("tokenplay.widgets.site_page").widgets.site_page.begin(*${place})`, silent: true });
  const { content } = await ready.done;
  if (content.status !== "ok") throw new Error(content.evalue);
  const code = cells.filter(({ model }) => model.type === "code");
  for (const [number, cell] of code.entries()) {
    report("Setting out the page…", 0.7 + (0.3 * number) / code.length, `code cell ${number + 1} of this notebook to finish`);
    await cell.constructor.execute(cell, panel.sessionContext);
    cell.node.parentElement.removeAttribute("data-is-not-run");
  }
}

// Python is the longest wait, so it starts before the notebook, which joins the session that has its path.
// Only one connection to a kernel gets the widgets' messages, and that must be the notebook's.
function startPython(app) {
  const session = { path: site.path, name: site.path, type: "notebook", kernel: { name: "python" } };
  return app.serviceManager.sessions.startNew(session, { kernelConnectionOptions: { handleComms: false } });
}

async function open() {
  const app = await jupyterApp();
  await app.started;
  if (!pageConfig().tokenplayNotebooks.includes(site.path)) {
    start.finish();
    return showTrouble(`This site has no page for ${site.path}.`, UNPUBLISHED);
  }
  start.step(`${site.path} to open`);
  await startPython(app);
  // Without that `ref`, Jupyter Notebook would open it in another tab.
  const panel = await app.commands.execute("docmanager:open", { path: site.path, options: { ref: "_noref" } });
  await Promise.all([panel.context.ready, panel.revealed]);
  await Promise.all(panel.content.widgets.map(({ ready }) => ready));
  const cells = showCells(panel.content);
  cellsHaveArrived();
  report("Starting Python…", 0.3, "Python to start, which is slow on an old device");
  await run(panel, cells);
  document.title = panel.content.model.getMetadata("title") ?? site.path;
  start.finish();
  // Jupyter carries on without a script that it could not load, but our boards and forms may need it.
  if (!start.hasFailed) loading.remove();
}

document.body.classList.add("jp-Notebook");
document.body.dataset.tpPage = "";
const frames = [...document.querySelectorAll("template[data-path]")];
document.body.prepend((frames.find(({ dataset }) => dataset.path === site.path) ?? frames.at(-1)).content);
const cellsHaveArrived = startTheFrame();
addEventListener("click", followLinks, { capture: true });
// Nothing on a page is saved to the notebook, so there is no need to ask before leaving.
addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), { capture: true });
open().catch((error) => start.failToRun(error?.message ?? error));
