import { adoptionOf } from '@houndmaster/rules/bonds/adopter';
import { isProposed } from '@houndmaster/rules/bonds/bond';
import { isAlive } from '@houndmaster/rules/kennel/people';
import { handledRoles, mannerIds, paces } from '@houndmaster/rules/model/vocabulary';
import { activeDogsOf, anyId, idsOf, livingId, livingPeopleOf, someActiveDogIds } from './choices';

/** Every lesson or every clock that suits, each with its dog. */
const allOf = (campaign, list, suits = () => true) =>
  activeDogsOf(campaign).flatMap((dog) =>
    dog[list].filter((item) => suits(item, dog)).map((item) => ({ ...item, dogId: dog.id })),
  );

const dogIdsOf = (items) => items.map(({ dogId }) => dogId);
const lessonInput = ({ dogId, id }) => ({ dogId, lessonId: id });

const lessonThat = (suits?) => (campaign, random) =>
  lessonInput(random.oneOf(allOf(campaign, 'lessons', suits)));

function someClocks(campaign, random, suits?) {
  const clocks = random.someOf(allOf(campaign, 'clocks', suits));
  return { ids: dogIdsOf(clocks), clockIds: idsOf(clocks) };
}

/** One person, and some of the dogs that have such a clock for him. */
function clocksForOnePerson(campaign, random, suits) {
  const clocks = allOf(campaign, 'clocks', suits);
  const { personId } = random.oneOf(clocks);
  return { personId, ids: dogIdsOf(random.someOf(clocks.filter((clock) => clock.personId === personId))) };
}

const proposal = (campaign, random) =>
  clocksForOnePerson(campaign, random, (clock, dog) => clock.kind === 'bond' && isProposed(dog, clock));

const company = (campaign, random) => ({
  ids: someActiveDogIds(campaign, random),
  personId: livingId(campaign, random),
});

const aims = [
  (campaign, random) => ({ kind: 'owner', personId: livingId(campaign, random) }),
  (campaign, random) => ({ kind: 'place', placeId: anyId(campaign, random, 'places') }),
  (_, random) => ({ kind: 'new-place', name: random.text('Place') }),
  (_, random) => ({ kind: 'role', role: random.oneOf(handledRoles) }),
];

function span(campaign, random) {
  const everyone = [...campaign.dogs.keys(), ...campaign.people.keys()];
  return {
    // Short spans leave lessons half done, and long ones see adoptions through.
    days: random.between(1, random.oneOf([3, 15, 60, 400])),
    ...random.someFields({
      pace: random.oneOf(paces),
      hours: random.between(0, 16) / 4,
      behindIds: random.noneOrSomeOf(everyone),
      aloneIds: random.noneOrSomeOf(everyone),
    }),
  };
}

/** Lessons, bonds and jobs, and the time that they take. */
export const trainingInputs = {
  'time.advance': (campaign, random) => ({
    ...((!campaign.info.journey?.left.length || random.flag()) && {
      spans: random.listOf(3, () => span(campaign, random)),
    }),
    ...random.someFields({ stopAtDecision: random.flag() }),
  }),

  'lesson.plan': (campaign, random) => ({
    ids: someActiveDogIds(campaign, random),
    skills: random
      .someOf(campaign.ruleset.skills, 4)
      .map(({ id, repeatable }) => ({ skillId: id, ...(repeatable && { detail: random.text('Detail') }) })),
    trainerId: livingId(campaign, random),
    ...random.someFields({ acquire: random.flag() }),
  }),

  'lesson.setTrainer': (campaign, random) => {
    const lessons = random.someOf(allOf(campaign, 'lessons'));
    return {
      ids: dogIdsOf(lessons),
      trainerId: livingId(campaign, random),
      ...random.someFields({ lessonIds: idsOf(lessons) }),
    };
  },

  'lesson.drop': lessonThat(),
  'lesson.finish': lessonThat(),
  'lesson.startNow': lessonThat(({ state }) => state === 'queued'),
  'lesson.forfeit': lessonThat(({ state }) => state === 'queued'),
  'lesson.retry': lessonThat(({ state }) => state === 'failed'),

  'lesson.correct': (campaign, random) => {
    const lesson = random.oneOf(allOf(campaign, 'lessons'));
    return {
      ...lessonInput(lesson),
      ...random.someFields({
        baseDays: random.between(1, 60),
        check: random.between(1, 20),
        ...(lesson.state === 'started' && { daysDone: random.between(0, 10) / 2 }),
      }),
    };
  },

  'bond.meet': (campaign, random) => ({
    ...company(campaign, random),
    ...random.someFields({
      manner: random.oneOf(mannerIds),
      bonus: random.between(-5, 10),
      stays: random.flag(),
    }),
  }),

  'bond.start': company,

  'bond.adopt': (campaign, random) => {
    const dogs = activeDogsOf(campaign);
    const first = random.likely(dogs, (dog) => campaign.people.get(dog.masterId)?.dead && !adoptionOf(dog));
    const adopter = random.likely(livingPeopleOf(campaign), ({ id }) => first.standing[id] === 'pack');
    return { ids: idsOf([first, ...random.noneOrSomeOf(dogs)]), personId: adopter.id };
  },

  'bond.confirm': proposal,
  'bond.defer': proposal,

  'bond.chooseMaster': (campaign, random) => {
    const isRaised = ({ kind, personId }) => kind === 'late-master' && isAlive(campaign, personId);
    const { ids, personId } = clocksForOnePerson(campaign, random, isRaised);
    return { ids, raisedId: personId, returns: random.flag() };
  },

  'job.start': (campaign, random) => ({
    ids: someActiveDogIds(campaign, random),
    aim: random.oneOf(aims)(campaign, random),
    ...(!random.oneIn(4) && { workerId: livingId(campaign, random) }),
  }),

  'job.setWorker': (campaign, random) => ({
    ...someClocks(campaign, random, (clock) => 'workerId' in clock),
    workerId: livingId(campaign, random),
  }),

  'clock.correct': (campaign, random) => {
    const { dogId, id } = random.oneOf(allOf(campaign, 'clocks', ({ kind }) => kind !== 'late-master'));
    return { dogId, clockId: id, daysSoFar: random.between(0, random.oneOf([30, 200])) };
  },

  'clock.stop': someClocks,
};
