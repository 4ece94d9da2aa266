/** One member of a header's list: `"api";r=5;t=30` has the value `api` and two parameters. */
export interface Item {
  value: string;
  params: Record<string, string | undefined>;
}

/** No API has this many quotas on one call. */
const MAX_ITEMS = 32;

/** Splits a structured header, more forgivingly than RFC 9651 because real servers stray from it. */
export function readList(text = ''): Item[] {
  return (text.match(/("(\\.|[^"\\])*"?|[^,"])+/g) ?? []).slice(0, MAX_ITEMS).map((member) => {
    const item: Item = { value: '', params: {} };
    for (const part of member.match(/("(\\.|[^"\\])*"?|[^;"])+/g) ?? []) {
      const [, key, raw = ''] = /^(?:([\w-]+)=)?(.*)/.exec(part.trim()) as RegExpExecArray;
      const value = raw.replace(/\\(.)|"/g, '$1');
      if (key) item.params[key.toLowerCase()] = value;
      else item.value ||= value;
    }
    return item;
  });
}
