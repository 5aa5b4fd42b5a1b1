/** Version 1 of the storage has one of each thing in localStorage. They move over unread. */
import { describeRecord } from "../game/describe";
import type { Content } from "./items";
import { items, store } from "./library";

const slots: [key: string, kind: Content["kind"]][] = [
  ["design.before", "draft"],
  ["design", "draft"],
  ["study.unreadable", "study"],
  ["study", "study"],
  ["earlier.unreadable", "game"],
  ["game.unreadable", "game"],
  ["earlier", "game"],
  ["game", "game"],
];

/** The same for the same text, so that two tabs make one item of it. */
function idFor(key: string, text: string): string {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) >>> 0;
  return `${key}.${text.length}.${hash.toString(36)}`;
}

function contentOf(key: string, kind: Content["kind"], text: string): Content {
  if (kind === "draft")
    return { kind, text, title: key === "design" ? "My tiles" : "My earlier tiles", detail: "" };
  const position = key === "study" ? localStorage.getItem("carc.study.position") : null;
  return { kind, text, ...describeRecord(text), ...(position && { position: Number(position) || 0 }) };
}

/** A slot is emptied only once the library has stored what it held. */
export async function migrate(): Promise<void> {
  try {
    for (const [order, [key, kind]] of slots.entries()) {
      const text = localStorage.getItem(`carc.${key}`);
      if (text === null) continue;
      const id = idFor(key, text);
      const changed = Date.now() - slots.length + order;
      if (
        items.peek().has(id) ||
        (await store({ ...contentOf(key, kind, text), id, revision: 0, changed }, true))
      )
        for (const each of [key, `${key}.position`]) localStorage.removeItem(`carc.${each}`);
    }
  } catch {
    // A browser that forbids localStorage has nothing in it.
  }
}
