/** A call was never sent, because the quota would not have allowed it within `maxWait`. */
export class RateLimitError extends Error {
  override name = 'RateLimitError';
  /** How long until the call could be sent. */
  readonly retryAfterMs: number;

  constructor(retryAfterMs: number) {
    super(`Rate limited: not sent, try again in ${Math.ceil(retryAfterMs / 1e3)} s`);
    this.retryAfterMs = Math.ceil(retryAfterMs);
  }

  /** Goes by name, so that the ESM and CommonJS builds recognise each other's errors. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return (value as Error)?.name === 'RateLimitError' && 'retryAfterMs' in (value as Error);
  }
}
