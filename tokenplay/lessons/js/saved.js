// One lesson's work as the browser keeps it. docs/hand-ins.md describes the format.

import { Stored } from "../../widgets/js/storage.js";

const isText = (value) => typeof value === "string";
const isTime = (value) => Number.isInteger(value) && value >= 0 && value < Date.UTC(3000, 0);

export const newId = () => [...crypto.getRandomValues(new Uint8Array(8))].map((n) => n.toString(16)).join("");

export const blankWork = (owner = newId()) => ({ version: 1, owner, entries: [], drafts: {}, progress: [] });

export function storageOf(lesson, complain) {
  const isWork = (value) => value.version === 1 && isText(value.owner) && Array.isArray(value.entries);
  return new Stored(`tokenplay:work:${lesson}`, isWork, complain);
}

// The union of some work with another copy, leaving out whatever in that copy is damaged.
export function merged(work, { entries, drafts, progress }) {
  const isEntry = (each) =>
    isTime(each?.time) &&
    [each.id, each.kind, each.key ?? "", each.text ?? "", each.mark ?? "", each.mistake ?? ""].every(isText);
  const byId = new Map([...entries.filter(isEntry), ...work.entries].map((each) => [each.id, each]));
  const typed = [...Object.entries(drafts ?? {}), ...Object.entries(work.drafts)]
    .filter(([, draft]) => isTime(draft?.time) && isText(draft.text))
    .sort(([, a], [, b]) => a.time - b.time || (a.text < b.text ? -1 : 1));
  return {
    ...work,
    entries: [...byId.values()].sort((a, b) => a.time - b.time || (a.id < b.id ? -1 : 1)),
    // In a fixed order, so that two tabs with the same work write the same text.
    drafts: Object.fromEntries([...new Map(typed)].sort(([a], [b]) => (a < b ? -1 : 1))),
    progress: Array.isArray(progress) ? progress.filter((part) => isText(part?.name)) : work.progress,
  };
}

export const nameOn = (work) => work.entries.findLast(({ kind }) => kind === "name")?.text ?? "";

export const hasBegun = (work) =>
  work.entries.some(({ kind }) => kind !== "leftover") || Object.values(work.drafts).some(({ text }) => text);

export const countOf = ({ name, done, total }) => `${name}: ${done} of ${total}`;
