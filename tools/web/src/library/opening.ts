/** Files and links, each of which opens where it belongs. */
import type { Diagnostic, GameRecord } from "carc";
import { inPlainWords } from "../engine/engine";
import { begin } from "../play/match";
import { seatingIn } from "../play/seats";
import { openStudy } from "../study/review";
import { decode, readBytes } from "../ui/files";
import { attempt, notice } from "../ui/notice";
import { unpack } from "./link";

const mostWarnings = 5;

/** The library's own files say what they are, and open even with mistakes in them. */
function formatOf(bytes: Uint8Array): string | undefined {
  return /["']?format["']?\s*:\s*["']?(carc-game|carc-tiles)/i.exec(decode(bytes, false))?.[1]?.toLowerCase();
}

async function openSet(set: string | object): Promise<void> {
  (await import("../design/drafts")).openDraft(set);
}

function warn(warnings: Diagnostic[]): void {
  const details = warnings.slice(0, mostWarnings).map(inPlainWords);
  if (details.length) notice.value = { title: "It has opened, but take note.", details, lasts: true };
}

async function open(files: File[]): Promise<void> {
  const sources = await Promise.all(
    files.map(async (file) => ({ name: file.name, contents: await readBytes(file) })),
  );
  const own = sources.every(({ contents }) => formatOf(contents));
  for (const { contents } of own ? sources : [])
    if (formatOf(contents) === "carc-game") warn(openStudy({ text: decode(contents) }));
    else await openSet(decode(contents));
  if (own) return;

  // A save comes with the tile files that it needs.
  const { importFile, preload, recognise } = await import("carc/import");
  await preload();
  const main = sources.find((each) => recognise(each) === "game") ?? sources.find(recognise);
  if (!main) throw new Error("It is neither a game nor a tile set.");
  const imported = importFile(main, { with: sources.filter((each) => each !== main) });
  if (imported.kind === "tiles") await openSet(imported.set);
  warn([...imported.warnings, ...(imported.kind === "game" ? openStudy({ game: imported.record }) : [])]);
}

export function openFiles(files: File[]): Promise<void> {
  return attempt(`${files.map(({ name }) => name).join(", ")} cannot be opened.`, () => open(files));
}

/** A game in which nothing has happened yet is an invitation to play it. */
export function openLink(address: string): Promise<void> {
  return attempt("This link cannot be opened.", async () => {
    const text = await unpack(address);
    if (formatOf(new TextEncoder().encode(text)) !== "carc-game") throw new Error("It holds no game.");
    const { moves, position } = JSON.parse(text) as Partial<GameRecord>;
    const seating = seatingIn(text);
    if (seating && !position && moves?.length === 0) begin({ text }, seating);
    else warn(openStudy({ text }));
  });
}

export function acceptDrops(): void {
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener(
    "drop",
    (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void openFiles([...event.dataTransfer.files]);
    },
    { capture: true },
  );
}
