import { groupedBy } from '../grouped';
import { isKnownPerson } from '../model/known';
import { type Scene } from '../model/scene';
import { type Id } from '../model/fields';
import { type Campaign } from '../model/campaign';

/**
 * Names for those of a scene's dogs and people that share one: "Rex (Hild’s)" where the master tells them apart, and
 * otherwise "Rex 1" and "Rex 2". Someone who is hidden changes the name of nobody in sight.
 */
export function namesInScene({ dogs, people }: Campaign, { members }: Scene): Map<Id, string> {
  const named = members.flatMap(({ id, of, marks }) => {
    const dog = of ? undefined : dogs.get(id);
    const name = of ? undefined : (dog ?? people.get(id))?.name;
    if (name === undefined) return [];
    const master = people.get(dog?.masterId ?? 0);
    return {
      id,
      name,
      hidden: !!marks?.includes('hidden'),
      master: master && isKnownPerson(master) ? master.name : '',
    };
  });
  const sharing = groupedBy(named, ({ name }) => name);

  const names = new Map<Id, string>();
  for (const [name, all] of sharing) {
    if (all.length < 2) continue;
    const seen = all.filter(({ hidden }) => !hidden);
    let number = 0;
    for (const one of [...(seen.length > 1 ? seen : []), ...all.filter(({ hidden }) => hidden)]) {
      const byMaster =
        one.master &&
        !(one.hidden ? all : seen).some((other) => other !== one && other.master === one.master);
      if (!byMaster) while (sharing.has(`${name} ${++number}`));
      names.set(one.id, byMaster ? `${name} (${one.master}’s)` : `${name} ${number}`);
    }
  }
  return names;
}
