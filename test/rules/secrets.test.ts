import { playerCopy } from '@houndmaster/rules/players/player-copy';
import { playerView } from '@houndmaster/rules/players/window';
import { cardOf } from '@houndmaster/rules/print/card';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withOtherSecrets } from '../support/secrets';
import { Table } from '../support/table';

const shownToPlayers = ({ campaign, data, journal }) => ({
  view: playerView(campaign, journal.flat().reverse()),
  cards: data.dogs.map((dog) => cardOf(campaign, dog)),
  file: playerCopy({ campaign: data, journal }),
});

test.each([0, 1, 3])(
  'campaigns that differ only in secrets look the same to players, after %i rounds',
  (rounds) => {
    const table = new Table({ sample: true });
    const journal = [table.entries];
    const [sceneId] = table.campaign.scenes.keys();
    for (let round = 0; round < rounds; round++) {
      table.run(round ? 'fight.round' : 'fight.surprise', { sceneId });
      journal.push(table.entries);
    }
    const data = table.state();
    const shown = shownToPlayers({ campaign: table.campaign, data, journal });
    expect(!!shown.view.fight).toBe(rounds > 0);
    expect(data.dogs.some(({ lessons }) => lessons.length)).toBe(true);
    fc.assert(
      fc.property(withOtherSecrets(data, journal), (other) => {
        expect(other.data).not.toEqual(data);
        expect(shownToPlayers(other)).toEqual(shown);
      }),
      { numRuns: 25 },
    );
  },
);
