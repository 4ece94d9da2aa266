import { sleep, throwIfAborted } from '../abort';
import type { Call } from '../call';
import { RateLimitError } from '../errors';
import type { SharedLimiter } from '../types';

/** Waits until the fleet's limiter admits the call. Returns a function that gives its slot back. */
export async function passLimiter(
  limiter: SharedLimiter,
  { key, cost, signal }: Call,
  maxWaitMs: number,
): Promise<() => unknown> {
  for (;;) {
    throwIfAborted(signal);
    const decision = await limiter.wait(key, { cost, signal: signal ?? undefined });
    if (decision.allowed) return () => decision.release?.();
    // A limiter with no queue, or a full one, refuses instead of waiting.
    const { retryAfterMs } = decision;
    if (retryAfterMs > maxWaitMs || retryAfterMs === Infinity)
      throw new RateLimitError(retryAfterMs);
    await sleep(retryAfterMs * (1 + Math.random() / 10), signal);
  }
}
