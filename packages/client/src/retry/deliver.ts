import { sleep, throwIfAborted } from '../abort';
import type { Call } from '../call';
import { RateLimitError } from '../errors';
import { type Answer, readAnswer } from '../gate/answer';
import type { Ticket } from '../gate/gate';
import type { Gates } from '../gate/gates';
import { discard } from './body';
import { type Again, repeat } from './loop';

/** Enough for the backoff to outlast a one-minute window that the server does not announce. */
const REFUSAL_RETRIES = 8;
const FAILURE_RETRIES = 3;

/** How to send one call, and how hard to try. */
export interface Delivery {
  send(): Promise<Response>;
  /** Whether an error from `send` is the network's, and may pass. */
  isTransient(error: unknown): boolean;
  retries?: number;
  maxWaitMs: number;
}

/** Sends a call through its gate, and again for as long as that is safe and worthwhile. */
export function deliver(call: Call, gates: Gates, delivery: Delivery): Promise<Response> {
  const { retries, maxWaitMs } = delivery;
  const { budget } = gates.find(call);
  let attempts = 0;
  let failures = 0;
  let notBefore = 0;
  // Kept until the next request leaves, since the caller gets it if the gate gives up first.
  let response: Response | undefined;
  let error: unknown;

  function shouldRetry(answer?: Answer): boolean {
    if (attempts > (retries ?? REFUSAL_RETRIES) || (answer?.waitMs ?? 0) > maxWaitMs) return false;
    if (answer?.refused || answer?.overloaded) return call.idempotent || !answer.mayHaveRun;
    // 501 and 505 say that the server will never manage it.
    const failed = answer ? /^5(?!0[15])/.test(`${answer.status}`) : delivery.isTransient(error);
    if (!failed) budget.earn();
    return failed && call.idempotent && failures++ < (retries ?? FAILURE_RETRIES) && budget.spend();
  }

  function lastOutcome(): Response {
    if (response) return response;
    throw error;
  }

  async function attempt(): Promise<Response | Again> {
    let ticket: Ticket;
    try {
      ticket = await gates.find(call).enter(call);
    } catch (reason) {
      if (attempts && reason instanceof RateLimitError) return lastOutcome();
      throw reason;
    }
    // The gate has done this waiting already, unless the route has just moved to another gate.
    const earlyMs = notBefore - performance.now();
    if (earlyMs > 0) await sleep(earlyMs + 1, call.signal);
    attempts++;
    discard(response);
    response = undefined;
    let answer: Answer | undefined;
    try {
      throwIfAborted(call.signal);
      response = await delivery.send();
      answer = readAnswer(response, call.cost);
    } catch (reason) {
      error = reason;
    }
    notBefore = performance.now() + (answer?.waitMs ?? 0);
    ticket(answer);
    throwIfAborted(call.signal);
    if (!shouldRetry(answer)) return lastOutcome();
    return answer?.waitMs ? 'at-the-gate' : 'back-off';
  }

  budget.earn();
  return repeat(attempt, call.signal).catch((reason) => {
    discard(response);
    throw reason;
  });
}
