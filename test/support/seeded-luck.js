// Loaded into every process that a test starts, so that its games and its daily have fixed luck.
import module from 'node:module';

const SEEDED = `import { randomBytes } from 'node:crypto';
  let seeds = 0;
  export const randomSeed = () => \`process-seed-\${seeds++}\`;
  export const randomId = () => randomBytes(6).toString('base64url');`;

// npm may run on a Node that has no such hooks.
module.registerHooks?.({
  load: (url, context, next) =>
    /\/src\/base\/random\.[jt]s$/.test(url)
      ? { format: 'module', source: SEEDED, shortCircuit: true }
      : next(url, context),
});
