// A <tp-part> is an element that Python writes, and that its channel's script brings to life.

// Each channel loads its script afresh, but a page can define an element only once.
window[Symbol.for("tokenplay")] ??= { channels: new Map(), lesson: null };
export const shared = window[Symbol.for("tokenplay")];
shared.managers ??= new Map(); // each channel's widget manager, by the channel's id

export const modelOf = (part) => shared.managers.get(part.dataset.channel).get_model(part.dataset.widget);

class Part extends HTMLElement {
  connectedCallback() {
    if (!this.isAlive && shared.channels.has(this.dataset.channel)) {
      this.isAlive = true;
      shared.channels.get(this.dataset.channel)(this);
    }
    this.onpresence?.();
  }

  disconnectedCallback() {
    this.onpresence?.();
  }
}

// Makes the object that anywidget expects a script to export.
// `start` is given the channel, and returns the function for each part.
export function script(start) {
  async function connect(id, manager) {
    shared.managers.set(id, manager);
    shared.channels.set(id, start(await manager.get_model(id)));
    if (!customElements.get("tp-part")) customElements.define("tp-part", Part);
    for (const part of document.querySelectorAll(`tp-part[data-channel="${id}"]`)) part.connectedCallback();
  }
  return {
    initialize({ model }) {
      connect(model.get("channel"), model.widget_manager); // not awaited, or anywidget would hide its errors
    },
  };
}

export function send(model, message, buffers) {
  // Jupyter disposes of a comm when its kernel dies or restarts. The page is then about to say so.
  if (model.comm && !model.comm.jsServicesComm?.isDisposed) model.send(message, undefined, buffers);
}
