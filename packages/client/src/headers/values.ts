const UNIT_MS: Record<string, number> = { ms: 1, s: 1e3, m: 6e4, h: 36e5, d: 864e5 };
const MONTHS = 'janfebmaraprmayjunjulaugsepoctnovdec';

/** Reads a plain decimal number. Signs, exponents and absurd lengths are malformed. */
export function readNumber(text = ''): number | undefined {
  return /^\d{1,16}(\.\d+)?$/.test(text) ? Number(text) : undefined;
}

/** Scales to whole milliseconds, rounding up without turning 1.1 s into 1101 ms. */
export function toMs(amount: number | undefined, unitMs = 1e3): number | undefined {
  return amount && Math.ceil(amount * unitMs - 1e-6);
}

/** Reads a duration such as `20ms`, `1.5s` or `6m0s` as milliseconds. */
export function readDuration(text: string): number | undefined {
  let total = 0;
  const rest = text.replace(/(\d{1,12}(?:\.\d{1,12})?)(ms|[smhd])/gy, (_, amount, unit) => {
    total += amount * (UNIT_MS[unit] as number);
    return '';
  });
  return text && !rest ? toMs(total, 1) : undefined;
}

/**
 * Reads an ISO 8601 time or any of HTTP's three date forms as epoch milliseconds. `Date.parse`
 * alone would take a time without a zone as local, and find a date in almost any text.
 */
export function readDate(text = ''): number | undefined {
  const http =
    /^[a-z]+, (\d\d?)[ -]([a-z]{3})[ -](\d{4}|\d\d) ([\d:]{8}) (?:GMT|UTC|\+0000)$/i.exec(
      // The asctime form is the usual one in another order.
      text.replace(/^(\w{3}) (\w{3}) +(\d\d?) (\S{8}) (\d{4})$/, '$1, $3 $2 $5 $4 GMT'),
    );
  let iso = text;
  if (http) {
    const [, day, month = '', year = '', time] = http;
    const monthNumber = MONTHS.indexOf(month.toLowerCase()) / 3 + 1;
    const fullYear = year.padStart(4, year < '77' ? '20' : '19');
    iso = `${fullYear}-${twoDigits(monthNumber)}-${twoDigits(day)}T${time}`;
  }
  const parts = /^(\d{4}-\d\d-\d\d)[T ](\d\d:[\d:.]+)(Z|[+-][\d:]+)?$/.exec(iso);
  return (parts && Date.parse(`${parts[1]}T${parts[2]}${parts[3] ?? 'Z'}`)) || undefined;
}

function twoDigits(value: unknown): string {
  return `${value}`.padStart(2, '0');
}

/** Reads a duration or a date as the time left from `now`. */
export function readTimeLeft(text: string, now: number): number | undefined {
  const date = readDate(text);
  return date ? Math.max(0, date - now) : readDuration(text);
}

/** Reads a reset in any form. No window lasts 31 years, so a number that large is an epoch. */
export function readReset(text: string, now: number): number | undefined {
  const amount = readNumber(text);
  if (amount === undefined) return readTimeLeft(text, now);
  if (amount < 1e9) return toMs(amount);
  return Math.max(0, Math.round(amount < 1e12 ? amount * 1e3 : amount) - now);
}
