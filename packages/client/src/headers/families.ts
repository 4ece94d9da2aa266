import { readList } from './list';
import type { Quota } from './types';
import { readDate, readDuration, readNumber, readReset, toMs } from './values';

/** The headers that describe one quota, or one list of quotas, by the figure each one holds. */
type Family = Record<string, string | undefined>;

const PERIOD = /\b(sec|min|hour|da|week|month)(ond|ute|y|i)?(ly)?\b/;
const PERIOD_MS: Record<string, number> = {
  sec: 1e3,
  min: 6e4,
  hour: 36e5,
  da: 864e5,
  week: 6048e5,
  month: 2592e6,
};
const FIGURE = /^(limit|max|remaining|used|reset|after|policy|window|interval)$/;
const FILLER = /^(at|in|time|timestamp|seconds|ms|milliseconds|)$/;

/**
 * Reads the quotas that are spread over several headers. A name is taken apart as
 * `<vendor>-ratelimit-<words>`: one word says which figure this is, and the others which quota.
 */
export function readFamilies(fields: Map<string, string>, now: number): Quota[] {
  const families = new Map<string, Family>();
  for (const [header, value] of fields) {
    const [, vendor, rest] = /^(.*?)(?:rate[-_]?limit|call-limit)(.*)/.exec(header) ?? [];
    if (rest === undefined || rest.includes('retry')) continue;
    const words = rest.split(/[-_]/);
    const figure = words.filter((word) => FIGURE.test(word)).pop() ?? 'limit';
    const name = words.filter((word) => !FIGURE.test(word) && !FILLER.test(word)).join('-');
    const family = families.get(`${vendor} ${name}`) ?? { name };
    families.set(`${vendor} ${name}`, family);

    const [, used, limit] = /^(\d+) ?\/ ?(\d+)$/.exec(value) ?? [];
    if (used) Object.assign(family, { used, limit });
    else if (header === 'ratelimit') {
      // Draft 7 puts the three figures in one dictionary.
      for (const item of readList(value)) if (!item.value) Object.assign(family, item.params);
    } else {
      const inMs = /-(ms|milliseconds)$/.test(rest) && Number(value) < 1e9;
      family[figure] = inMs ? `${value}ms` : value;
    }
  }
  return [...families.values()].flatMap((family) => readFamily(family, now));
}

function readFamily(family: Family, now: number): Quota[] {
  const { name = '', reset = '' } = family;
  const limits = readList(family.limit ?? family.max);
  const listed = readList(family.remaining);
  // More figures than limits is a number with commas in it, and not a list.
  const remainders = limits[0] && listed.length > limits.length ? [] : listed;
  const policies = [...limits, ...readList(family.policy)].filter((item) => item.params.w);
  // The comma in an HTTP date does not make a list.
  const resets = (family.after ?? reset).split(readDate(reset) ? '\n' : ',');
  const period = PERIOD_MS[PERIOD.exec(name)?.[1] ?? ''];
  const window = family.window ?? family.interval ?? '';

  return (remainders[0] ? remainders : [undefined]).map((item, index) => {
    const limit = readNumber(limits[index]?.value);
    const used = readNumber(family.used);
    const policy = policies.find(({ value }) => Number(value) === limit) ?? item;
    const unused = limit && used !== undefined ? Math.max(0, limit - used) : undefined;
    return {
      name: name || undefined,
      // A lone number under an unknown name, such as a fill rate, is not a limit.
      limit: name && !item && !period ? undefined : limit,
      remaining: readNumber(item?.value) ?? unused,
      resetAfterMs: readReset(resets[index]?.trim() ?? '', now),
      windowMs: toMs(readNumber(policy?.params.w ?? window)) ?? readDuration(window) ?? period,
      unit: /\b(tokens?|bytes?|points?|complexity|cost)\b/.exec(name)?.[0],
    };
  });
}
