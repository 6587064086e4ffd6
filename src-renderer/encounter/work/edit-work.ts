import { harderText } from '@houndmaster/rules/kennel/checks';
import type { Setup } from '@houndmaster/rules/model/work';
import type { WorkKind } from '@houndmaster/rules/model/work-vocabulary';
import { queue } from '@houndmaster/rules/queue';
import type { Field } from '@houndmaster/rules/work/field';
import { run } from '../../app/backend.svelte';

type Settings = Partial<Setup[WorkKind]>;

const inTurn = queue();

/** Give a function for a change to a list, so that each edit starts from the one before. */
export const editWork = ({ scene }: Field, settings: Settings | (() => Settings)) =>
  inTurn(() =>
    run('work.edit', { sceneId: scene.id, ...(typeof settings === 'function' ? settings() : settings) }),
  );

/** "2 harder", or nothing. */
export const effectText = (amount: number): string => (amount ? harderText(amount) : '');
