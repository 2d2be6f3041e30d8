/** Those who are to be told when something that is kept in memory changes. */
export interface Listeners<News extends unknown[] = []> {
  /** Gives the way to stop. */
  add(listener: (...news: News) => void): () => void;
  tell(...news: News): void;
  isEmpty(): boolean;
}

export function newListeners<News extends unknown[] = []>(): Listeners<News> {
  const all = new Set<(...news: News) => void>();
  return {
    add(listener) {
      all.add(listener);
      return () => void all.delete(listener);
    },
    tell(...news) {
      // A listener may add or remove others while it runs.
      for (const listener of [...all]) if (all.has(listener)) listener(...news);
    },
    isEmpty: () => all.size === 0,
  };
}
