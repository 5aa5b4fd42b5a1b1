/** What Play and Study both tell of a game. */
import { useMemo } from "preact/hooks";
import { ask, catalog } from "../engine/engine";
import { Badge } from "../ui/symbols";
import { capital, counted, signed, sum, titled } from "../ui/words";
import { tilesLeft } from "./describe";
import type { Table } from "./table";

/** The players from first to last, each with where their points came from. */
export function Standings({ table, aids = true }: { table: Table; aids?: boolean }) {
  const { scores, ranking, over } = table.view.value.state;
  const { breakdown } = ask("scores", { table: table.name });
  const places =
    ranking ??
    [...new Set(scores)]
      .sort((a, b) => b - a)
      .map((score) => [...scores.keys()].filter((player) => scores[player] === score));
  const more = (points = 0) => aids && points !== 0 && <small>{signed(points)}</small>;
  const row = (player: number, place: number) => {
    const { scored = {}, pending = {} } = breakdown[player] ?? {};
    return (
      <li>
        {place}. <Badge player={player} colours={table.symbols.colours} />
        <span class="name">{table.rules.players[player]}</span>
        <span>
          <b>{scores[player]}</b> {more(sum(Object.values(pending)))}
        </span>
        <span class="sources">
          {Object.keys({ ...scored, ...(aids && pending) })
            .sort()
            .map((reason) => (
              <span>
                {capital(table.words(reason))} {scored[reason] ?? 0} {more(pending[reason])}
              </span>
            ))}
        </span>
      </li>
    );
  };
  return (
    <>
      <ol class="ranking">
        {places.flatMap((players, i) =>
          players.map((each) => row(each, places.slice(0, i).flat().length + 1)),
        )}
      </ol>
      {!over && aids && <p class="quiet">Small numbers are what ending now would add.</p>}
    </>
  );
}

export function TilesLeft({ table }: { table: Table }) {
  const { state, dead } = table.view.value;
  const left = Object.entries(state.tiles_left).filter(([, count]) => count > 0);
  return (
    <>
      <p class="quiet">
        {counted(tilesLeft(state), "tile")} left
        {state.buried ? `. These include ${state.buried} more, which are out of sight` : ""}.{" "}
        {dead.length > 0 && `Nothing fits ${counted(dead.length, "hole")}, crossed out on the board.`}
      </p>
      <ul class="tile-grid">
        {left.map(([id, count]) => (
          <li key={id}>
            <img src={table.picture(id)} alt={table.describe(id)} />
            <span class="count">{count}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** The packs that a game has brought along, as the catalog would list them. */
function packsOf(table: Table) {
  return table
    .record(false)
    .sets.flatMap((file) =>
      typeof file !== "string" && table.rules.expansions.includes(file.id)
        ? [{ name: file.id, help: `${file.name ?? file.id}: `, summary: ask("validate", { file }).rules }]
        : [],
    );
}

export function RulesInBrief({ table }: { table: Table }) {
  const { base, expansions } = catalog();
  const packs = useMemo(() => packsOf(table), []);
  return (
    <div class="brief">
      {[
        ...packs,
        ...expansions.filter(
          ({ name }) => table.rules.expansions.includes(name) && !packs.some((pack) => pack.name === name),
        ),
      ].map((expansion) => (
        <>
          <h2>{titled(expansion).title}</h2>
          <p>{expansion.summary || titled(expansion).blurb}</p>
        </>
      ))}
      <h2>The base game</h2>
      <p>{base.summary}</p>
    </div>
  );
}
