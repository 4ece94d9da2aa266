const START = 10;
const MAX = 50;

/** Retries of failures are earned, so that an outage draws a fifth more traffic and no more. */
export class RetryBudget {
  #retries = START;

  /** Called for each new call, and again for each success. */
  earn(): void {
    this.#retries = Math.min(MAX, this.#retries + 0.2);
  }

  /** Takes one retry, if there is one. */
  spend(): boolean {
    if (this.#retries < 1) return false;
    this.#retries--;
    return true;
  }
}
