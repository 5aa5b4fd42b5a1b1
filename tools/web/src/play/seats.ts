import { ask, catalog } from "../engine/engine";

/** How a game is played, beside its rules. It is kept in the record's `meta`. */
export interface Seating {
  /** By seat: a bot's name, or "" for a person. */
  bots: string[];
  /** Whether people say what was drawn, as at a real table. */
  byHand: boolean;
  /** Whether the page gives hints, foretells points and counts tiles. */
  aids: boolean;
  /** Only read: version 1 of the storage has the seed here, and not in the record. */
  seed?: number;
}

export const metaKey = "carc-web";
export const mostSeats = 8;

/** Of the engine's bots, which it lists from the weakest up. */
export const usualBot = (): string => catalog().bots[1]?.name ?? "";
export const strongestBot = (): string => catalog().bots.at(-1)?.name ?? "";

export function sitterLabel(bot: string): string {
  return bot ? `${catalog().bots.find(({ name }) => name === bot)?.label ?? "A"} bot` : "Person";
}

export function seating(bots: string[], more?: Partial<Seating>): Seating {
  return { bots, byHand: false, aids: true, ...more };
}

/** What the text of a record says of it, with defaults for whatever makes no sense. */
export function seatingIn(text: string): Seating | undefined {
  let stated: Partial<Record<keyof Seating, unknown>> | undefined;
  try {
    stated = (JSON.parse(text) as { meta?: Record<string, typeof stated> }).meta?.[metaKey];
  } catch {
    // The engine says better what is wrong with it.
  }
  if (!stated) return undefined;
  const { bots, seed, byHand, aids } = stated;
  const known = (bot: unknown) =>
    bot ? (catalog().bots.find(({ name }) => name === bot)?.name ?? usualBot()) : "";
  return {
    bots: Array.isArray(bots) ? bots.map(known) : [],
    seed: Number.isSafeInteger(seed) ? Number(seed) : undefined,
    byHand: byHand === true,
    aids: aids !== false,
  };
}

/** The engine's names and colours for a full table. */
export function defaultSeats() {
  const rules = { players: mostSeats };
  return { names: ask("rules", { rules }).players, colours: ask("symbols", { rules }).colours };
}
