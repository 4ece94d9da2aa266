import { unescape as unescapeText } from 'node:querystring';

/** Stands for any one segment in a parsed pattern. */
export const ANY = Symbol('any');
/** Stands for the rest of a path, which may be nothing. */
export const REST = Symbol('rest');

/** A route's path, cut into segments. */
export type Pattern = (string | typeof ANY | typeof REST)[];

/** Reads `/items/:id`, `/items/{id}` or `/admin/*`. Gives nothing for what it cannot read. */
export function parsePattern(text: string): Pattern | undefined {
  if (!/^[/*]/.test(text)) return undefined;
  const segments = text.split('/').filter(Boolean);
  const pattern: Pattern = [];
  for (const [index, segment] of segments.entries()) {
    if (/^\*\*?$/.test(segment) && index === segments.length - 1) pattern.push(REST);
    else if (/^(\*|:\w+|\{\w+\})$/.test(segment)) pattern.push(ANY);
    else if (/^:|^\.\.?$|[*?#{}()<>[\]\s]|,$/.test(segment)) return undefined;
    else pattern.push(joined([plainSegment(segment)]).slice(1));
  }
  return pattern;
}

const ORIGIN = /^[a-z][a-z\d+.-]*:\/\/[^/\\?#]*/i;
/** What servers disagree on: dot segments, other separators, parameters and a leading `//`. */
const AMBIGUOUS = /\/(?:\.|%2e){1,2}(?:\/|$)|%2f|%5c|[\\;]|^\/\//i;

/**
 * A request's path in plain form, in each way that a server might read it. Express takes
 * `/files/../health` as it is, a URL parser resolves the dots, and nginx decodes before it does.
 */
export function readingsOf(target: string): string[] {
  const path = target.replace(ORIGIN, '').replace(/[?#].*/s, '');
  const literal = segmentsOf(path);
  if (!AMBIGUOUS.test(path)) return [joined(literal)];

  const decoded: string[] = [];
  for (const segment of literal.flatMap((text) => text.split(/[/\\]/))) {
    const name = segment.replace(/;.*/s, '');
    if (name === '..') decoded.pop();
    else if (name !== '.' && name !== '') decoded.push(name);
  }
  // Alone, a path that starts with `//` names a host. Appended to an origin, it does not.
  const parsed = [URL.parse(path, 'http://host'), URL.parse(`http://host${path}`)].flatMap((url) =>
    url ? [segmentsOf(url.pathname)] : [],
  );
  return [literal, decoded, ...parsed, segmentsOf(path.replace(/;.*/s, ''))].map(joined);
}

function joined(segments: string[]): string {
  return segments.map((segment) => `/${segment.replaceAll('/', '%2f')}`).join('');
}

function segmentsOf(path: string): string[] {
  return path.split('/').filter(Boolean).map(plainSegment);
}

function plainSegment(segment: string): string {
  // Unlike decodeURIComponent, this reads on past a malformed escape.
  return (segment.includes('%') ? unescapeText(segment) : segment).toLowerCase();
}
