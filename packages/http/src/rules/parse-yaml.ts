import {
  Composer,
  type CST,
  type Document,
  isMap,
  Lexer,
  type LineCounter,
  type Pair,
  type ParsedNode,
  Parser,
  type YAMLError,
  type YAMLMap,
} from 'yaml';
import type { Pace } from './pace';

/** A fault in the text, and where it is. */
export interface Fault {
  offset: number;
  message: string;
}

/** The most entries in one mapping, and so the most clients. */
export const MOST_ENTRIES = 1_000_000;
const DEEPEST = 32;
/** The most tokens that are composed in one go, outside the large mappings. */
const MOST_UNSLICED = 1_000_000;
const TOKENS_PER_CHECK = 512;

type Mapping = CST.BlockMap | CST.FlowCollection;
type Entry = Pair<ParsedNode, ParsedNode | null>;

/**
 * Parses YAML, and so JSON, without holding up the event loop. `parseDocument` would do it in one
 * piece, so this drives the library's three stages itself: as the entries of a top-level section
 * are finished, it takes them from the parser and composes them apart.
 */
export async function parseYaml(
  text: string,
  lines: LineCounter,
  pace: Pace,
): Promise<{ root: ParsedNode | null; faults: Fault[] }> {
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  const faults: Fault[] = [];
  const taken = new Map<number, Entry[]>();
  const giveUp = (message: string): { root: null; faults: Fault[] } => ({
    root: null,
    faults: [{ offset: parser.offset, message }],
  });

  lines.addNewLine(0);
  let unsliced = 0;
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > DEEPEST) return giveUp(`is nested more than ${DEEPEST} deep`);
    if (++unsliced % TOKENS_PER_CHECK !== 0) continue;
    if (unsliced > MOST_UNSLICED) return giveUp('is too long. Only clients may run to this length');
    // The stack holds the document, its root, and then the section being read.
    const section = parser.stack[2];
    if (isMapping(section) && section.items.length > 3) {
      const entries = taken.get(section.offset) ?? [];
      taken.set(section.offset, entries);
      entries.push(...takeFinished(section, faults));
      if (entries.length > MOST_ENTRIES) return giveUp(`has more than ${MOST_ENTRIES} entries`);
      unsliced = 0;
    }
    if (pace.due) await pace.rest();
  }
  tokens.push(...parser.end());

  const root = compose(tokens, faults);
  // The library trips over these a line later, and an editor shows them as plain spaces.
  const unseen = faults.length > 0 ? text.search(/^ *[\t\u00a0]|:\u00a0/m) : -1;
  if (unseen >= 0 && !(isMap(root) && root.flow)) {
    faults.unshift({ offset: unseen, message: 'has a tab or a no-break space. Use plain spaces' });
  }
  for (const { value } of isMap(root) ? root.items : []) {
    const entries = isMap(value) && taken.get(value.srcToken?.offset ?? -1);
    if (entries) value.items = value.items.slice(0, 1).concat(entries, value.items.slice(1));
  }
  return { root, faults };
}

function isMapping(token: CST.Token | undefined): token is Mapping {
  return (
    token?.type === 'block-map' || (token?.type === 'flow-collection' && token.start.source === '{')
  );
}

/** The parser may still change the last two items. The first stays too: it alone has no comma. */
function takeFinished(section: Mapping, faults: Fault[]): Entry[] {
  const { offset, indent } = section;
  const items = [section.items[0], ...section.items.splice(1, section.items.length - 3)];
  const end = [{ type: 'flow-map-end', source: '}', offset, indent }];
  const value = { ...section, items, end } as Mapping;
  const slice = compose([{ type: 'document', offset, start: [], value }], faults, false);
  return (slice as YAMLMap.Parsed).items.slice(1);
}

function compose(tokens: CST.Token[], faults: Fault[], keepSourceTokens = true): ParsedNode | null {
  // Failsafe leaves every scalar as text, so that a key such as 007 or 1e5 stays as it was typed.
  // The library's check for repeated keys takes quadratic time; the reader has its own.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, keepSourceTokens });
  const [document, ...others] = [...composer.compose(tokens, true)] as [
    Document.Parsed,
    ...Document.Parsed[],
  ];
  for (const error of document.errors)
    faults.push({ offset: error.pos[0], message: explain(error) });
  for (const { contents, range } of others) {
    if (contents?.toJSON())
      faults.push({ offset: range[0], message: 'a second document. Remove ---' });
  }
  return document.contents;
}

const FIXES: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'Indent with spaces',
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation here and on the next line',
  MULTILINE_IMPLICIT_KEY: 'Check the indentation, and that each name is followed by ": "',
  BAD_INDENT: 'Check the indentation, and that each bracket is closed',
  UNEXPECTED_TOKEN: 'Check the commas, and put a value that holds brackets in quotes',
  BAD_ALIAS: 'Put a value that starts with * in quotes',
};

function explain({ code, message }: YAMLError): string {
  // Some messages end by quoting the text, which may hold an API key.
  const cause = message.replace(/: .*/s, '');
  return `${cause}. ${FIXES[code] ?? 'Check the quotes, commas, colons and brackets here'}`;
}
