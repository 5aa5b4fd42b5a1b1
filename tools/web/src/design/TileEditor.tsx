/** The drawing board for one tile. */
import { OpenButton } from "../ui/files";
import { Icon } from "../ui/Icon";
import { attempt } from "../ui/notice";
import { Glyph } from "../ui/symbols";
import { capital, compass, spaced } from "../ui/words";
import { Entry, Picker } from "./controls";
import type { Draft } from "./draft";
import { fieldsOf, listFields, pictureOf } from "./drawing";
import { embedded, imageTypes } from "./images";
import {
  endings,
  header,
  isField,
  join,
  redirect,
  reshape,
  type Segment,
  setSide,
  sides,
  split,
  terrainAt,
  terrains,
  tidy,
  type Tile,
  type TileSet,
} from "./model";
import { OwnSymbol, ownMarks } from "./Symbols";
import { marksFor, vocabulary } from "./vocabulary";

const directions = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
const pictureSide = 512;

interface Props {
  draft: Draft;
  set: TileSet;
  tile: Tile;
}

interface MarksProps {
  set: TileSet;
  of: string;
  type: string;
  marks: string[] | undefined;
  change: (marks?: string[]) => unknown;
}

function Marks({ set, of, type, marks = [], change }: MarksProps) {
  const show = (mark: string) => (
    <>
      <OwnSymbol symbol={set.symbols?.find((each) => each.mark === mark)} />
      <Glyph of={vocabulary.value.marks[mark]} /> {spaced(mark)}
    </>
  );
  return (
    <>
      {marks.map((mark, i) => (
        <button
          class="mark"
          aria-label={`Remove ${spaced(mark)} from ${of}`}
          onClick={() => change(marks.length > 1 ? marks.toSpliced(i, 1) : undefined)}
        >
          {show(mark)} <Icon name="close" />
        </button>
      ))}
      <Picker
        label="Add a mark"
        name={`Add a mark to ${of}`}
        options={() => [...new Set([...ownMarks(set, type), ...marksFor(type)])]}
        show={show}
        use={(mark) => change([...marks, mark])}
      />
    </>
  );
}

const nameOf = ({ type, at = [] }: Segment) => `${spaced(type)} ${at.join("–")}`.trim();

function SegmentRow({ draft, set, tile, segment }: Props & { segment: Segment }) {
  const { type, at = [], shares } = segment;
  const [name, index] = [nameOf(segment), tile.segments.indexOf(segment)];
  const edit = (change: (segment: Segment, tile: Tile) => void) =>
    void draft.editTile((copy) => copy.segments[index] && change(copy.segments[index], copy));
  const alter = (change: Partial<Segment>) =>
    edit((copy, within) => {
      Object.assign(copy, change);
      reshape(within);
    });
  const remove = () =>
    edit((_, within) => {
      within.segments.splice(index, 1);
      tidy(within);
    });
  return (
    <li class="row">
      <b>{capital(name)}</b>
      {tile.segments.map(
        (other, i) =>
          i > index &&
          other.type === type && (
            <button
              aria-label={`Join ${name} to ${nameOf(other)}`}
              onClick={() => edit((_, copy) => join(copy, index, i))}
            >
              <Icon name="link" /> Join to {other.at?.join("–")}
            </button>
          ),
      )}
      {at.length > 1 && (
        <button aria-label={`Split ${name}`} onClick={() => edit((copy, within) => split(within, copy))}>
          Split
        </button>
      )}
      {(segment.bridge || (at.length > 1 && type !== "river")) && (
        <button
          aria-pressed={!!segment.bridge}
          onClick={() => alter({ bridge: !segment.bridge || undefined })}
        >
          Bridge
        </button>
      )}
      {shares && (
        <button class="mark" onClick={() => alter({ shares: undefined })}>
          Touches {shares.join("–")} too <Icon name="close" />
        </button>
      )}
      {type === "road" && at.length === 1 && (
        <select
          aria-label={`Where ${name} ends`}
          value={segment.ends ?? ""}
          onChange={({ currentTarget: menu }) => {
            const ends = menu.value || undefined;
            menu.value = segment.ends ?? "";
            alter({ ends });
          }}
        >
          <option value="">ends as it may</option>
          {endings(tile).map((end) => (
            <option value={end}>ends at the {spaced(end)}</option>
          ))}
        </select>
      )}
      {!at.length && (
        <button aria-label={`Remove the ${name}`} onClick={remove}>
          Remove
        </button>
      )}
      <Marks
        set={set}
        of={name}
        type={type}
        marks={segment.marks}
        change={(marks) => edit((copy) => (copy.marks = marks))}
      />
    </li>
  );
}

function FieldRow({ draft, set, field, index }: Props & { field: Segment; index: number }) {
  const change = (marks?: string[]) =>
    draft.editTile((copy) => {
      listFields(copy, set);
      Object.assign(copy.segments.filter(isField)[index] ?? {}, { marks });
    });
  return (
    <li class="row">
      <b>Field {index + 1}</b>
      <Marks set={set} of={`field ${index + 1}`} type="field" marks={field.marks} change={change} />
    </li>
  );
}

function WholeTileRow({ draft, set, tile }: Props) {
  const buildings = () =>
    ["monastery", "garden", ...Object.keys({ ...Object(set.sites), ...vocabulary.value.sites })].filter(
      (type) => !tile.segments.some((each) => each.type === type),
    );
  return (
    <li class="row">
      <b>Whole tile</b>
      <Picker
        label="Add a building"
        options={buildings}
        use={(type) => void draft.editTile((copy) => copy.segments.push({ type }))}
      />
      <Marks
        set={set}
        of="the tile"
        type=""
        marks={tile.marks}
        change={(marks) => draft.editTile((copy) => (copy.marks = marks))}
      />
      {(tile.marks || tile.direction) && (
        <select
          aria-label="Where its marks point"
          value={tile.direction ?? ""}
          onChange={({ currentTarget: { value } }) =>
            void draft.editTile((copy) => (copy.direction = value || undefined))
          }
        >
          <option value="">points nowhere</option>
          {directions.map((direction) => (
            <option value={direction}>points {compass(direction)}</option>
          ))}
        </select>
      )}
    </li>
  );
}

function Facts({ draft, set, tile }: Props) {
  function rename(id: string) {
    if (!/^\S+$/.test(id)) throw new Error("An id is one word.");
    if (set.tiles.some((other) => other !== tile && other.id === id))
      throw new Error(`Another tile has the id ${id}.`);
    return draft.editTile((copy, within) => {
      redirect(within, copy.id, id);
      copy.id = id;
    });
  }
  const paint = ([file]: File[]) =>
    attempt(`${file?.name} cannot be used.`, async () => {
      const picture = file && (await embedded(file, pictureSide, true));
      await draft.editTile((copy, within) => ([copy.picture, within.version] = [picture, header.version]));
    });
  return (
    <div class="row">
      <Entry label="Id" size={6} value={tile.id} set={rename} />
      <Entry
        label="Copies"
        value={Number(tile.count ?? 1)}
        set={(count) => draft.editTile((copy) => (copy.count = Number(count)))}
      />
      {tile.picture ? (
        <button onClick={() => void draft.editTile((copy) => delete copy.picture)}>Remove the picture</button>
      ) : (
        <OpenButton accept={imageTypes} use={paint}>
          Picture
        </OpenButton>
      )}
    </div>
  );
}

export function TileEditor(props: Props) {
  const { draft, set, tile } = props;
  const picture = pictureOf(tile, set);
  const fields = fieldsOf(tile, set);
  return (
    <div class="drawing" key={draft.selected.value}>
      <Facts {...props} />
      <div class="easel">
        {sides.map((side) => (
          <select
            style={{ gridArea: side }}
            aria-label={`${capital(compass(side))} side`}
            value={terrainAt(tile, side)}
            onChange={({ currentTarget: menu }) => {
              const terrain = menu.value;
              menu.value = terrainAt(tile, side);
              void draft.editTile((copy) => setSide(copy, side, terrain));
            }}
          >
            {terrains.map((terrain) => (
              <option>{terrain}</option>
            ))}
          </select>
        ))}
        <div class="canvas">
          {picture ? (
            <img src={picture} alt={`Tile ${tile.id}`} />
          ) : (
            <p class="quiet">This tile has a mistake, so it cannot be drawn.</p>
          )}
          {fields.map(({ anchor: [x, y] }, i) => (
            <span
              class="field-number"
              style={{ left: `${x * 100}%`, top: `${y * 100}%` }}
              title={`Field ${i + 1}`}
            >
              {i + 1}
            </span>
          ))}
        </div>
      </div>
      <ul class="segments">
        {tile.segments.map((segment) => !isField(segment) && <SegmentRow {...props} segment={segment} />)}
        {fields.map((field, index) => (
          <FieldRow {...props} field={field} index={index} />
        ))}
        <WholeTileRow {...props} />
      </ul>
    </div>
  );
}
