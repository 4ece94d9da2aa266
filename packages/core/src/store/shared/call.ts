import type { Linked } from '../../linked-list';
import type { Charge } from '../meter';
import type { Operation, Outcome } from './driver';

/** What the store said, or nothing if it failed. */
export type Answer = Outcome | 'split' | undefined;

/** Whoever watches over calls while they are out. */
export interface Watcher {
  readonly lane: number;
  onSettled(call: Call, error: Error | undefined): void;
}

/** An operation on its way. Whichever comes first answers it: the driver, or the deadline. */
export class Call implements Operation, Linked<Call> {
  settled = false;
  older: Call | undefined = undefined;
  newer: Call | undefined = undefined;

  constructor(
    private readonly watcher: Watcher,
    readonly kind: Operation['kind'],
    readonly charges: readonly Charge[],
    readonly lease: string,
    readonly stamp: number,
    private readonly onAnswer: (answer: Answer) => void,
  ) {}

  get lane(): number {
    return this.watcher.lane;
  }

  resolve(outcome: Outcome | 'split'): void {
    this.settle(outcome, undefined);
  }

  reject(error: Error): void {
    this.settle(undefined, error);
  }

  private settle(answer: Answer, error: Error | undefined): void {
    if (this.settled) return;
    this.settled = true;
    this.watcher.onSettled(this, error);
    this.onAnswer(answer);
  }
}
