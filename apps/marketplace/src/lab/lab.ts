import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Caller, type Identity, type Target } from './caller';
import type { Scenario } from './scenarios';
import { FRAME_MS, type Frame } from './types';

/** A run ends by now, whatever an edit to the rules has done to its pace. */
const MAX_RUN_MS = 20_000;

/** Plays one scenario at a time against the demo's own API. */
export class Lab {
  readonly #refilledAt = new Map<Scenario, number>();
  #current: { controller: AbortController; ended: Promise<unknown> } | undefined;

  constructor(private readonly target: Target) {}

  /** Ends any run in progress and starts this one. Aborting `controller` ends it early. */
  play(
    scenario: Scenario,
    controller: AbortController,
    report: (frame: Frame) => void,
  ): Promise<void> {
    const previous = this.#current;
    previous?.controller.abort();
    const playing = (async (): Promise<void> => {
      await previous?.ended;
      const restMs = (this.#refilledAt.get(scenario) ?? 0) - performance.now();
      await sleep(Math.max(0, restMs), undefined, { signal: controller.signal });
      await this.#record(scenario, controller, report);
    })().catch((error) => {
      if (!controller.signal.aborted) throw error;
    });
    this.#current = { controller, ended: Promise.allSettled([playing]) };
    return playing;
  }

  async #record(
    scenario: Scenario,
    controller: AbortController,
    report: (frame: Frame) => void,
  ): Promise<void> {
    const { signal } = controller;
    // Every call of the run listens to it.
    setMaxListeners(0, signal);
    const callers: Caller[] = [];
    const join = (identity: Identity): Caller => {
      const caller = new Caller(identity, this.target, signal);
      callers.push(caller);
      return caller;
    };
    const startedAt = performance.now();
    const frame = (): Frame => ({
      atMs: performance.now() - startedAt,
      callers: callers.map((caller) => caller.tally()),
    });

    const ticker = setInterval(() => report(frame()), FRAME_MS);
    const deadline = setTimeout(() => controller.abort(), MAX_RUN_MS);
    try {
      const summary = await scenario.play(join, signal);
      if (!signal.aborted) report({ ...frame(), summary });
    } finally {
      clearInterval(ticker);
      clearTimeout(deadline);
      this.#refilledAt.set(scenario, performance.now() + scenario.refillMs);
    }
  }
}
