import type { Call } from '../call';

/** Something that waits its turn. The queue keeps `index` up to date, to remove it quickly. */
export interface Queued {
  call: Pick<Call, 'priority' | 'order'>;
  index: number;
}

/** A binary heap: highest priority first, then oldest first. */
export class Queue<T extends Queued> {
  /** The first item is next. The rest are in no useful order. */
  readonly items: T[] = [];

  add(item: T): void {
    this.#settle(item, this.items.length);
  }

  remove(item: T): void {
    const last = this.items.pop() as T;
    if (last !== item) this.#settle(last, item.index);
  }

  /** Puts `item` in the hole at `start`, moving the hole up or down until the item fits. */
  #settle(item: T, start: number): void {
    const { items } = this;
    let hole = start;
    for (;;) {
      const parent = items[(hole - 1) >> 1];
      const left = items[2 * hole + 1];
      const right = items[2 * hole + 2];
      const child = precedes(right, left) ? right : left;
      const other = precedes(item, parent) ? parent : precedes(child, item) ? child : undefined;
      const moved = other ?? item;
      const vacated = moved.index;
      items[hole] = moved;
      moved.index = hole;
      if (!other) return;
      hole = vacated;
    }
  }
}

function precedes(a: Queued | undefined, b: Queued | undefined): boolean {
  return !!a && !!b && (b.call.priority - a.call.priority || a.call.order - b.call.order) < 0;
}
