import { readFile, stat } from 'node:fs/promises';
import { isAlias, isMap, isScalar, isSeq, LineCounter, type ParsedNode, type YAMLMap } from 'yaml';
import type { Pace } from './pace';
import { type Fault, parseYaml } from './parse-yaml';
import { fileError, fold, masked, type Path, RulesError, type RulesProblem } from './problems';

/** Rules as plain data, yet to be checked. */
export interface Draft {
  file?: string;
  data: unknown;
  lineOf?(path: Path): number;
  /** What was wrong with the text, though it could be read. */
  problems?: RulesProblem[];
}

const MOST_BYTES = 64 * 2 ** 20;

/** Reads a YAML or JSON file. Its clients come as a `Map`, which is quicker to fill. */
export async function readDraft(file: string, pace: Pace): Promise<Draft> {
  const lines = new LineCounter();
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  const toProblems = (faults: Fault[]): RulesProblem[] =>
    faults.map(({ offset, message }) => ({ line: lineAt(offset), path: '', message }));

  // YAML counts a lone CR as a line break, but the library does not.
  const text = (await readText(file)).replace(/\r(?!\n)/g, '\n');
  const { root, faults } = await parseYaml(text, lines, pace);
  if (faults.length > 0) {
    // One slip sets off several errors on its line, of which the first says most.
    const byLine = new Map(
      toProblems(faults)
        .reverse()
        .map((problem) => [problem.line, problem]),
    );
    throw new RulesError(file, [...byLine.values()].reverse());
  }
  const reader = new Reader();
  const data = isMap(root) ? await reader.readTop(root, pace) : reader.read(root);
  return {
    file,
    data,
    lineOf: (path) => lineAt(offsetOf(root, path)),
    problems: toProblems(reader.faults),
  };
}

async function readText(file: string): Promise<string> {
  const unreadable = (error: NodeJS.ErrnoException): never => {
    const message = error.code === 'ENOENT' ? 'there is no such file' : error.message;
    throw Object.assign(fileError(file, message), { code: error.code });
  };
  const stats = await stat(file).catch(unreadable);
  if (!stats.isFile()) throw fileError(file, 'is not a file');
  if (stats.size > MOST_BYTES) {
    throw fileError(file, 'is over the limit of 64 MiB. For this many clients, use a lookup');
  }
  const bytes = await readFile(file).catch(unreadable);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw fileError(file, 'is not UTF-8 text. Save it as UTF-8');
  }
}

type Entry = YAMLMap.Parsed['items'][number];

/** Turns nodes into data. The library's own `toJS` takes quadratic time over aliases. */
class Reader {
  readonly faults: Fault[] = [];
  private readonly anchors = new Map<string, unknown>();

  async readTop(root: YAMLMap.Parsed, pace: Pace): Promise<unknown> {
    const top = new Map<string, unknown>();
    for (const entry of root.items) {
      if (fold(nameOf(entry)) !== 'clients' || !isMap(entry.value)) {
        this.add(top, entry, this.read(entry.value));
        continue;
      }
      const clients = new Map<string, unknown>();
      for (const client of entry.value.items) {
        this.add(clients, client, this.read(client.value), 'this client');
        if (pace.due) await pace.rest();
      }
      this.add(top, entry, clients);
    }
    return Object.fromEntries(top);
  }

  read(node: ParsedNode | null): unknown {
    if (node === null) return null;
    if (isAlias(node)) {
      if (!this.anchors.has(node.source)) this.fault(node, 'no & before this * has its name');
      return this.anchors.get(node.source);
    }
    let value: unknown;
    if (isMap(node)) value = this.readMapping(node);
    else if (isSeq(node)) value = node.items.map((item) => this.read(item as ParsedNode));
    else value = node.type === 'PLAIN' && /^(|~|null)$/i.test(node.source) ? null : node.source;
    if (node.anchor) this.anchors.set(node.anchor, value);
    return value;
  }

  private readMapping(node: YAMLMap.Parsed): object {
    const fields = new Map<string, unknown>();
    for (const entry of node.items) this.add(fields, entry, this.read(entry.value));
    const merged = [fields.get('<<')].flat().reverse();
    fields.delete('<<');
    const inherited = merged.flatMap((from) => Object.entries(from ?? {}).slice(0, 32));
    return Object.fromEntries([...inherited, ...fields]);
  }

  private add(into: Map<string, unknown>, entry: Entry, value: unknown, what?: string): void {
    const name = nameOf(entry);
    if (!into.has(name)) into.set(name, value);
    else this.fault(entry.key, `${what ?? masked(name)} is given twice. Remove one`);
  }

  private fault(node: ParsedNode, message: string): void {
    this.faults.push({ offset: node.range[0], message });
  }
}

function nameOf({ key }: Entry): string {
  return isScalar(key) ? key.source : '';
}

/** Where a path leads, or as far along it as the file goes. A number steps to a mapping's entry. */
function offsetOf(root: ParsedNode | null, path: Path): number {
  let node = root;
  let offset = root?.range[0] ?? 0;
  for (const [depth, step] of path.entries()) {
    if (isSeq(node)) {
      node = (node.items[step as number] as ParsedNode | undefined) ?? null;
      offset = node?.range[0] ?? offset;
    } else if (isMap(node)) {
      const isClient = depth === 1 && path[0] === 'clients';
      // A lone limit is checked as a list of one.
      if (typeof step === 'number' && !isClient) continue;
      const entry: Entry | undefined = isClient
        ? node.items[step as number]
        : node.items.find((item) => fold(nameOf(item)) === fold(String(step)));
      node = entry?.value ?? null;
      offset = entry?.key.range[0] ?? offset;
    }
  }
  return offset;
}
