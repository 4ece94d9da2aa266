import { InputError } from '@rl/core';
import type { MaybePromise } from '../callbacks';
import type { RequestFacts } from '../exchange';

/** Says whose quota a request uses. A request for which it gives nothing is counted by address. */
export interface KeyFunction<Request = unknown> {
  (request: Request, facts: RequestFacts): MaybePromise<string | null | undefined>;
  /** How to read the address of a request that has no key. The default is `ip()`. */
  readonly fallback?: (request: unknown, facts: RequestFacts) => string;
}

/** Checks what a key function gave. The error leaves the value out, since it may be a secret. */
export function checkedKey(given: unknown): string | undefined {
  if (typeof given === 'string') return given;
  if (given === undefined || given === null) return undefined;
  throw new InputError(`The key callback must give a string, but gave type ${typeof given}`, 'key');
}

// No header can hold a line break, so API keys need no prefix, which would cost a copy a request.
const ADDRESS_MARK = '\n';

/** The store key of a caller who gave no key. */
export function anonymousKey(address: string): string {
  return ADDRESS_MARK + address;
}

/** The store key of a caller who gave one. It never equals an anonymous caller's. */
export function identifiedKey(key: string): string {
  return key[0] === ADDRESS_MARK ? ADDRESS_MARK + key : key;
}

/** Copies a small part of a long header, since a slice would keep all of it alive in the store. */
export function unsliced(part: string, header: string): string {
  return header.length - part.length > 64 ? structuredClone(part) : part;
}
