/** What a pack brings under names of its own, such as marks and figures, and their symbols. */
import { imageOf } from "carc/board";
import { pick } from "../ui/dialog";
import { OpenButton } from "../ui/files";
import { Icon } from "../ui/Icon";
import { attempt } from "../ui/notice";
import { capital, spaced } from "../ui/words";
import { Entry } from "./controls";
import type { Draft } from "./draft";
import { Form, putAt } from "./Form";
import { embedded, imageTypes } from "./images";
import { header, type SetSymbol, type TileSet } from "./model";
import { blank, formsOf, members, type Schema } from "./schema";
import { isObject } from "./text";

const pictureSide = 128;
const shapes = {
  disc: "M0-40a40 40 0 0 0 0 80a40 40 0 0 0 0-80",
  star: "M0-46l13 30 33 3-25 22 8 32-29-17-29 17 8-32-25-22 33-3z",
  heart: "M0 42C-70-8-26-62 0-22C26-62 70-8 0 42z",
  crown: "M-38 32l-6-60 26 22 18-32 18 32 26-22-6 60z",
  house: "M-32 40v-40h-12l44-42 44 42h-12v40z",
  drop: "M0-46C50 14 30 44 0 44S-50 14 0-46z",
};
const colours = { gold: "#ffc933", red: "#d21f12", blue: "#2f7de1", white: "#fff" };
/** What can have a symbol. */
const subjects = Object.keys(formsOf(formsOf(members.symbols ?? {})[0]?.items ?? {})[0]?.properties ?? {});

interface Props {
  draft: Draft;
  set: TileSet;
}

const drawn = (path: string, fill: string) =>
  `<path d='${path}' fill='${fill}' stroke='#2e2418' stroke-width='5' stroke-linejoin='round'/>`;

/** As an image, since the engine may not have passed it. */
export function OwnSymbol({ symbol }: { symbol: SetSymbol | undefined }) {
  const { svg, picture } = symbol ?? {};
  const shapes = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-52 -52 104 104" color="#d21f12">${[svg].flat().join("")}</svg>`;
  const source = typeof picture !== "string" ? shapes : picture;
  return symbol ? (
    <img class="glyph" alt="" src={source.startsWith("data:") ? source : imageOf(source)} />
  ) : null;
}

/** The set's own marks that may lie on a type of segment, or with "" on the tile. */
export function ownMarks({ marks }: TileSet, type: string): string[] {
  return Object.entries(isObject(marks) ? marks : {}).flatMap(([name, places]) =>
    [places].flat().includes(type || "tile") ? [name] : [],
  );
}

function setSymbol(set: TileSet, subject: string, name: string, art: SetSymbol | undefined): void {
  const symbols = set.symbols ?? [];
  const old = symbols.find((each) => each[subject] === name);
  if (old && art) Object.assign(old, { svg: undefined, picture: undefined }, art);
  else if (old) set.symbols = symbols.filter((each) => each !== old);
  else if (art) set.symbols = [...symbols, { [subject]: name, ...art }];
  set.version = header.version;
}

function SymbolButtons({ draft, set, subject, name }: Props & { subject: string; name: string }) {
  const use = (art: SetSymbol) => draft.edit((copy) => setSymbol(copy, subject, name, art));

  async function chooseShape() {
    const fills = subject === "figure" ? { "owner's": "currentColor" } : colours;
    const options = Object.entries(fills).flatMap(([colour, fill]) =>
      Object.entries(shapes).map(([shape, path]) => ({
        label: `${colour} ${shape}`,
        svg: drawn(path, fill),
      })),
    );
    const chosen = await pick(`A symbol for ${spaced(name)}`, options, ({ label, svg }) => (
      <>
        <OwnSymbol symbol={{ svg }} /> <span class="unseen">{label}</span>
      </>
    ));
    if (chosen) await use({ svg: chosen.svg });
  }

  const upload = ([file]: File[]) =>
    attempt(
      `${file?.name} cannot be used.`,
      async () => file && use({ picture: await embedded(file, pictureSide, false) }),
    );

  return (
    <>
      <button aria-label={`Symbol for ${spaced(name)}`} onClick={() => void chooseShape()}>
        <OwnSymbol symbol={set.symbols?.find((each) => each[subject] === name)} /> Symbol
      </button>
      <OpenButton accept={imageTypes} use={upload}>
        Picture
      </OpenButton>
    </>
  );
}

function Section({ draft, set, member, schema }: Props & { member: string; schema: Schema }) {
  const subject = member.replace(/s$/, "");
  const names = Object.keys(isObject(set[member]) ? set[member] : {});

  function add(words: string) {
    const name = words
      .toLowerCase()
      .normalize("NFD")
      .replace(/\p{M}|['’]/gu, "")
      .replace(/\s+/g, "-");
    if (!/^[a-z][a-z0-9-]*$/.test(name))
      throw new Error("A name has the letters a to z, and perhaps digits.");
    if (names.includes(name)) throw new Error(`There is a ${subject} called ${words} already.`);
    return draft.edit((copy) => putAt(copy, [member, name], blank(formsOf(schema)[0] ?? {})));
  }

  const remove = (name: string) =>
    draft.edit((copy) => {
      putAt(copy, [member, name], undefined);
      setSymbol(copy, subject, name, undefined);
      for (const holder of subject === "mark" ? copy.tiles.flatMap((tile) => [tile, ...tile.segments]) : [])
        holder.marks &&= holder.marks.filter((mark) => mark !== name);
    });

  return (
    <section aria-label={capital(member)}>
      <h2>{capital(member)} of your own</h2>
      <p class="quiet">{members[member]?.description}</p>
      {names.map((name) => (
        <div class="rule row" key={name}>
          <b>{capital(spaced(name))}</b>
          {subject === "mark" && "lies on a"}
          <Form draft={draft} set={set} path={[member, name]} schema={schema} name={name} />
          {subjects.includes(subject) && (
            <SymbolButtons draft={draft} set={set} subject={subject} name={name} />
          )}
          <button class="plain" aria-label={`Delete ${spaced(name)}`} onClick={() => void remove(name)}>
            <Icon name="bin" />
          </button>
        </div>
      ))}
      <Entry key={names.length} label={`Name a new ${subject}`} value="" size={14} set={add} />
    </section>
  );
}

export function Symbols(props: Props) {
  return (
    <>
      {Object.entries(members).map(([member, whole]) => {
        const schema = formsOf(whole)[0]?.additionalProperties;
        return (
          member !== "totals" &&
          typeof schema === "object" && <Section {...props} member={member} schema={schema} />
        );
      })}
    </>
  );
}
