import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

export const HOME_SCRIPT_BUDGET_KB = 150;

/** Fails the build when the home screen needs too much script: the entry, its imports and the largest language. */
export function homeScriptBudget(budgetKb = HOME_SCRIPT_BUDGET_KB): Plugin {
  return {
    name: 'home-script-budget',
    apply: 'build',
    writeBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const kilobytes = (code: string): number => gzipSync(code).length / 1000;
      const needed = new Set(chunks.filter((chunk) => chunk.isEntry));
      for (const { imports } of needed)
        for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
      const languages = chunks.filter((chunk) => chunk.moduleIds.some((id) => /\/locales\/\w+\/home\.ts$/.test(id)));
      const language = Math.max(0, ...languages.map(({ code }) => kilobytes(code)));
      const total = [...needed].reduce((sum, { code }) => sum + kilobytes(code), language);
      if (total > budgetKb)
        this.error(`The home screen needs ${total.toFixed(1)} kB of gzipped script; the budget is ${budgetKb} kB.`);
    },
  };
}
