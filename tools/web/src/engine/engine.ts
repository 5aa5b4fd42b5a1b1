/** The page's one session with the engine. */
import { CarcError, type Command, type Diagnostic, type Gives, Session, type Takes } from "carc";
import { capital } from "../ui/words";

const mostDiagnostics = 5;
let session: Session | undefined;

export function ask<C extends Command>(cmd: C, members: Takes<C>): Gives<C>;
export function ask(cmd: Command, members: object): object {
  return (session ??= new Session()).request(cmd, members);
}

let known: Gives<"catalog"> | undefined;

export const catalog = (): Gives<"catalog"> => (known ??= ask("catalog", {}));

/** A diagnostic for someone who has the file's text before them. */
export function sentence({ line, message, hint }: Diagnostic): string {
  return `${line ? `Line ${line}: ` : ""}${message}${hint ? `; ${hint}` : ""}`;
}

/** The same for a player, who knows a move by its number and has no use for the parser's words. */
export function inPlainWords({ code, line, column, pointer, message, hint }: Diagnostic): string {
  const place = line ? `line ${line}, column ${column}` : "";
  const parts = /^\/moves\/\d+$/.test(pointer)
    ? [message]
    : code === "syntax" && place
      ? [`the file is damaged at ${place}`, hint]
      : [place ? `${message} (${place})` : message, hint];
  return parts
    .filter(Boolean)
    .map((part) => capital(part).replace(/(?<![.?])$/, "."))
    .join(" ");
}

/** Why something failed, in a few lines. */
export function explain(error: unknown): string[] {
  const errors =
    error instanceof CarcError ? error.diagnostics.filter(({ severity }) => severity === "error") : [];
  if (errors.length) return errors.slice(0, mostDiagnostics).map(inPlainWords);
  return [error instanceof Error ? error.message : String(error)];
}
