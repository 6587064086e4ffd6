import { commands } from '@houndmaster/rules/commands/registry';
import { runCommand } from '@houndmaster/rules/play/run';
import { applyChanges, copyOf, fromData, newCampaign, toData } from '@houndmaster/rules/play/state';
import { fillSample } from '@houndmaster/rules/sample/sample';

const json = (campaign) => JSON.stringify(toData(campaign));

/** A campaign to run commands on. Every command is checked to have reported all that it changed. */
export class Table {
  campaign;
  /** The last command's journal lines. */
  entries = [];
  private inverses = [];

  constructor({ seed = 1, sample = false } = {}) {
    this.campaign = newCampaign({ id: 'test', name: 'Test', seed });
    if (sample) this.attempt(fillSample, {});
  }

  /** Runs a command to its end and returns its result. A warning is thrown unless `force` is set. */
  run(name, input, options = {}) {
    const run = this.attempt(commands[name], input, options);
    if (run.status !== 'done')
      throw new Error(run.message ?? `It wants a d${run.question.sides}: ${run.question.why}`);
    return run.result;
  }

  /** Runs a command with table dice, giving it exactly these faces in turn. */
  roll(name, input, faces, options = {}) {
    const answers = [];
    for (const face of faces) {
      const run = this.attempt(commands[name], input, { ...options, tableDice: true, answers });
      if (run.status !== 'needs-die')
        throw new Error(`It took only ${answers.length} of ${faces.length} dice.`);
      if (face > run.question.sides)
        throw new Error(`A d${run.question.sides} cannot show ${face}: ${run.question.why}`);
      answers.push({ ...run.question, face });
    }
    return this.run(name, input, { ...options, tableDice: true, answers });
  }

  attempt(command, input, options = {}) {
    const before = json(this.campaign);
    let run;
    try {
      run = runCommand(this.campaign, command, input, options);
    } finally {
      const replayed = fromData(JSON.parse(before));
      applyChanges(replayed, run?.changes ?? []);
      this.assertSameAs(replayed);
    }
    if (run.status === 'done') {
      this.entries = run.entries;
      this.inverses.push(run.inverse);
    }
    return run;
  }

  undo() {
    applyChanges(this.campaign, this.inverses.pop());
  }

  /** A copy of the whole state, to compare with a later one. */
  state() {
    return copyOf(toData(this.campaign));
  }

  addPerson(fields = {}) {
    return this.run('person.add', { name: 'Hild', ...fields }).id;
  }

  /** An average mongrel unless told otherwise. */
  addDog({ traits = {}, ...spec } = {}) {
    const average = { intelligence: 5, loyalty: 5, aggressiveness: 5, strength: 5 };
    return this.run('dog.create', { type: 'mongrel', ...spec, traits: { ...average, ...traits } }).id;
  }

  dog(idOrName) {
    return this.find('dogs', idOrName);
  }

  person(idOrName) {
    return this.find('people', idOrName);
  }

  private find(table, idOrName) {
    return [...this.campaign[table].values()].find(({ id, name }) => id === idOrName || name === idOrName);
  }

  private assertSameAs(replayed) {
    if (json(replayed) !== json(this.campaign))
      throw new Error('A command changed a row without calling play.edit first.');
  }
}
