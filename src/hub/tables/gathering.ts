/**
 * Gives a function that passes items on in groups. The first after a lull goes at once, and those that follow within `ms`
 * go together when that time is up. So a quiet hub waits for nothing, and a busy one makes fewer trips to its database.
 */
export function gathering<Item>(ms: number, pass: (items: Item[]) => void): (item: Item) => void {
  let gathered: Item[] | undefined;
  function passOn(items: Item[]): void {
    gathered = items.length > 0 ? [] : undefined;
    if (!gathered) return;
    setTimeout(() => passOn(gathered ?? []), ms).unref();
    pass(items);
  }
  return (item) => (gathered ? void gathered.push(item) : passOn([item]));
}
