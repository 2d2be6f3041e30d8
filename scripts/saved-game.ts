/** Runs in a page, and gives the JSON of the match that the tab has saved, or `null`. The function can import nothing. */
export async function savedGame(): Promise<string> {
  type Copy = { id: string; revision: number; match: unknown };
  const id = JSON.parse(sessionStorage.getItem('chicken-yard/game-id') ?? 'null') as string | null;
  if (id === null) return 'null';
  // A change waits in local storage until the database has it, so local storage is read first.
  const held = Object.keys(localStorage)
    .filter((key) => key.startsWith('chicken-yard/held/'))
    .flatMap((key) => (JSON.parse(localStorage.getItem(key) ?? '{}') as { records?: Copy[] }).records ?? []);
  const stored = await new Promise<Copy[]>((resolve) => {
    const opening = indexedDB.open('chicken-yard');
    opening.onupgradeneeded = () => opening.transaction?.abort();
    opening.onerror = () => resolve([]);
    opening.onsuccess = () => {
      const reading = opening.result.transaction('games').objectStore('games').getAll(id);
      reading.onsuccess = () => resolve(reading.result as Copy[]);
      opening.result.close();
    };
  });
  const copies = [...held, ...stored].filter((copy) => copy.id === id).sort((a, b) => b.revision - a.revision);
  return JSON.stringify(copies[0]?.match ?? null);
}
