import pRetry from 'p-retry';
import { onAbort, type Signal, throwIfAborted } from '../abort';

/** Asks for another attempt: after a backoff, or at once when the gate will do the waiting. */
export type Again = 'back-off' | 'at-the-gate';

type Attempt = () => Promise<Response | Again>;

/** Repeats `attempt` until it returns a response or throws. */
export async function repeat(attempt: Attempt, signal: Signal): Promise<Response> {
  // The first attempt is made here, since p-retry's state is heavy to keep for a long queue.
  throwIfAborted(signal);
  const first = await attempt();
  return typeof first === 'object' ? first : retry(first, attempt, signal);
}

async function retry(first: Again, attempt: Attempt, signal: Signal): Promise<Response> {
  let again: Again | undefined;
  let thrown: unknown;
  try {
    return await pRetry(
      async (number) => {
        again = undefined;
        const outcome =
          number === 1
            ? first
            : await attempt().catch((error) => {
                thrown = error;
              });
        if (typeof outcome === 'object') return outcome;
        again = outcome as Again | undefined;
        // p-retry rewraps or refuses to retry some errors, so it only ever sees this one.
        throw new Error(again);
      },
      {
        retries: Infinity,
        minTimeout: 250,
        maxTimeout: 30_000,
        randomize: true,
        shouldRetry: () => !!again,
        shouldConsumeRetry: () => again !== 'at-the-gate',
        signal: signal ? forPRetry(signal) : undefined,
      },
    );
  } catch {
    throwIfAborted(signal);
    throw thrown;
  }
}

/** The parts of a signal that p-retry uses, including those that React Native's signals lack. */
function forPRetry(signal: AbortSignal): AbortSignal {
  let unwatch: () => void;
  return {
    throwIfAborted: () => throwIfAborted(signal),
    addEventListener: (_: string, listener: () => void) => {
      unwatch = onAbort(signal, listener);
    },
    removeEventListener: () => unwatch(),
  } as unknown as AbortSignal;
}
