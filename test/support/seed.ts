import fc from 'fast-check';

fc.configureGlobal({ seed: 237, numRuns: 60 });
