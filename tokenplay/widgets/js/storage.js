// The browser's own storage. It may be blocked or full, and any page of this site can write to it.

export class Stored {
  // `complain` is called once, with the first trouble: "blocked", "full" or "damaged".
  constructor(key, isValid, complain = () => {}) {
    Object.assign(this, { key, isValid, complain, isSafe: true, hasComplained: false });
  }

  read() {
    let text;
    try {
      text = localStorage.getItem(this.key);
    } catch {
      return this.trouble("blocked");
    }
    try {
      const value = JSON.parse(text);
      if (text === null || this.isValid(value)) return value;
    } catch {
      // It is set aside below, like anything else that can't be read.
    }
    this.setAside(text);
    return this.trouble("damaged");
  }

  write(value) {
    const text = JSON.stringify(value);
    try {
      const isNews = localStorage.getItem(this.key) !== text;
      if (isNews) localStorage.setItem(this.key, text);
      this.isSafe = true;
      // Other tabs are told by the browser, but not other notebooks in this one.
      if (isNews) queueMicrotask(() => dispatchEvent(new StorageEvent("storage", { key: this.key })));
    } catch (error) {
      this.isSafe = false;
      this.trouble(error.name === "QuotaExceededError" ? "full" : "blocked");
    }
  }

  watch(changed) {
    addEventListener("storage", ({ key }) => key === this.key && changed());
  }

  setAside(text) {
    try {
      localStorage.removeItem(this.key);
      localStorage.setItem(`${this.key}:unreadable`, text);
    } catch {
      // There is no room to keep it.
    }
  }

  trouble(cause) {
    if (!this.hasComplained) this.complain(cause);
    this.hasComplained = true;
    return null;
  }
}
