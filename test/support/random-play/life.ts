import { stockFoes } from '@houndmaster/rules/foes/stock';
import { roleIds, sexIds } from '@houndmaster/rules/model/vocabulary';
import { idOrNull, rowsIn, someIds } from './choices';

const dogWhere = (campaign, random, suits) => random.oneOf(rowsIn(campaign, 'dogs').filter(suits));
const mayBe = (sex) => (dog) =>
  dog.status === 'active' && !dog.beast && !dog.litter && (dog.sex ?? sex) === sex;

export const lifeInputs = {
  'dog.setLife': (campaign, random) => ({
    ids: someIds(campaign, random, 'dogs'),
    ...random.someFields({
      sex: random.oneOf([null, ...sexIds]),
      age: random.oneOf([null, 170, 540, 2910, random.between(0, 5000)]),
    }),
  }),
  'dog.liveOn': (campaign, random) => ({ id: dogWhere(campaign, random, ({ stage }) => stage === 'old').id }),
  'dog.mate': (campaign, random) => ({
    damId: dogWhere(campaign, random, mayBe('female')).id,
    sireId: dogWhere(campaign, random, mayBe('male')).id,
  }),
  'dog.loseLitter': (campaign, random) => ({ id: dogWhere(campaign, random, ({ litter }) => litter).id }),
  'dog.revealPedigree': (campaign, random) => ({
    id: random.likely(rowsIn(campaign, 'dogs'), ({ litter, pedigree }) => litter ?? pedigree).id,
  }),

  'beast.create': (campaign, random) => ({
    foe: random.oneOf(stockFoes),
    ...random.someFields({
      name: random.text('Beast'),
      wildness: random.between(1, 3),
      role: random.oneOf(roleIds),
      masterId: idOrNull(campaign, random, 'people'),
    }),
  }),
  'beast.edit': (campaign, random) => ({
    id: dogWhere(campaign, random, ({ beast }) => beast).id,
    ...random.someFields({ species: random.text('Species'), wildness: random.between(1, 3) }),
  }),
  'beast.turn': (campaign, random) => {
    const { id, turnedOnIds } = dogWhere(campaign, random, ({ turnedOnIds }) => turnedOnIds?.length);
    return { id, personId: turnedOnIds[0], waived: random.oneIn(3) };
  },
};
