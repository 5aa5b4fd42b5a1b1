/** Moves and what came of them. */
import type { GameEvent, Move, PastMove } from "carc";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Badge, Glyph } from "../ui/symbols";
import { signed } from "../ui/words";
import { labelOf } from "./describe";
import type { Table } from "./table";

/** The tile or the token that a move or an event is about. */
export function Pictured({ table, of: { tile, svg } }: { table: Table; of: Pick<Move, "tile" | "svg"> }) {
  return tile ? (
    <img class="inline" src={table.picture(tile)} alt={table.describe(tile)} />
  ) : (
    <Glyph of={{ svg }} />
  );
}

function News({ table, event }: { table: Table; event: GameEvent }) {
  const terms = event.terms?.map(
    ({ name, count, points }) => `${table.words(name)}${count ? ` × ${count}` : ""}: ${signed(points)}`,
  );
  return (
    <p class={event.points === undefined ? "news" : "news scored"}>
      {event.news} <Pictured table={table} of={event} />
      {(event.terms?.[0]?.count || event.terms?.[1]) && <small>{terms?.join(" · ")}</small>}
    </p>
  );
}

const newsIn = ({ events = [] }: PastMove) => events.filter(({ news }) => news);

interface Props {
  table: Table;
  moves: PastMove[];
  /** The index of the move that stands out. */
  current: number | undefined;
  choose: (index: number) => void;
  /** A further button for a move, which is made once. */
  extra?: (move: PastMove, index: number) => ComponentChildren;
}

export function Log({ table, moves, current, choose, extra }: Props) {
  const list = useRef<HTMLOListElement>(null);
  // Preact skips a node that is the very one of last time, so a move costs only its own entry.
  const kept = useMemo(() => new WeakMap<PastMove, VNode>(), []);
  const latestChoose = useRef(choose);
  latestChoose.current = choose;
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [current]);
  if (!moves.length) return <p class="quiet">Moves and what they score will be listed here.</p>;
  const entry = (move: PastMove, index: number) => (
    <li key={index}>
      <div>
        <button class="plain" aria-current={index === current} onClick={() => latestChoose.current(index)}>
          <small class="number">{index + 1}</small>
          <Badge player={move.player} colours={table.symbols.colours} />
          <span>
            <span class="unseen">{table.rules.players[move.player]}: </span>
            {labelOf(table, move)} <Pictured table={table} of={move} />
            {move.cell && <small>at {move.cell.join(",")}</small>}
          </span>
        </button>
        {extra?.(move, index)}
      </div>
      {newsIn(move).map((event) => (
        <News table={table} event={event} />
      ))}
    </li>
  );
  const entries = moves.map((move, index) => {
    if (index === current) return entry(move, index);
    if (!kept.has(move)) kept.set(move, entry(move, index));
    return kept.get(move);
  });
  return (
    <ol class="log" ref={list}>
      {entries.reverse()}
    </ol>
  );
}

/** What has happened lately, in a line: all but the plain run of draws, placements and passes. */
export function Recap({ table, moves }: { table: Table; moves: PastMove[] }) {
  const parts = moves.flatMap((move) => [
    ...(["draw", "choose", "place", "pass"].includes(move.verb)
      ? []
      : [{ ...move, words: `${table.rules.players[move.player]}: ${labelOf(table, move)}` }]),
    ...newsIn(move).map(({ news, tile }) => ({ words: news, tile })),
  ]);
  return (
    <p class="recap" role="log" aria-label="Lately" tabIndex={0}>
      <span>
        {parts.map((part, i) => (
          <>
            {i > 0 && " · "}
            {part.words} <Pictured table={table} of={part} />
          </>
        ))}
      </span>
    </p>
  );
}
