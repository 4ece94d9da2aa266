import type { Call } from '../call';

/** One request on its way. */
export interface Flight {
  call: Call;
  sentAt: number;
  /** The cost that the server had answered when this left, and so had certainly counted. */
  answeredBefore: number;
}

/** A gate's running totals. */
export interface Traffic {
  /** The cost of all requests sent. */
  sent: number;
  /** The cost of those that have ended. */
  answered: number;
  /** The number of those that have not. */
  inFlight: number;
}

/** A reason that a gate may have to hold calls back. */
export interface Restraint {
  /** The routes that it is known to cover. */
  readonly routes: Set<string>;
  /** When the server will take a call of this cost, going by what it said. */
  opensAt(cost: number): number;
}

/** A restraint seen on this many routes is taken to cover them all. */
const MANY_ROUTES = 4;

/** Remembers that the restraint covers the flight's route. */
export function noteRoute({ routes }: Restraint, { call }: Flight): void {
  if (routes.size < MANY_ROUTES) routes.add(call.route);
}

/** Whether the restraint is known to be holding back a call of this route and cost. */
export function holds(restraint: Restraint, route: string, cost: number, now: number): boolean {
  const { routes } = restraint;
  return (routes.size >= MANY_ROUTES || routes.has(route)) && restraint.opensAt(cost) > now;
}
