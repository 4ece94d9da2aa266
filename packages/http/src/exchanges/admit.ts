import { isPromise, type MaybePromise } from '../callbacks';
import type { Exchange, Refusal } from '../exchange';
import type { Decider } from '../policy/policy';
import { problem } from '../response/refusal';

/** An exchange that can send its own refusal. */
type Answerable = Exchange & { refuse(refusal: Refusal): void };

/**
 * Puts a request to a policy for a framework built on callbacks: calls `next()` if it is admitted,
 * sends the refusal if not, and gives any fault to `fail`. Says whether it was admitted.
 */
export function admit<Request>(
  policy: Decider<Request>,
  request: Request,
  exchange: Answerable,
  next: (() => void) | undefined,
  fail: (error: Error) => void,
): MaybePromise<boolean> {
  const onError = (error: unknown): boolean => {
    // A closed socket has no address, which is no fault of the server's.
    if (exchange.gone) exchange.refuse(problem(499));
    else fail(error as Error);
    return false;
  };
  const onVerdict = (refusal: Refusal | undefined): boolean => {
    if (!refusal) {
      next?.();
      return true;
    }
    try {
      exchange.refuse(refusal);
      return false;
    } catch (error) {
      return onError(error);
    }
  };
  let verdict: MaybePromise<Refusal | undefined>;
  try {
    verdict = policy.check(request, exchange);
  } catch (error) {
    return onError(error);
  }
  return isPromise(verdict) ? verdict.then(onVerdict, onError) : onVerdict(verdict);
}
