import type * as z from 'zod';
import { type Path, RulesError, type RulesProblem, showPath } from './problems';
import type { Draft } from './read-file';
import { expected, isMapping, respell, type Shape, unknownField } from './schema';

/** The fields of a mapping that passed their checks. */
export type Fields<S extends Shape> = { [Name in keyof S]?: z.output<S[Name]> };

/** Gathers the problems in a draft, so that one error can list them all. */
export class Checker {
  private readonly problems: RulesProblem[];

  constructor(private readonly draft: Draft) {
    this.problems = draft.problems ?? [];
  }

  /** Notes a problem. `at` is the place to point to, where `path` would show too little. */
  report(path: Path, message: string, at = path): void {
    this.problems.push({ line: this.draft.lineOf?.(at), path: showPath(path), message });
  }

  /**
   * Checks each field apart, so that a bad one does not hide the problems of the others. A field
   * that is there but bad comes back as `undefined`, so `in` tells whether it was given.
   */
  fields<S extends Shape>(shape: S, value: unknown, path: Path): Fields<S> {
    const given = respell(shape, value);
    const fields: Record<string, unknown> = {};
    if (!isMapping(given)) {
      this.report(path, expected(`a mapping with ${mainFields(shape)}`, value));
      return {};
    }
    for (const name of Object.keys(given)) {
      if (!Object.hasOwn(shape, name))
        this.report(path, unknownField(shape, name), [...path, name]);
    }
    for (const [name, schema] of Object.entries(shape)) {
      if (given[name] === undefined) {
        if (schema.def.type !== 'optional') this.report(path, `needs "${name}"`);
        continue;
      }
      const { data, error } = schema.safeParse(given[name]);
      fields[name] = data;
      for (const issue of error?.issues ?? []) {
        const where = [...path, name, ...issue.path];
        const strays = issue.code === 'unrecognized_keys' ? issue.keys : [];
        this.report(where, issue.message, [...where, ...strays.slice(0, 1)]);
      }
    }
    return fields as Fields<S>;
  }

  /** The entries of a section that maps names to values. An empty section has none. */
  entries(section: string, value: unknown, example: string): Iterable<[string, unknown]> {
    if (value instanceof Map) return value;
    if (isMapping(value)) return Object.entries(value);
    if (value !== undefined && value !== null) {
      this.report([section], expected(`lines such as "${example}"`, value));
    }
    return [];
  }

  /** Throws if there was any problem. */
  finish(): void {
    if (this.problems.length === 0) return;
    this.problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
    throw new RulesError(this.draft.file, this.problems);
  }
}

function mainFields(shape: Shape): string {
  return ['key', 'path', 'plan', 'limits']
    .filter((name) => name in shape)
    .map((name) => `"${name}"`)
    .join(', ');
}
