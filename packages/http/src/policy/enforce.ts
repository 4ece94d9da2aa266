import type { Claim, Decision, LimitFigures, Store } from '@rl/core';
import { andThen, detached, guarded, isPromise, type MaybePromise } from '../callbacks';
import type { Exchange, Refusal, RequestFacts } from '../exchange';
import { headerWriter } from '../response/headers';
import { customised, problem, refusalFor } from '../response/refusal';
import { type Charge, take } from './charge';
import { type Circumstances, type DecisionEvent, eventOf } from './events';
import { checkCost, type HttpOptions, parseHttpOptions } from './options';
import type { Policy } from './policy';
import { couldWait, wait } from './waiting';

/** What differs between a single policy and a set of rules. */
export interface Source<Request> {
  name(): string;
  store: Store;
  /** Says what a request is charged. `cost` is the user's, if they gave one. */
  charge(request: Request, facts: RequestFacts, cost: number | undefined): MaybePromise<Charge>;
}

type Verdict = MaybePromise<Refusal | undefined>;

/** What the policies that a request has met so far have done. */
interface Visit {
  policies: object[];
  limits: LimitFigures[] | undefined;
}

// A registered symbol, so that the ESM and CommonJS builds see each other's visits. A WeakMap would
// carry every request's figures through garbage collection.
const VISIT = Symbol.for('rl.http.visit');

const visitOf = ({ carrier }: Exchange): Visit | undefined =>
  (carrier as { [VISIT]?: Visit })[VISIT];

function startVisit({ carrier }: Exchange): Visit {
  const visit: Visit = { policies: [], limits: undefined };
  // Not enumerable, so that it stays out of a logged request.
  Object.defineProperty(carrier, VISIT, { value: visit });
  return visit;
}

/** Builds the policy that carries out a source's charges. Every request takes this one path. */
export function enforce<Request>(
  source: Source<Request>,
  options: HttpOptions<Request>,
): Policy<Request> {
  const { callbackTimeoutMs, abandonAfterMs } = parseHttpOptions(options);
  const { cost, refundIf } = options;
  const skip = options.skip && guarded('skip', options.skip, callbackTimeoutMs);
  const refusal = options.refusal && guarded('refusal', options.refusal, callbackTimeoutMs);
  const costOf = typeof cost === 'function' ? guarded('cost', cost, callbackTimeoutMs) : () => cost;
  const writeHeaders = headerWriter(options.headers);
  const listeners = new Set(options.onDecision && [options.onDecision]);

  function check(request: Request, exchange: Exchange): Verdict {
    if (visitOf(exchange)?.policies.includes(options)) return undefined;
    if (!skip) return price(request, exchange);
    return andThen(skip(request), (skipped) => (skipped ? undefined : price(request, exchange)));
  }

  function price(request: Request, exchange: Exchange): Verdict {
    const startedAt = listeners.size > 0 ? performance.now() : undefined;
    return andThen(costOf(request), (amount) => {
      checkCost(amount);
      return andThen(source.charge(request, exchange, amount), (charge) =>
        decide(request, exchange, charge, startedAt),
      );
    });
  }

  function decide(
    request: Request,
    exchange: Exchange,
    charge: Charge,
    startedAt: number | undefined,
  ): Verdict {
    const { main, also, onStoreFailure } = charge;
    if (!main && !charge.shadows) return undefined;
    const visit = visitOf(exchange) ?? startVisit(exchange);
    visit.policies.push(options);

    const conclude = (decision: Decision | undefined, queued = false): Verdict => {
      const admitted = decision?.allowed ?? true;
      const shadow = admitted ? count(request, exchange, charge) : undefined;
      if (startedAt !== undefined) {
        const durationMs = performance.now() - startedAt;
        const known = { policy: source.name(), plan: charge.plan, queued, durationMs, request };
        announce(known, decision, shadow);
      }
      if (!main || !decision) return undefined;
      if (options.headers !== false)
        visit.limits = visit.limits?.concat(decision.limits) ?? decision.limits;
      writeHeaders(exchange, decision, visit.limits ?? [], source.store.clock.now());
      exchange.publish(decision);
      if (!admitted) return refuse(request, decision);
      const { holds } = decision;
      // Some frameworks drop a request whose caller has left, and nothing would then free its slot.
      if (holds && exchange.gone) return main.limiter.refund(decision).then(() => problem(499));
      if (holds || refundIf) settleLater(request, exchange, main, decision);
      return undefined;
    };

    if (!main) return conclude(undefined);
    if (!charge.waits) return andThen(take(main, also, onStoreFailure), conclude);
    // `take` never overtakes a queue, and trying it first spares most requests an abort signal.
    return andThen(take(main, also, onStoreFailure), (first) => {
      if (!couldWait(first, main)) return conclude(first);
      return wait(main, charge, exchange, first).then((last) =>
        last ? conclude(last, last.allowed) : problem(499),
      );
    });
  }

  /** Counts the claims in shadow mode. The request does not wait for a shared store's answer. */
  function count(
    request: Request,
    exchange: Exchange,
    { shadows, onStoreFailure }: Charge,
  ): MaybePromise<Decision | undefined> {
    if (!shadows) return undefined;
    const last = shadows.at(-1) as Claim;
    const decision = take(last, shadows.slice(0, -1), onStoreFailure);
    if (refundIf || isPromise(decision) || decision.holds) {
      settleLater(request, exchange, last, decision);
    }
    return decision;
  }

  function settleLater(
    request: Request,
    exchange: Exchange,
    { limiter }: Claim,
    pending: MaybePromise<Decision>,
  ): void {
    const settle = (status: number | undefined, decision: Decision): unknown => {
      void decision.release();
      if (!refundIf || status === undefined || !decision.allowed) return;
      return andThen(refundIf(status, request), (due) =>
        due ? limiter.refund(decision) : undefined,
      );
    };
    exchange.onFinish(
      (status) => detached(() => andThen(pending, (decision) => settle(status, decision))),
      abandonAfterMs,
    );
  }

  function refuse(request: Request, decision: Decision): Verdict {
    const standard = refusalFor(decision);
    if (!refusal) return standard;
    return andThen(refusal(request, decision), (changes) => customised(standard, changes));
  }

  function announce(
    known: Circumstances<Request>,
    decision: Decision | undefined,
    shadow: MaybePromise<Decision | undefined>,
  ): void {
    detached(() =>
      andThen(shadow, (counted) => {
        const event = eventOf(known, decision, counted);
        for (const listener of listeners) detached(() => listener(event));
      }),
    );
  }

  return {
    get name() {
      return source.name();
    },
    store: source.store,
    check,
    onDecision(listener) {
      const added = listener as (event: DecisionEvent<Request>) => void;
      listeners.add(added);
      return () => void listeners.delete(added);
    },
    onHealthChange: (listener) => source.store.onHealthChange(listener),
  };
}
