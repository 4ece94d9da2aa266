import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** What the environment says. */
export interface Settings {
  port: number;
  rulesFile: string;
  redisUrl: string | undefined;
}

/** Reads `PORT`, `RULES` and `REDIS_URL`. An empty one counts as unset. */
export function readSettings(): Settings {
  const { PORT, RULES, REDIS_URL } = process.env;
  const port = Number(PORT || 3000);
  if (!Number.isInteger(port) || port < 1 || port > 65_535) {
    throw new Error(`PORT is "${PORT}". Expected a number from 1 to 65535.`);
  }
  // Relative to dist/, where this code runs.
  const ownRules = fileURLToPath(new URL('../rules.yaml', import.meta.url));
  return { port, rulesFile: resolve(RULES || ownRules), redisUrl: REDIS_URL || undefined };
}
