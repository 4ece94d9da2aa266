import { setTimeout as sleep } from 'node:timers/promises';

const PAYMENT_MS = 1000;

/** A stand-in for a slow payment provider. It counts its load, and has no limit of its own. */
export class Payments {
  readonly #paying = new Set<{ caller: string }>();

  /** How many of this caller's payments are in progress. */
  inProgress(caller: string): number {
    return [...this.#paying].filter((payment) => payment.caller === caller).length;
  }

  /** Takes a payment. Resolves with how many were in progress when it began, itself included. */
  async pay(caller: string): Promise<number> {
    const payment = { caller };
    const atOnce = this.#paying.add(payment).size;
    await sleep(PAYMENT_MS);
    this.#paying.delete(payment);
    return atOnce;
  }
}
