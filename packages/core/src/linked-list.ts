/** Something that can be in one list. */
export interface Linked<Item> {
  older: Item | undefined;
  newer: Item | undefined;
}

/** Items in order of arrival, any of which can leave in constant time. */
export class LinkedList<Item extends Linked<Item>> {
  oldest: Item | undefined = undefined;
  newest: Item | undefined = undefined;
  size = 0;

  add(item: Item): void {
    item.older = this.newest;
    if (this.newest) this.newest.newer = item;
    else this.oldest = item;
    this.newest = item;
    this.size++;
  }

  remove(item: Item): void {
    const { older, newer } = item;
    if (older) older.newer = newer;
    else this.oldest = newer;
    if (newer) newer.older = older;
    else this.newest = older;
    // A dead item that has aged into the old generation would keep its successors alive.
    item.older = item.newer = undefined;
    this.size--;
  }

  toArray(): Item[] {
    const items: Item[] = [];
    for (let item = this.oldest; item; item = item.newer) items.push(item);
    return items;
  }
}
