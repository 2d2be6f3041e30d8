export interface Dump {
  version: number;
  /** Each table's indexes, as a name and a key path. */
  stores: Record<string, [string, string | string[]][]>;
  tables: Record<string, Record<string, unknown>[]>;
  local: Record<string, string>;
}

/** Makes a device as version 1 left it, and gives the open connection. It uses only the browser, so a page can run it. */
export function installDump(dump: Dump): Promise<IDBDatabase> {
  for (const [key, text] of Object.entries(dump.local)) localStorage.setItem(key, text);
  const request = indexedDB.open('chicken-yard', dump.version);
  request.onupgradeneeded = () => {
    for (const [name, indexes] of Object.entries(dump.stores)) {
      const store = request.result.createObjectStore(name, { keyPath: 'id' });
      for (const [index, keyPath] of indexes) store.createIndex(index, keyPath);
      for (const row of dump.tables[name]!) store.put(row);
    }
  };
  return new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
}
