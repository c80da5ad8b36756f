// Keeps one board's or lab's snapshot, for each person. widgets/keeping.py is the other end, and
// docs/saved-games.md describes the format.

import { belongingKey, newId } from "./records.js";

const ROOM = 1_000_000; // characters for one person's boards, which leaves the rest for lessons
const MOST_DISPLACED = 3;

// Of two records that were made without knowing of each other, the later is put on show. The other
// goes with it as `displaced`, and the kernel then lists it among what can be brought back.
export function reconciled(one, other) {
  const [earlier, later] = one.time <= other.time ? [one, other] : [other, one];
  const displaced = [earlier.data, ...(earlier.displaced ?? []), ...(later.displaced ?? [])];
  return { ...later, revision: newId(), displaced: displaced.slice(0, MOST_DISPLACED) };
}

export function dropOldestBoards(people) {
  let used = 0;
  for (const { what, record } of people.belongings(people.id, "board:")) {
    used += JSON.stringify(record).length;
    if (used > ROOM) people.store.remove(belongingKey(people.id, what));
  }
}

export class Snapshots {
  // `played` has the boards that this page has kept. `tell` sends a message to the kernel.
  constructor(people, manager, { widget, key, place }, played, tell) {
    Object.assign(this, { people, manager, widget, key, place, played, tell });
    this.touchedAt = 0; // when the person last did anything to this widget
  }

  // By the notebook's name alone, so that a page and its notebook share games, under any path.
  get prefix() {
    const path = this.manager.context?.path ?? decodeURIComponent(location.pathname);
    return `board:${path.split("/").at(-1)}:`;
  }

  get what() {
    return this.prefix + this.key;
  }

  touch() {
    this.touchedAt = Date.now();
  }

  // Tells a widget that has just come onto the page what is stored for it.
  introduce() {
    const own = this.people.read(this.people.id, this.what);
    const inThisCell = ({ record }) => this.place && record.place === this.place;
    const earlier = own ?? this.people.belongings(this.people.id, this.prefix).find(inThisCell)?.record;
    // Only a game that has been played on this page is started afresh by running its cell.
    const isAgain = this.played.delete(this.what);
    const reason = !own ? "changed" : isAgain ? "again" : "back";
    if (earlier && reason !== "back") this.touch(); // Running the cell counts as using the widget.
    this.report(earlier, reason);
  }

  // Tells the kernel of another person, or of a record that something else has written.
  catchUp() {
    const stored = this.people.read(this.people.id, this.what);
    const isNews = stored && !this.isOwn(stored) && stored.revision !== this.reported.revision;
    if (isNews || this.people.id !== this.reported.person) this.report(stored, "news");
  }

  report(found, reason) {
    this.reported = { person: this.people.id, revision: found?.revision };
    this.tell({ person: this.people.id, found: found ?? null, reason });
  }

  // `after` is the last record from elsewhere that the kernel knew of when it made the snapshot.
  keep({ person, text, revision, after }) {
    if (!this.people.has(person)) return; // the kernel is working for another browser
    this.played.add(this.what);
    const stored = this.people.read(person, this.what);
    const record = { time: this.touchedAt, place: this.place, revision, data: JSON.parse(text) };
    if (!stored || this.isOwn(stored) || stored.revision === after) {
      const time = Math.max(record.time, stored?.time ?? 0) || Date.now();
      this.people.write(person, this.what, { ...record, time });
      return;
    }
    const differs = JSON.stringify(stored.data) !== JSON.stringify(record.data);
    if (differs) this.people.write(person, this.what, reconciled(stored, record));
    this.catchUp();
  }

  isOwn({ revision }) {
    return String(revision).startsWith(`${this.widget}:`);
  }
}
