import { commands } from '@houndmaster/rules/commands/registry';

const COMMONEST = 3;

/** How each command has fared. One that ends without a change or a line is idle, and has not completed. */
export class Tally {
  byName = new Map(Object.keys(commands).map((name) => [name, { completed: 0, idle: 0, refusals: [] }]));

  /** Takes what `playMove` returns. */
  note(name, { run, refusal }) {
    const record = this.byName.get(name);
    if (!run) record.refusals.push(refusal);
    else if (run.entries.length || run.changes.some(({ table }) => table !== 'counters')) record.completed++;
    else record.idle++;
  }

  /** A line for each command that completed fewer times than this, with its commonest refusals. */
  shortOf(times) {
    return [...this.byName]
      .filter(([, { completed }]) => completed < times)
      .map(([name, { completed, idle, refusals }]) =>
        [`${name}: ${completed} completed, ${idle} idle, ${refusals.length} refused.`]
          .concat(commonest(refusals))
          .join(' '),
      );
  }
}

const commonest = (refusals) =>
  [...new Set(refusals)]
    .map((text) => ({ text, times: refusals.filter((other) => other === text).length }))
    .sort((a, b) => b.times - a.times)
    .slice(0, COMMONEST)
    .map(({ text, times }) => `${times} × “${text}”`);
