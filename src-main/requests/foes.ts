import { name } from '@houndmaster/rules/model/fields';
import { statBlockSchema, type StatBlock } from '@houndmaster/rules/model/stat-block';
import { refuse } from '@houndmaster/rules/refusal';
import { figure } from '@houndmaster/rules/words';
import { foeKey, MOST_FOES } from '../files/saved-foes';
import { request } from './request';

const named = (foes: StatBlock[], name: string) => foes.find((foe) => foeKey(foe.name) === foeKey(name));

/** Undo does not cover the saved foes, so each request returns the foe that it took away. */
export const foeRequests = {
  /** Null if it replaced none, since a screen sees a refusal as undefined. */
  'foes.save': request(statBlockSchema, ({ library }, foe) =>
    library.inTurn(async () => {
      const { foes } = library.shelf;
      const replaced = named(foes, foe.name);
      if (!replaced && foes.length >= MOST_FOES)
        refuse(`You can keep at most ${figure(MOST_FOES)} saved foes. Remove one to make room.`);
      await library.saveFoes(
        replaced ? foes.map((other) => (other === replaced ? foe : other)) : [...foes, foe],
      );
      return replaced ?? null;
    }),
  ),

  'foes.remove': request(name, ({ library }, name) =>
    library.inTurn(async () => {
      const { foes } = library.shelf;
      const removed = named(foes, name) ?? refuse(`No saved foe is called “${name}”.`);
      await library.saveFoes(foes.filter((foe) => foe !== removed));
      return removed;
    }),
  ),
};
