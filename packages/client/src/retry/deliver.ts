import { sleep, throwIfAborted } from '../abort';
import type { Call } from '../call';
import { RateLimitError } from '../errors';
import { type Answer, readAnswer } from '../gate/answer';
import type { Gates } from '../gate/gates';
import { discard } from './body';

/** Enough for the backoff to outlast a one-minute window that the server does not announce. */
const REFUSAL_RETRIES = 8;
const FAILURE_RETRIES = 3;
const FIRST_BACKOFF_MS = 250;
const MAX_BACKOFF_MS = 30_000;

/** How to send one call, and how hard to try. */
export interface Delivery {
  send(): Promise<Response>;
  /** Whether an error from `send` is the network's, and may pass. */
  isTransient(error: unknown): boolean;
  retries?: number;
  maxWaitMs: number;
}

/** Sends a call through its gate, and again for as long as that is safe and worthwhile. */
export async function deliver(call: Call, gates: Gates, delivery: Delivery): Promise<Response> {
  const { retries, maxWaitMs } = delivery;
  const { signal } = call;
  const { budget } = gates.find(call);
  let attempts = 0;
  let failures = 0;
  let backoffs = 0;
  let notBefore = 0;
  // Kept until the next request leaves, since the caller gets it if the gate gives up first.
  let response: Response | undefined;
  let error: unknown;

  async function attempt(): Promise<Answer | undefined> {
    attempts++;
    discard(response);
    response = undefined;
    try {
      throwIfAborted(signal);
      response = await delivery.send();
      return readAnswer(response, call);
    } catch (reason) {
      error = reason;
    }
  }

  function shouldRetry(answer?: Answer): boolean {
    if (attempts > (retries ?? REFUSAL_RETRIES) || (answer?.waitMs ?? 0) > maxWaitMs) return false;
    if (answer?.refused || answer?.overloaded) return call.idempotent || !answer.mayHaveRun;
    // 501 and 505 say that the server will never manage it.
    const failed = answer ? /^5(?!0[15])/.test(`${answer.status}`) : delivery.isTransient(error);
    if (!failed) budget.earn();
    return failed && call.idempotent && failures++ < (retries ?? FAILURE_RETRIES) && budget.spend();
  }

  budget.earn();
  try {
    for (;;) {
      throwIfAborted(signal);
      const ticket = await gates.find(call).enter(call);
      // The gate has done this waiting already, unless the route has just moved to another gate.
      const earlyMs = notBefore - performance.now();
      if (earlyMs > 0) await sleep(earlyMs + 1, signal);
      const answer = await attempt();
      notBefore = performance.now() + (answer?.waitMs ?? 0);
      ticket(answer);
      throwIfAborted(signal);
      if (!shouldRetry(answer)) break;
      // A wait that the server named is the gate's to keep.
      if (!answer?.waitMs) await sleep(backoffMs(backoffs++), signal);
    }
  } catch (reason) {
    // When the gate gives up on a retry, the call ends as its last attempt did.
    if (signal?.aborted || !attempts || !(reason instanceof RateLimitError)) {
      discard(response);
      throwIfAborted(signal);
      throw reason;
    }
  }
  if (response) return response;
  throw error;
}

function backoffMs(earlierBackoffs: number): number {
  return Math.min(FIRST_BACKOFF_MS * 2 ** earlierBackoffs * (1 + Math.random()), MAX_BACKOFF_MS);
}
