/** One member of a header's list: `"api";r=5;t=30` has the value `api` and two parameters. */
export interface Item {
  value: string;
  params: Record<string, string | undefined>;
}

/** Splits a structured header, more forgivingly than RFC 9651 because real servers stray from it. */
export function readList(text = ''): Item[] {
  return (text.match(/("(\\.|[^"\\])*"|[^,"])+/g) ?? []).map((member) => {
    const item: Item = { value: '', params: {} };
    for (const part of member.match(/("(\\.|[^"\\])*"|[^;"])+/g) ?? []) {
      const [, key, raw = ''] = /^(?:([\w-]+)=)?(.*)/.exec(part.trim()) as RegExpExecArray;
      const value = raw.replace(/\\(.)|"/g, '$1');
      if (key) item.params[key.toLowerCase()] = value;
      else item.value ||= value;
    }
    return item;
  });
}
