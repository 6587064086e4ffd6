import { commands } from '@houndmaster/rules/commands/registry';
import { diceStream, seedState } from '@houndmaster/rules/dice/stream';
import { runCommand } from '@houndmaster/rules/play/run';
import { applyChanges, fromData, toData } from '@houndmaster/rules/play/state';
import { expect, test } from '../support/app';

const KILLS = process.env.SUITE === 'soak' ? 200 : 5;

/** Plans a run of actions on a copy of the campaign, so that the state after each one is known. */
function plan(data, dice) {
  const campaign = fromData(structuredClone(data));
  const steps = [];
  const undo = [];
  const states = [JSON.stringify(toData(campaign))];
  while (steps.length < 400) {
    const ids = [...campaign.dogs.keys()];
    const id = ids[dice.next(ids.length) - 1];
    const choices = [
      ids.length < 60
        ? ['dog.buy', { count: 40, role: 'war', handler: 'hire' }]
        : ['dog.remove', { ids: ids.slice(6) }],
      ['dog.check', { id, trait: 'loyalty' }],
      ['dog.edit', { ids, description: `Edit ${dice.next(1e9)}` }],
      ['dog.create', {}],
      undo.length ? [] : ['dog.create', {}],
    ];
    const hirelings = [...campaign.people.keys()].slice(4);
    const [name, input] =
      hirelings.length > 60 ? ['person.remove', { ids: hirelings }] : choices[dice.next(choices.length) - 1];
    if (name) undo.push(runCommand(campaign, commands[name], input).inverse);
    else applyChanges(campaign, undo.pop());
    steps.push(name ? ['play.run', { name, input }] : ['play.undo']);
    states.push(JSON.stringify(toData(campaign)));
  }
  return { steps, states };
}

test(`${KILLS} kills at random moments lose no acknowledged action and leave none half done`, async ({
  app,
}) => {
  test.setTimeout(60_000 + KILLS * 20_000);
  const dice = diceStream(seedState(7));
  const tally = { acknowledged: 0, inFlight: 0 };
  await app.openSample();

  for (let kill = 0; kill < KILLS; kill++) {
    const { steps, states } = plan(await app.data(), dice);
    const pids = await app.processIds();
    let acknowledged = 0;
    let killed = false;
    // Up to two seconds, so that some kills fall while a recovery copy is being written.
    const killing = new Promise((resolve) => setTimeout(resolve, dice.next(2000))).then(() => {
      killed = true;
      return app.kill(pids);
    });
    try {
      for (const [name, input] of steps) {
        await app.ask(name, input);
        acknowledged++;
      }
    } catch (error) {
      if (!killed) throw error;
    }
    await killing;

    await app.launch();
    const { opened, alerts, history } = (await app.ask('app.start')).update;
    const found = JSON.stringify(toData(fromData(JSON.parse(opened))));
    const ahead = states.slice(acknowledged, acknowledged + 2).indexOf(found);
    expect(ahead, `kill ${kill + 1}, after ${acknowledged} actions`).not.toBe(-1);
    expect(alerts).toEqual([]);
    const { pages } = await app.ask('journal.search', { lines: 1 });
    expect(pages[0].action).toBe(JSON.parse(opened).counters.journalPages - 1);
    if (history.undo) {
      await app.ask('play.undo');
      await app.ask('play.redo');
      expect(JSON.stringify(toData(fromData(await app.data())))).toBe(found);
    }
    tally.acknowledged += acknowledged;
    tally.inFlight += ahead;
  }
  console.log(
    `${KILLS} kills: all ${tally.acknowledged} acknowledged actions kept; ${tally.inFlight} actions in flight were kept whole.`,
  );
});
