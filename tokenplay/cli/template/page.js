// What every page does: it ends its kernel as it goes, and says so if the kernel goes first.

import { pageConfig, watchConnection } from "../../widgets/js/connection.js";
import { hideNotice, showLost } from "../../widgets/js/notice.js";

// Voilà ends the kernel on this event, which phones skip and which a download can set off.
addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), { capture: true });

addEventListener("pagehide", () => {
  const { baseUrl, kernelId } = pageConfig();
  const form = new FormData();
  form.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "");
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
});

// The Back button can bring back a page whose kernel has been ended.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

async function watch(app) {
  const { kernel } = await app.widgetManagerPromise.promise;
  watchConnection(kernel, (cause) => {
    if (window[Symbol.for("tokenplay")]?.newest) return; // a lesson has more to say, about the student's work
    if (cause) showLost(cause);
    else hideNotice();
  });
}

// Voilà has no event for when it has started.
const starting = setInterval(() => {
  if (!window.jupyterapp) return;
  clearInterval(starting);
  watch(window.jupyterapp);
}, 200);
