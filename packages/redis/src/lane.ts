import type { Clock, Operation } from '@rl/core';
import type { BatchSize } from './batch-size';
import { type Connection, isResharding } from './connection';
import type { KeyNames } from './keys';
import { Reply } from './reply';
import { encodeBatch, noticeOf } from './request';

/** Lua can unpack 8,000 values, and one call has at most about 2,000 keys. */
const BATCH_KEYS = 1000;
/** How long to go on looking up each key's block, before trying again whether anyone has one. */
const BLOCKS_RECHECK_MS = 10_000;

interface Batch {
  operations: Operation[];
  keyCount: number;
  /** The time to decide at, if it is not Redis's own. */
  time: number | undefined;
}

export interface LaneContext {
  connection: Connection;
  keyNames: KeyNames;
  batchSize: BatchSize;
  deadlineMs: number;
  clock: Clock | undefined;
}

/** Gathers the calls of one turn of the event loop, for one slot, into script calls. */
export class Lane {
  private batches: Batch[] = [];
  private flushScheduled = false;
  private inFlight = 0;
  private silentSince = 0;
  private isFirstBatch = true;
  private mayHaveBlocksUntil = 0;
  /** Redis's clock minus `performance.now()`, never too low once Redis has answered. */
  private clockOffset = Date.now() - performance.now();

  constructor(
    private readonly index: number,
    private readonly context: LaneContext,
  ) {}

  run(operation: Operation): void {
    if (operation.kind === 'block') {
      this.mayHaveBlocksUntil = performance.now() + BLOCKS_RECHECK_MS;
      this.add(noticeOf(operation));
    }
    this.add(operation);
  }

  private add(operation: Operation): void {
    const time = this.context.clock?.now();
    let batch = this.batches[this.batches.length - 1];
    if (batch === undefined || batch.time !== time || this.isFull(batch)) {
      batch = { operations: [], keyCount: 0, time };
      this.batches.push(batch);
    }
    batch.operations.push(operation);
    batch.keyCount += operation.charges.length;
    if (this.isFull(batch)) this.flush();
    else if (!this.flushScheduled) {
      this.flushScheduled = true;
      this.context.connection.afterThisTurn(this.flushOnSchedule);
    }
  }

  private isFull({ operations, keyCount }: Batch): boolean {
    return operations.length >= this.context.batchSize.callsPerBatch || keyCount >= BATCH_KEYS;
  }

  private readonly flushOnSchedule = (): void => {
    this.flushScheduled = false;
    // Calls that were answered without Redis must not collect while it is away.
    this.batches = this.batches.filter(({ operations }) => operations.some(isAwaited));
    if (this.batches.length > 0) this.flush();
  };

  private flush(): void {
    const { batches, context } = this;
    const readiness = context.connection.readiness();
    if (readiness === false) {
      context.connection.onceChanged(this.flushOnSchedule);
      return;
    }
    this.batches = [];
    for (const { operations, time } of batches) {
      if (readiness === true) this.send(operations, time);
      else for (const operation of operations) operation.reject(readiness);
    }
  }

  /** `alone` is for an operation that must touch no key but its own. */
  private send(candidates: Operation[], time: number | undefined, alone = false): void {
    const operations = candidates.filter(isAwaited);
    if (operations.length === 0) return;
    const { connection, keyNames, batchSize, deadlineMs } = this.context;
    const sentAt = performance.now();
    const withBlocks = alone || sentAt < this.mayHaveBlocksUntil;

    // Callers are answered without Redis once it has been silent for the deadline. Whatever is
    // then still in a frozen server's buffer must not land afterwards.
    if (this.inFlight++ === 0) this.silentSince = sentAt;
    const staleAfter = Math.ceil(this.silentSince + this.clockOffset + deadlineMs);
    if (sentAt > this.silentSince + deadlineMs) connection.suspectTopology();
    const request = encodeBatch(operations, { staleAfter, time, withBlocks }, keyNames, this.index);

    batchSize.onSent(operations.length);
    // Sending the script itself first spares a burst from being refused batch by batch.
    connection.run(request, this.isFirstBatch, (result) => {
      this.inFlight--;
      batchSize.onAnswered(operations.length);
      if (!Array.isArray(result)) return this.recover(operations, time, result);
      const reply = new Reply(result, withBlocks);
      this.silentSince = performance.now();
      this.clockOffset = reply.redisTime - sentAt;
      if (reply.needsBlocks) this.mayHaveBlocksUntil = this.silentSince + BLOCKS_RECHECK_MS;
      // A stale batch that is still awaited was only behind a backlog, or the clocks differ.
      if (reply.needsBlocks || reply.isStale) return this.send(operations, time, alone);
      for (const operation of operations) operation.resolve(reply.outcomeOf(operation));
    });
    this.isFirstBatch = false;
  }

  private recover(operations: Operation[], time: number | undefined, error: Error): void {
    for (const operation of operations) {
      if (!isResharding(error)) operation.reject(error);
      else if (operation.charges.length > 1) operation.resolve('split');
      else this.send([operation], time, true);
    }
  }
}

const isAwaited = ({ settled }: Operation): boolean => !settled;
