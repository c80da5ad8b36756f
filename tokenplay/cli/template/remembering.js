// Small notes on where the reader was in this page. They hold no work, so it is no loss if they fail.

import { currentKey } from "../../widgets/js/records.js";

const keyFor = (name) => `tokenplay ${name} ${location.pathname} ${new URLSearchParams(location.search).get("path")}`;

// `storage` is "localStorage" or "sessionStorage". Even naming one can fail, where it is switched off.
function read(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}

export const recalled = (storage, name) => read(storage, keyFor(name));

// It is empty on a hub, where the page's own path says whose it is.
export const currentPerson = () => read("localStorage", currentKey(""))?.id ?? "";

export function remember(storage, name, value) {
  try {
    window[storage].setItem(keyFor(name), JSON.stringify(value));
  } catch {
    // It is switched off or full, and the page will open at its beginning.
  }
}
