import * as z from 'zod';
import { editActiveDogs } from '../kennel/active-dogs';
import { findGear, wear } from '../kennel/gear';
import { school } from '../kennel/schooling';
import { limits } from '../limits';
import { buildIds } from '../model/builds';
import { portraitKey } from '../model/dog';
import { id, ids, name } from '../model/fields';
import { ifKnown, onRecord } from '../model/known';
import { command, editAll } from '../play/play';
import { refuse } from '../refusal';
import { skillLabel } from '../ruleset/find-skill';
import { gearNamed } from '../ruleset/trade-tables';
import { figure, listed, nameOrCount } from '../words';

/** A dog's schooling, its gear and its picture. */
export const outfitCommands = {
  'dog.school': command({
    input: z.object({ ids, schooling: z.enum(['trained', 'veteran']) }),
    run(play, { ids, schooling }) {
      const { campaign } = play;
      const dogs = editActiveDogs(play, ids);
      const pupils = dogs.filter((dog) => {
        const known = dog.skills.length;
        school(dog, schooling, campaign.ruleset);
        const gained = listed(dog.skills.slice(known).map((skill) => skillLabel(skill, campaign.ruleset)));
        if (gained)
          play.log({ text: `${dog.name} learns ${gained}.`, rule: 'schooling', ...onRecord(campaign, dog) });
        return gained;
      });
      if (!pupils.length)
        refuse(
          `${nameOrCount(dogs, 'dog')} can gain nothing more by being made ${schooling === 'veteran' ? 'a veteran' : 'trained'}. Add a skill by name, or plan a lesson.`,
        );
      return { label: `School ${nameOrCount(pupils, 'dog')}`, audience: ifKnown(campaign, dogs) };
    },
  }),

  /** A name that is not in the rules is a keepsake, which changes no figure. */
  'dog.wear': command({
    input: z.object({ ids, name }),
    run(play, { ids, name }) {
      const dogs = editAll(play, 'dogs', ids);
      const item = findGear(play.campaign.ruleset.gear.items, name) ?? gearNamed(name);
      for (const dog of dogs) wear(dog, item);
      return {
        label: `Give ${item.name} to ${nameOrCount(dogs, 'dog')}`,
        audience: ifKnown(play.campaign, dogs),
      };
    },
  }),

  'dog.takeOff': command({
    input: z.object({ id, name }),
    run(play, { id, name }) {
      const dog = play.edit('dogs', id);
      const item = findGear(dog.gear, name) ?? refuse(`${dog.name} no longer has that.`);
      dog.gear = dog.gear.filter((worn) => worn !== item);
      return { label: `Take ${item.name} from ${dog.name}`, audience: ifKnown(play.campaign, dog) };
    },
  }),

  /** Null takes a portrait away, or gives the breed's outline back. */
  'dog.setPicture': command({
    input: z.object({ id, build: z.enum(buildIds).nullish(), portrait: portraitKey.nullish() }),
    run(play, { id, build, portrait }) {
      const dog = play.edit('dogs', id);
      const others = () => [...play.campaign.dogs.values()].filter((other) => other.portrait).length;
      if (portrait && !dog.portrait && others() >= limits.portraits)
        refuse(`At most ${figure(limits.portraits)} dogs of a campaign can have a portrait.`);
      if (build) dog.build = build;
      if (build === null) delete dog.build;
      if (portrait) dog.portrait = portrait;
      if (portrait === null) delete dog.portrait;
      return { label: `Change the picture of ${dog.name}`, audience: ifKnown(play.campaign, dog) };
    },
  }),
};
