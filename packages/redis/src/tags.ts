import slotOf from 'cluster-key-slot';

const SLOTS = 16_384;

/**
 * Hash tags whose slots are evenly spaced, so that shards with equal ranges get equal shares.
 * One script can touch only one slot, so few tags mean large batches.
 */
export function evenTags(count: number): string[] {
  const tags = new Array<string>(count);
  const width = SLOTS / count;
  for (let candidate = 0, found = 0; found < count; candidate++) {
    const tag = candidate.toString(36);
    const place = slotOf(tag) / width;
    const index = Math.floor(place);
    if (tags[index] === undefined && Math.abs(place - index - 0.5) < 0.1) {
      tags[index] = tag;
      found++;
    }
  }
  return tags;
}
