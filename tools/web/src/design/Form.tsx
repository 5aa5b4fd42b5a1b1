/** Menus for any part of a set. The schema says what could go in a place, and the engine what fits there. */
import type { Diagnostic } from "carc";
import { ask, catalog } from "../engine/engine";
import { pick } from "../ui/dialog";
import { Icon } from "../ui/Icon";
import { capital, spaced } from "../ui/words";
import { Entry } from "./controls";
import type { Draft } from "./draft";
import { header, terrains, type TileSet } from "./model";
import { blank, formOf, formsOf, kindOf, labelOf, type Schema } from "./schema";
import { isObject } from "./text";
import { vocabulary } from "./vocabulary";

export type Path = (string | number)[];

interface Props {
  draft: Draft;
  set: TileSet;
  path: Path;
  schema: Schema;
}

/** What the engine says of something that exists, but not at this point of a rule. */
const misplaced = ["wrong-moment", "unknown-key"];

const valueAt = (set: TileSet, path: Path): unknown =>
  path.reduce<unknown>((value, key) => (isObject(value) ? value[key] : undefined), set);

/** Undefined takes the value out. */
export function putAt(set: TileSet, path: Path, value: unknown): void {
  const [parentPath, key = ""] = [path.slice(0, -1), path.at(-1)];
  if (!isObject(valueAt(set, parentPath))) putAt(set, parentPath, typeof key === "number" ? [] : {});
  const parent = valueAt(set, parentPath) as Record<string, unknown>;
  if (value !== undefined) parent[key] = value;
  else if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else delete parent[key];
  set.version = header.version;
}

const pointerTo = (path: Path) => path.map((key) => `/${key}`).join("");

export const isWithin = ({ pointer }: Diagnostic, path: Path): boolean =>
  `${pointer}/`.startsWith(`${pointerTo(path)}/`);

/** What the engine would say of a value in a place. */
function objections(set: TileSet, path: Path, value: unknown): Diagnostic[] {
  const file = structuredClone({ ...set, symbols: undefined, totals: undefined, tiles: [] });
  putAt(file, path, value);
  return ask("validate", { file }).diagnostics.filter(({ pointer }) => pointer === pointerTo(path));
}

/** The set's own names first, and then those that the engine knows. */
function names(set: TileSet): string[] {
  const { marks, sites } = vocabulary.value;
  const own = Object.entries(set).flatMap(([key, member]) =>
    isObject(member) && !Array.isArray(member) && key !== "totals" ? Object.keys(member) : [],
  );
  const figures = [catalog().base, ...catalog().expansions].flatMap(({ figures }) =>
    figures.map(({ name }) => name),
  );
  return [
    ...new Set([
      ...own,
      ...terrains,
      "monastery",
      "garden",
      ...figures,
      ...Object.keys({ ...marks, ...sites }),
    ]),
  ];
}

/** Whether a text is made up by the author, and not a name that is chosen. */
function isTyped(set: TileSet, path: Path, { pattern = "" }: Schema): boolean {
  const madeUp = "any-word-at-all";
  return !new RegExp(pattern).test(madeUp) || !objections(set, path, madeUp).length;
}

/** The forms that fit a place, with each name that does in place of "a name". */
function optionsAt(set: TileSet, path: Path, forms: Schema[]): Schema[] {
  const fitting = forms.flatMap((form): Schema[] => {
    if (kindOf(form) !== "text" || isTyped(set, path, form))
      return objections(set, path, blank(form)).some(({ code }) => misplaced.includes(code)) ? [] : [form];
    return [...(form.examples ?? []), ...names(set)].flatMap((name) =>
      objections(set, path, name).length ? [] : [{ const: name }],
    );
  });
  return fitting.filter((form, i) => fitting.findIndex((other) => labelOf(other) === labelOf(form)) === i);
}

const described = (label: string, { description }: Schema) => (
  <span class="described">
    {label} {description && <small>{description}</small>}
  </span>
);

function Remove({ draft, path, name }: Pick<Props, "draft" | "path"> & { name: string }) {
  return (
    <button
      class="plain"
      aria-label={`Remove ${spaced(name)}`}
      onClick={() => void draft.edit((set) => putAt(set, path, undefined))}
    >
      <Icon name="close" />
    </button>
  );
}

function Members(props: Props) {
  const { draft, set, path, schema } = props;
  const { properties = {}, required = [] } = schema;
  const value = Object(valueAt(set, path)) as object;
  const unused = Object.entries(properties).filter(([key]) => !(key in value));

  async function addMember() {
    const fitting = unused.filter(
      ([key]) => !objections(set, [...path, key], null).some(({ code }) => code === "unknown-key"),
    );
    const [key, member] =
      (await pick("What else should it say?", fitting, ([key, each]) => described(spaced(key), each))) ?? [];
    if (key && member) await choose({ ...props, path: [...path, key], schema: member }, key);
  }

  return (
    <ul class="form">
      {Object.keys(value).map((key) => (
        <li key={key}>
          <b title={properties[key]?.description}>{capital(spaced(key))}</b>
          <Form {...props} path={[...path, key]} schema={properties[key] ?? {}} name={key} />
          {!required.includes(key) && <Remove draft={draft} path={[...path, key]} name={key} />}
        </li>
      ))}
      {unused.length > 0 && (
        <li>
          <button
            class="plain link"
            aria-label={`More about ${spaced(String(path.at(-1)))}`}
            onClick={() => void addMember()}
          >
            More
          </button>
        </li>
      )}
    </ul>
  );
}

function Items(props: Props & { name: string }) {
  const { draft, set, path, schema, name } = props;
  const items = valueAt(set, path) as unknown[];
  const item = (index: number) => ({ ...props, path: [...path, index], schema: schema.items ?? {} });
  return (
    <ul class="form">
      {items.map((_, i) => (
        <li>
          <Form {...item(i)} name={`${name} ${i + 1}`} />
          <Remove draft={draft} path={[...path, i]} name={`${name} ${i + 1}`} />
        </li>
      ))}
      <li>
        <button
          class="plain link"
          aria-label={`Add to ${spaced(name)}`}
          onClick={() => void choose(item(items.length), name)}
        >
          Add
        </button>
      </li>
    </ul>
  );
}

/** Asks what goes in a place, unless only one thing can. A list keeps what was there as its first item. */
export async function choose({ draft, set, path, schema }: Props, name: string): Promise<void> {
  const options = optionsAt(set, path, formsOf(schema));
  const title = `${capital(spaced(name))}…`;
  const show = (form: Schema) =>
    described(labelOf(form), form.description === schema.description ? {} : form);
  const form = options.length === 1 ? options[0] : await pick(title, options, show, schema.description);
  if (!form) return;
  const old = valueAt(set, path);
  const keeps = kindOf(form) === "list" && formOf(formsOf(form.items ?? {}), old);
  if (kindOf(form) === "word" || form !== formOf(options, old))
    await draft.edit((copy) => putAt(copy, path, keeps ? [old] : blank(form)));
}

export function Form(props: Props & { name: string }) {
  const { draft, set, path, name } = props;
  const value = valueAt(set, path);
  const forms = formsOf(props.schema);
  const form = formOf(forms, value);
  const kind = form && kindOf(form);
  const typed = kind === "number" || (!!form && kind === "text" && isTyped(set, path, form));
  const menu = forms.length > 1 || !form || (kind === "text" && !typed);
  const shown =
    !form || value === "" ? "choose…" : kind === "text" && !typed ? spaced(`${value}`) : labelOf(form);
  const enter = (text: string) =>
    draft.edit((copy) => putAt(copy, path, kind === "number" ? Number(text) : text));
  return (
    <>
      {menu && (
        <button
          class={form ? "" : "unset"}
          aria-label={`${spaced(name)}: ${shown}`}
          aria-haspopup="dialog"
          onClick={() => void choose(props, name)}
        >
          {shown}
        </button>
      )}
      {typed && <Entry label={capital(spaced(name))} unseen value={value as string | number} set={enter} />}
      {form && kind === "object" && <Members {...props} schema={form} />}
      {form && kind === "list" && <Items {...props} schema={form} />}
    </>
  );
}
