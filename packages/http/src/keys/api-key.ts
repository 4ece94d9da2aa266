import { checkOptions } from '@rl/core';
import type { RequestFacts } from '../exchange';
import { parseHeaderName } from '../input';
import { type IpOptions, ip } from './ip';
import { type KeyFunction, unsliced } from './key';

/** Where the API key is, and how to find the address of a caller without one. */
export interface ApiKeyOptions extends IpOptions {
  /** The default is `X-API-Key`. From `Authorization`, the key is what follows the scheme. */
  header?: string;
}

/** Keys each request by its API key, or by its caller's address where it has none. */
export function apiKey(options: ApiKeyOptions = {}): KeyFunction {
  checkOptions('apiKey()', options, ['header', 'trustProxy', 'ipv6Prefix']);
  const { header = 'X-API-Key', ...addressOptions } = options;
  const name = parseHeaderName(header);
  const read = (_request: unknown, facts: RequestFacts): string | undefined =>
    headerKey(facts, name);
  // With nothing said here, the policy's own way to read an address holds.
  const saysHow = Object.keys(addressOptions).length > 0;
  return saysHow ? Object.assign(read, { fallback: ip(addressOptions) }) : read;
}

/** The key in a header, named in lower case. */
export function headerKey(facts: RequestFacts, name: string): string | undefined {
  const value = facts.header(name);
  return value && keyIn(name, value);
}

/** The key in the value of such a header. */
export function keyIn(name: string, value: string): string {
  // Servers accept "Bearer", "bearer" and extra spaces, so none may earn a quota of its own.
  return name === 'authorization' ? unsliced(value.replace(/^\S+\s+/, ''), value) : value;
}
