import pRetry from 'p-retry';
import { abortReason, onAbort, type Signal, throwIfAborted } from '../abort';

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

function retry(first: Again, attempt: Attempt, signal: Signal): Promise<Response> {
  let outcome: Response | Again = first;
  // p-retry rewraps or refuses to retry some errors, so an attempt's own go round it.
  return new Promise((resolve, reject) => {
    pRetry(
      async (number) => {
        try {
          if (number > 1) outcome = await attempt();
        } catch (error) {
          return reject(error);
        }
        if (typeof outcome !== 'object') throw new Error(outcome);
        resolve(outcome);
      },
      {
        retries: Infinity,
        minTimeout: 250,
        maxTimeout: 30_000,
        randomize: true,
        shouldConsumeRetry: () => outcome === 'back-off',
        signal: signal ? forPRetry(signal) : undefined,
      },
    ).catch(() => reject(abortReason(signal)));
  });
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
