import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Queue, type Queued } from './queue';

test('whatever is added and removed, the rest leave by priority and then by age', () => {
  const steps = fc.array(
    fc.record({ priority: fc.nat(3), drop: fc.option(fc.nat(), { freq: 2 }) }),
    {
      size: 'medium',
    },
  );
  fc.assert(
    fc.property(steps, (steps) => {
      const queue = new Queue<Queued>();
      const kept: Queued[] = [];
      steps.forEach(({ priority, drop }, order) => {
        kept.push({ call: { priority, order }, index: 0 });
        queue.add(kept.at(-1));
        if (drop !== null) queue.remove(kept.splice(drop % kept.length, 1)[0]);
      });
      for (const item of kept.sort((a, b) => b.call.priority - a.call.priority)) {
        expect(queue.items[0]).toBe(item);
        queue.remove(item);
      }
      expect(queue.items).toEqual([]);
    }),
    { seed: 1 },
  );
});
