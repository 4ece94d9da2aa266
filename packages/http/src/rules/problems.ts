import { closest, distance } from 'fastest-levenshtein';

/** One fault in a set of rules. */
export interface RulesProblem {
  /** From 1. Rules given as an object have no lines. */
  line: number | undefined;
  /** Such as `routes[2].cost`. A client is named by its position, never by its key. */
  path: string;
  message: string;
}

/** The steps from the top of the rules to a value. */
export type Path = readonly PropertyKey[];

const MOST_SHOWN = 100;

/** Rules that cannot be used. The message lists the problems, each with its file and line. */
export class RulesError extends Error {
  override name = 'RulesError';

  constructor(
    /** Absent for rules given as an object. */
    readonly file: string | undefined,
    readonly problems: readonly RulesProblem[],
  ) {
    const lines = problems.slice(0, MOST_SHOWN).map(({ line, path, message }) => {
      const place = file && (line ? `${file}:${line}` : file);
      return `  ${[place, path, message].filter(Boolean).join(': ')}`;
    });
    if (problems.length > MOST_SHOWN) lines.push(`  and ${problems.length - MOST_SHOWN} more`);
    const count = problems.length === 1 ? 'a problem' : `${problems.length} problems`;
    super([`The rules have ${count}:`, ...lines].join('\n'));
  }
}

/** The error for a fault that stops a file from being read any further. */
export function fileError(file: string, message: string, line?: number): RulesError {
  return new RulesError(file, [{ line, path: '', message }]);
}

/** Writes a path as `routes[2].cost`. */
export function showPath(path: Path): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`));
  return steps.join('').replace(/^\./, '');
}

/** The form in which `maxWait`, `MaxWait`, `max_wait` and `max-wait` are one name. */
export function fold(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

/** Says that a name is none of the choices, and which was likely meant. */
export function unknown(what: string, name: string, choices: readonly string[]): string {
  const typed = name.slice(0, 64).toLowerCase();
  const nearest = choices.length > 0 ? closest(typed, choices) : undefined;
  if (nearest && distance(typed, nearest.toLowerCase()) <= Math.max(2, nearest.length / 3)) {
    return `unknown ${what} ${JSON.stringify(name)}. Did you mean "${nearest}"?`;
  }
  const known = choices.length > 0 ? `Use one of: ${choices.slice(0, 20).join(', ')}` : 'Define it';
  return `unknown ${what} ${masked(name)}. ${known}`;
}

/** Quotes a plain word. Anything else may be an API key in the wrong place, so it is cut short. */
export function masked(text: string): string {
  return JSON.stringify(/^[a-z ]{0,16}\d?$/i.test(text) ? text : `${text.slice(0, 3)}…`);
}
