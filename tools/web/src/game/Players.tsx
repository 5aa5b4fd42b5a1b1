/** The players with their scores and supplies, and what belongs to nobody. */
import type { StateReply } from "carc";
import { useState } from "preact/hooks";
import { small } from "../ui/media";
import { Badge, Glyph } from "../ui/symbols";
import { capital } from "../ui/words";
import type { Table } from "./table";

function Values({ table, values }: { table: Table; values: NonNullable<StateReply["values"]> }) {
  return (
    <>
      {values.map(({ name, value }) => {
        const symbol = table.symbols.values[name];
        const unit = table.rules.values.find((each) => each.name === name)?.unit;
        const words = unit === "player" ? table.rules.players[Number(value)] : table.words(String(value));
        return (
          <span class="chip">
            <Glyph of={symbol} />
            {capital(table.words(symbol?.label ?? name))}:{" "}
            {unit === "tile" ? (
              <img class="held" src={table.picture(String(value))} alt={table.describe(String(value))} />
            ) : unit === "number" ? (
              value
            ) : (
              words
            )}
          </span>
        );
      })}
    </>
  );
}

const offBoard = ({ values = [] }: StateReply) => values.filter(({ cell, spot }) => !cell && !spot);

function Supply({ table, player }: { table: Table; player: number }) {
  const { state } = table.view.value;
  const { figures, counters, colours } = table.symbols;
  const { supply = {}, counters: counts = {}, hand, hand_tiles: tiles = [] } = state.players[player] ?? {};
  const stocks = [
    ...Object.entries(supply).map(([kind, count]) => ({ kind, count, symbol: figures[kind] })),
    ...Object.entries(counts).flatMap(([kind, count]) =>
      count ? [{ kind, count, symbol: counters[kind] }] : [],
    ),
  ];
  return (
    <span class="supply">
      {stocks.map(({ kind, count, symbol }) => (
        <span class={count ? "stock" : "stock none"} title={table.words(kind)}>
          <Glyph of={symbol} colour={colours[player]} />
          <span class={symbol?.svg ? "unseen" : ""}>{table.words(kind)}&nbsp;</span>
          {count}
        </span>
      ))}
      {state.figures.map(
        ({ holder, kind, player: owner }) =>
          holder === player && (
            <span class="chip">
              holds {table.rules.players[owner ?? 0]}'s {table.words(kind)}
            </span>
          ),
      )}
      {[...(hand ? [hand] : []), ...tiles].map((tile) =>
        tile ? (
          <img class="held" src={table.picture(tile)} alt={`In hand. ${table.describe(tile)}`} />
        ) : (
          <span class="held back" role="img" aria-label="A hidden tile" />
        ),
      )}
      <Values table={table} values={offBoard(state).filter((value) => value.player === player)} />
    </span>
  );
}

interface Props {
  table: Table;
  roles?: string[];
  /** The person at the screen. */
  viewer?: number;
  aids?: boolean;
}

/** All are always in view. Where they are many, one supply is shown, and a tap shows another. */
export function Players({ table, roles = [], viewer, aids = true }: Props) {
  const { state } = table.view.value;
  const { colours } = table.symbols;
  const [asked, setAsked] = useState<{ player: number; viewer: number | undefined }>();
  const crowded = state.players.length > (small.value ? 2 : 3);
  const shown = asked && asked.viewer === viewer ? asked.player : (viewer ?? state.player);
  const shared = offBoard(state).filter(({ player }) => typeof player !== "number");
  const Card = crowded ? "button" : "div";
  return (
    <section class={crowded ? "players crowded" : "players"} aria-label="Players" tabIndex={0}>
      {state.players.map(({ name }, player) => (
        <Card
          class={state.withdrawn?.includes(player) ? "player gone" : "player"}
          style={{ "--seat": colours[player] }}
          title={name}
          aria-current={!state.over && state.player === player}
          onClick={() => setAsked({ player, viewer })}
        >
          <Badge player={player} colours={colours} />
          <span class="name">
            {name} <small>{state.withdrawn?.includes(player) ? "gave up" : roles[player]}</small>
          </span>
          <b class="score">{state.scores[player]}</b>
          {!crowded && <Supply table={table} player={player} />}
          {!crowded && !state.over && aids && (
            <small class="pending">{state.scores_if_ended[player]} if it ends</small>
          )}
        </Card>
      ))}
      {crowded && (
        <div class="shared">
          <Badge player={shown} colours={colours} />
          <span class="name">
            {table.rules.players[shown]} <small>{roles[shown]}</small>
          </span>
          <Supply table={table} player={shown} />
        </div>
      )}
      {shared.length > 0 && (
        <div class="shared supply">
          <Values table={table} values={shared} />
        </div>
      )}
    </section>
  );
}
