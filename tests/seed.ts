import fc from 'fast-check';

// Every property test draws the same cases on every run.
fc.configureGlobal({ seed: 1955 });
