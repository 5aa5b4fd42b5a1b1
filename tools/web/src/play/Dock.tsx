/** Says what is to be decided, and offers it as buttons. */
import { type Choice, isPlacement, sameCell, symbolOf } from "carc/board";
import type { Stage } from "../board/stage";
import { gains, labelOf, tilesLeft, whereabouts } from "../game/describe";
import { Recap } from "../game/Log";
import { Icon } from "../ui/Icon";
import { Badge, Glyph } from "../ui/symbols";
import { counted } from "../ui/words";
import type { Match } from "./match";

/** With more moves on the board than this, most are offered by their markers alone. */
const mostListed = 14;

interface Props {
  match: Match;
  stage: Stage;
}

function ChoiceButton({ match, stage: { pointed }, move }: Props & { move: Choice }) {
  const { table } = match;
  const { board, player } = table.view.value.state;
  const play = () => match.play(move.text);
  const hinted = move === match.hint.value ? "raised" : "";
  if (move.tile)
    return (
      <button class={`tile-choice ${hinted}`} data-move={move.text} onClick={play}>
        <img src={table.picture(move.tile)} alt={`${labelOf(table, move)}. ${table.describe(move.tile)}`} />
        {move.number !== undefined && <span class="count">{move.number}</span>}
      </button>
    );
  const elsewhere = !sameCell(move.cell, board.at(-1)?.cell);
  const point = () => (pointed.value = move);
  return (
    <button
      class={`choice ${move.verb === "pass" ? "primary" : ""} ${move.removes ? "removes" : ""} ${hinted}`}
      data-move={move.text}
      onClick={play}
      onPointerEnter={point}
      onFocus={point}
      onPointerLeave={() => (pointed.value = undefined)}
    >
      <Glyph of={symbolOf(table.symbols, move)} colour={table.symbols.colours[move.owner ?? player]} />
      <span>
        {move.label}
        <small>{[whereabouts(move, elsewhere), move.note].filter(Boolean).join(" · ")}</small>
      </span>
    </button>
  );
}

function prompt({ match, stage }: Props): string {
  const { table } = match;
  const [moves, hint, tried] = [match.choices.value, match.hint.value, stage.trial.value.move];
  if (match.awaited.value !== undefined) return "is next. Hand the screen over.";
  if (!moves.length) return "is thinking…";
  if (hint === "sought") return "is getting a hint…";
  if (hint && (!isPlacement(hint) || hint.text === tried?.text))
    return `gets a hint: ${hint.tile ? "the marked tile" : labelOf(table, hint)} ${whereabouts(hint, true)}`;
  if (tried)
    return gains(table, tried) ? `places it for ${gains(table, tried)}` : "turns the tile, or places it";
  if (table.view.value.state.step === "action" && moves.some((move) => move.removes))
    return moves.some((move) => move.verb === "pass") ? "may remove a figure" : "chooses a marked figure";
  return table.view.value.prompt;
}

export function Dock(props: Props) {
  const { match, stage } = props;
  const { board, shortlist, trial } = stage;
  const { table } = match;
  const { state } = table.view.value;
  const placing = match.choices.value.some(isPlacement);
  const others = match.choices.value.filter((move) => !isPlacement(move));
  const crowded = others.filter((move) => move.at).length > mostListed;
  const latest = state.board.at(-1)?.cell;
  const atHand = (move: Choice) =>
    !move.at || move === match.hint.value || move.removes || (!placing && sameCell(move.cell, latest));
  const rank = (move: Choice) => (move.verb === "pass" ? 0 : move.removes ? 1 : atHand(move) ? 2 : 3);
  const listed =
    shortlist.value ?? others.filter((move) => !crowded || atHand(move)).sort((a, b) => rank(a) - rank(b));
  const chosen = placing && table.view.value.log.at(-1)?.verb === "choose";
  return (
    <section class={listed.length > mostListed && state.chance ? "dock many" : "dock"} aria-label="Your move">
      <Recap table={table} moves={match.recent.value} />
      {state.drawn && (
        <button
          class="drawn"
          disabled={!placing}
          aria-label={`Turn the tile. ${table.describe(state.drawn, trial.value.rotation)}`}
          data-rotation={trial.value.rotation}
          onClick={() => board.turn()}
        >
          <img alt="" src={table.picture(state.drawn, trial.value.rotation)} />
        </button>
      )}
      <p class="prompt" role="status">
        <Badge player={state.player} colours={table.symbols.colours} />
        <span>
          <b>{table.rules.players[state.player]}</b> {prompt(props)}
        </span>
        <small>{counted(tilesLeft(state), "tile")} left</small>
      </p>
      <div class="choices" key={`${state.moves} ${match.awaited.value}`}>
        {match.awaited.value !== undefined && (
          <button class="primary" onClick={() => match.handOver()}>
            Show {table.rules.players[state.player]}'s tiles
          </button>
        )}
        {placing && !shortlist.value && (
          <>
            <button onClick={() => board.turn()}>
              <Icon name="turn" /> Turn
            </button>
            <button class="primary" disabled={!trial.value.move} onClick={() => board.confirm()}>
              <Icon name="check" /> Place
            </button>
            {chosen && <button onClick={() => match.undo()}>Another tile</button>}
          </>
        )}
        {shortlist.value && (
          <button aria-label="Back to all choices" onClick={() => (shortlist.value = undefined)}>
            <Icon name="back" />
          </button>
        )}
        {listed.map((move) => (
          <ChoiceButton key={move.text} {...props} move={move} />
        ))}
        {crowded && !shortlist.value && <span class="quiet">More choices are marked on the board.</span>}
      </div>
    </section>
  );
}
