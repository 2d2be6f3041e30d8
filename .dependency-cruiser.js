/** ESLint sees one file at a time, so import circles are found here. Imports of types count too. */
export default {
  forbidden: [{ name: 'no-circles', severity: 'error', from: {}, to: { circular: true } }],
  options: { tsPreCompilationDeps: true, exclude: 'node_modules' },
};
