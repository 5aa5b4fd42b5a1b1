/** A game at one of the engine's tables, with all that the page shows of it. */
import { signal } from "@preact/signals";
import type { FeatureReply, GameRecord, NewRequest, PastMove, RenderRequest } from "carc";
import { imageOf, type Place, sameCell } from "carc/board";
import { ask } from "../engine/engine";
import { compass, spaced } from "../ui/words";

interface Face {
  segments: { type: string; at?: string[]; marks?: string[] }[];
  marks: string[];
}

const sides = "NESW";
let tablesOpened = 0;

export class Table {
  readonly name = `page-${++tablesOpened}`;
  readonly warnings;
  readonly rules;
  readonly symbols;
  readonly tiles;
  readonly view;
  /** Whose eyes it is seen with, where hands are hidden. */
  private seat: number | "spectator" | "all" = "all";
  /** The moves that have been looked at and are still the game's, so that each is fetched once. */
  private told: PastMove[] = [];
  private readonly pictures = new Map<string, string>();

  /** Throws if the engine refuses the game. */
  constructor(opening: NewRequest) {
    const table = this.name;
    this.warnings = ask("new", { table, ...opening }).diagnostics;
    this.rules = ask("rules", { table });
    this.symbols = ask("symbols", { table });
    this.tiles = ask("tiles", { table, outlines: true }).tiles;
    this.view = signal(this.look());
  }

  close(): void {
    ask("close", { table: this.name });
  }

  /** The members of a request for what may be shown. */
  get seen() {
    return { table: this.name, ...(this.seat !== "all" && { seat: this.seat }) };
  }

  /** Shows the game as it now stands, in which the first `unchanged` moves are those of last time. */
  refresh(unchanged = Infinity, seat = this.seat): void {
    this.told = seat === this.seat ? this.told.slice(0, unchanged) : [];
    this.seat = seat;
    this.view.value = this.look();
  }

  /** With its seed, a game goes on with the same tiles wherever it is continued. */
  record(seed = true): GameRecord {
    return ask("record", { table: this.name, seed }).game;
  }

  drawing(tile: string, rotation: number): string {
    return ask("render", { table: this.name, tile, rotation } as RenderRequest).svg ?? "";
  }

  picture(tile: string, rotation = 0): string {
    const key = `${rotation} ${tile}`;
    const picture = this.pictures.get(key) ?? imageOf(this.drawing(tile, rotation));
    this.pictures.set(key, picture);
    return picture;
  }

  /** What a tile shows, for those who cannot see its picture. */
  describe(tile: string, rotation = 0): string {
    const { segments = [], marks = [] } = (this.tiles[tile] ?? {}) as Partial<Face>;
    const markName = (mark: string) => this.symbols.marks[mark]?.label ?? this.words(mark);
    const turned = (side: string) => compass(sides.charAt((sides.indexOf(side) + rotation / 90) % 4));
    const parts = segments.flatMap(({ type, at = [], marks = [] }) => {
      if (type === "field") return marks.map(markName);
      const place = [this.words(type), at.map(turned).join(" and ")].join(" ").trim();
      return marks.length ? `${place} with ${marks.map(markName).join(" and ")}` : place;
    });
    return `Tile: ${[...parts, ...marks.map(markName)].join(", ") || "field"}`;
  }

  /** The feature that a move or a point concerns, if it has one. */
  feature({ cell, segment }: Place): FeatureReply | undefined {
    return cell && typeof segment === "number"
      ? ask("feature", { table: this.name, cell, segment })
      : undefined;
  }

  /** The players' words for a counter, a reason or the like. */
  words(name: string): string {
    return (Object.hasOwn(this.rules.names, name) && this.rules.names[name]) || spaced(name);
  }

  private look() {
    const { seen } = this;
    const state = ask("state", { ...seen, details: true });
    const { moves = [], prompt = "" } = ask("legal", { ...seen, details: true, points: !state.chance });
    const [from, to] = [this.told.length, state.moves];
    if (from < to) this.told = [...this.told, ...ask("history", { ...seen, from, to, events: true }).history];
    const dead = state.over ? [] : ask("cells", seen).dead;
    return {
      state,
      moves,
      prompt,
      pieces: ask("pieces", { table: this.name }),
      dead: dead.filter((cell) => !moves.some((move) => sameCell(move.cell, cell))),
      log: this.told.slice(0, to),
    };
  }
}

/** Lets `use` try things on a copy of a game. */
export function onScratch<T>(opening: NewRequest, use: (table: string) => T): T {
  const table = `scratch-${++tablesOpened}`;
  ask("new", { ...opening, table });
  try {
    return use(table);
  } finally {
    ask("close", { table });
  }
}
