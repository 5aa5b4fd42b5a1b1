/** The analysis as a graph, as a list of slips, and as a better turn on the board. */
import type { Move } from "carc";
import { isPlacement, type Note, type View } from "carc/board";
import { labelOf, whereabouts } from "../game/describe";
import { Pictured } from "../game/Log";
import { Badge } from "../ui/symbols";
import { sum } from "../ui/words";
import { leastSlip, type Review } from "./review";

const mostSlips = 10;
const dashes = ["", "7 4", "2 4", "10 3 2 3", "14 5", "4 8", "8 3 2 3 2 3", "1 3"];

interface Props {
  review: Review;
}

/** The chances of winning, as far as they are known; until any are, the scores. */
export function Graph({ review }: Props) {
  const { history, table } = review;
  const chances = review.verdicts.value.map(({ win_chances }) => win_chances);
  const judged = chances.length > 0;
  const after = judged ? chances : history.map(({ scores }) => scores);
  const rows = [review.analysis.value?.win_chances ?? after[0] ?? [], ...after];
  const top = rows.reduce((most, row) => Math.max(most, ...row), judged ? 0.5 : 1);
  const bottom = rows.reduce((least, row) => Math.min(least, ...row), 0);
  const x = (moves: number) => (100 * moves) / history.length;
  const y = (value = 0) => (100 * (top - value)) / (top - bottom);
  const title = judged ? "Chance of winning" : "Score";
  const now = judged ? rows[review.position] : undefined;
  const solved = review.verdicts.value.flatMap(({ exact }, i) => (exact ? [i + 1] : []));

  function seek(event: MouseEvent & { currentTarget: Element }) {
    const box = event.currentTarget.getBoundingClientRect();
    review.seek(Math.round(((event.clientX - box.left) / box.width) * history.length));
  }

  return (
    <>
      <div class="legend quiet">
        {solved.includes(review.position) ? <b>Exact chance</b> : title}
        {table.rules.players.map((name, player) => (
          <span>
            <svg viewBox="0 0 26 6" aria-hidden="true">
              <path
                d="M0 3h26"
                style={{ color: table.symbols.colours[player] }}
                stroke-dasharray={dashes[player]}
              />
            </svg>
            {name} {now && `${Math.round(100 * (now[player] ?? 0))}%`}
          </span>
        ))}
      </div>
      <svg
        class="graph"
        viewBox="0 -5 100 110"
        preserveAspectRatio="none"
        role="img"
        aria-label={`${title} by move`}
        onClick={seek}
      >
        <path
          class="solved"
          d={solved.map((moves) => `M${x(moves - 1)} -5H${x(moves)}v110H${x(moves - 1)}z`).join("")}
        />
        <path class="rule" d={`M0 ${y(judged ? 0.5 : 0)}h100`} />
        {table.symbols.colours.map((colour, player) => (
          <polyline
            style={{ color: colour }}
            stroke-dasharray={dashes[player]}
            points={rows.map((row, i) => `${x(i)},${y(row[player])}`).join(" ")}
          />
        ))}
        <path class="now" d={`M${x(review.position)} -5v110`} />
      </svg>
    </>
  );
}

/** The next move beside any better turn. */
export function betterOnBoard(review: Review): Partial<View> {
  const { table } = review;
  const next = review.history[review.position];
  const played = next && !next.chance ? [next] : [];
  const better = review.better.value?.moves ?? [];
  const drawn = table.view.value.state.drawn ?? undefined;
  const turns = [
    { moves: played, name: "played", colour: "var(--ink)", shift: -0.5 },
    { moves: better, name: "better", colour: "var(--focus)", shift: 0.5 },
  ];
  const cells = [...played, ...better].flatMap(({ cell }) => (cell ? [cell] : []));
  return {
    closeUp: [...played, ...better].some(isPlacement) ? [] : cells,
    outlines: turns.flatMap(({ moves, colour }) =>
      moves.flatMap(({ cell, rotation, rotations }) =>
        cell && rotations ? [{ cell, rotation, colour, tile: moves[0]?.tile ?? drawn }] : [],
      ),
    ),
    notes: turns.flatMap(({ moves, name, colour, shift }) =>
      moves.flatMap(({ at, rotations, kind, verb }, i): Note[] => {
        const text = i && !rotations ? table.words(kind ?? verb) : name;
        return at ? [{ at: [at[0], at[1] + (rotations ? shift : 0)], text, colour }] : [];
      }),
    ),
  };
}

export function Comment({ review }: Props) {
  const { table, history } = review;
  const next = history[review.position];
  const better = review.better.value;
  const told = (move: Move, i = 0) => (
    <>
      {i > 0 && "; then "}
      {labelOf(table, move)} <Pictured table={table} of={move} />
      {whereabouts(move, true)}
      {isPlacement(move) && `, turned ${move.rotation}°`}
    </>
  );
  const ending = table.view.value.state.over ? "The game is over." : "The record ends here.";
  if (!next) return <p role="status">{history.length ? ending : "This is a position, with no moves."}</p>;
  return (
    <p role="status">
      {review.position + 1}. <Badge player={next.player} colours={table.symbols.colours} />{" "}
      <b>{table.rules.players[next.player]}</b>: {told(next)}{" "}
      {better && (
        <span class="advice">
          Better by {better.gain.toFixed(1)}: {better.moves.map(told)}
        </span>
      )}
    </p>
  );
}

export function Slips({ review }: Props) {
  const { table, history } = review;
  const [analysis, verdicts] = [review.analysis.value, review.verdicts.value];
  if (!history.length) return <p class="quiet">There are no moves to judge.</p>;
  const losses = verdicts.map(({ lost = 0, player }, index) => ({ lost, player, index }));
  const slips = losses
    .filter(({ lost }) => lost >= leastSlip)
    .sort((a, b) => b.lost - a.lost)
    .slice(0, mostSlips);
  return (
    <div class="slips">
      {!analysis && (
        <label class="menu">
          The expert has judged {verdicts.length} of {history.length} moves…
          <progress value={verdicts.length} max={history.length} />
        </label>
      )}
      <table class="figures">
        <thead>
          <tr>
            <th>In points</th>
            <th>Given away</th>
            <th>Luck</th>
          </tr>
        </thead>
        <tbody>
          {table.rules.players.map((name, player) => (
            <tr>
              <th scope="row">
                <Badge player={player} colours={table.symbols.colours} /> {name}
              </th>
              <td>{sum(losses.map((each) => (each.player === player ? each.lost : 0))).toFixed(1)}</td>
              <td>{analysis?.luck[player]?.toFixed(1) ?? "…"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h2>{slips.length || !analysis ? "The costliest moves" : "No move was clearly wrong"}</h2>
      {slips.map(({ lost, player, index }) => (
        <button key={index} aria-current={index === review.position} onClick={() => review.seek(index)}>
          <Badge player={player} colours={table.symbols.colours} />{" "}
          {history[index] && labelOf(table, history[index])}
          <small>
            Move {index + 1} cost {table.rules.players[player]} {lost.toFixed(1)} points
          </small>
        </button>
      ))}
    </div>
  );
}
