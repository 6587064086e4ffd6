// A scene on paper, for when there is no laptop to play it on. It is the GM's, and holds secrets.
import { effectsShown, reminders, statesOf } from '../encounter/advice';
import { armourOf, thac0Of, type Fight, type Fighter } from '../encounter/fight';
import { muster } from '../encounter/muster';
import { orderFaces } from '../encounter/order-odds';
import { attackRows, rowsText } from '../encounter/order-words';
import { swayOf } from '../encounter/sway';
import { watchOf } from '../encounter/watch';
import { shownFigure, shownThac0, thac0Label } from '../kennel/armour';
import { handlersByDog } from '../kennel/handlers';
import { saveNames } from '../kennel/stats';
import type { Campaign } from '../model/campaign';
import type { Ruleset } from '../model/ruleset';
import type { Band, Scene } from '../model/scene';
import { sideIds, type Side } from '../model/scene-vocabulary';
import type { Special } from '../model/stat-block';
import { presetNamed } from '../ruleset/effect-list';
import { lastsText } from '../ruleset/effect-words';
import { attacksText, classText, moraleText } from '../ruleset/figure-words';
import { capitalised, figure, listed, signed } from '../words';
import { fieldOf } from '../work/field';
import { cardOf, namesIn } from './card';
import { workNotes } from './work-notes';
import { groupedBy } from '../grouped';

/** Someone's hit points, to be crossed off. */
export interface Tally {
  name: string;
  hp: number;
  wounds: number;
}

/** One creature, or a band with a tally for each of its members. */
export interface SheetEntry {
  name: string;
  figures: string;
  remarks: string;
  tallies: Tally[];
}

export interface SceneSheet {
  notes: string;
  sides: { heading: string; entries: SheetEntry[] }[];
}

const sideNames: Record<Side, string> = { party: 'The party', foes: 'The foes', bystanders: 'Bystanders' };

const sentences = (parts: unknown[]) =>
  parts.flatMap((part) => (part ? capitalised(String(part)).replace(/(?<![.!?])$/, '.') : [])).join(' ');

function figuresOf(fighter: Fighter, ruleset: Ruleset): string {
  const { blows, shots, saves, move } = fighter.figures;
  return [
    `AC ${shownFigure(armourOf(fighter), ruleset)}`,
    `${thac0Label(ruleset)} ${shownThac0(thac0Of(fighter), ruleset)}`,
    attacksText([...blows, ...shots]),
    `move ${Math.max(0, move + fighter.sway.move)}`,
    `saves ${saves.map((save) => save - fighter.sway.saves).join('/')}`,
  ].join(' · ');
}

function specialText(
  { name, save, modifier, effect, damage, onPass, deadly }: Special,
  ruleset: Ruleset,
): string {
  const harm = [
    effect && `${effect.toLowerCase()} (${lastsText(presetNamed(ruleset, effect))})`,
    damage && `${damage} damage${{ none: '', half: ', half on a save', full: ', even on a save' }[onPass]}`,
    deadly && 'death',
  ].filter((part) => typeof part === 'string' && part) as string[];
  const roll = save ? `save against ${save}${modifier ? ` at ${signed(modifier)}` : ''}` : 'no save';
  return `${name}: ${roll}${harm.length ? `${save ? ', or' : ', and'} ${listed(harm)}` : ''}`;
}

function abilities(
  { figures: { blows, shots, immune, regains, onHit } }: Fighter,
  ruleset: Ruleset,
): unknown[] {
  const specials = [...blows, ...shots].flatMap(({ special }) =>
    special ? specialText(special, ruleset) : [],
  );
  return [
    ...new Set(specials),
    onHit && `on a hit: ${onHit}`,
    immune.length && `immune to ${listed(immune)}`,
    regains && `regains ${regains} hp a round`,
  ];
}

const statesText = (fighter: Fighter) =>
  [...statesOf(fighter), ...effectsShown(fighter).map(({ name }) => name.toLowerCase())].join(', ');

const tallyOf = ({ maxHp, hp }: Fighter, name: string): Tally => ({ name, hp: maxHp, wounds: maxHp - hp });

function bandEntry(band: Band, members: [Fighter, ...Fighter[]], ruleset: Ruleset): SheetEntry {
  const [first] = members;
  const { morale, xp } = first.figures;
  const faces =
    band.role && orderFaces({ role: band.role, commander: band.commanderIs, crowd: true }, ruleset);
  const states = Array.from(groupedBy(members, statesText), ([state, some]) => {
    const who = some.length < members.length ? `${listed(some.map(({ number }) => String(number)))}: ` : '';
    return state && `${who && 'number '}${who}${state}`;
  });
  // One member's effects are not the whole band's.
  const plain = { ...first, sway: swayOf([]) };
  return {
    name: band.name,
    figures: `${classText(band)} · ${figuresOf(plain, ruleset)} · ${moraleText(morale)} · ${figure(xp)} XP`,
    remarks: sentences([
      ...abilities(first, ruleset),
      faces && rowsText(attackRows(faces)),
      ...states,
      band.notes,
    ]),
    tallies: members.map((one) => tallyOf(one, members.length > 1 ? String(one.number) : '')),
  };
}

function entriesOf(campaign: Campaign, scene: Scene, fight: Fight, side: Side): SheetEntry[] {
  const { ruleset, dogs, people } = campaign;
  const handlers = handlersByDog(campaign);
  const fighters = fight.fighters.filter(({ ownSide }) => ownSide === side);
  const named = fighters
    .filter(({ bandId }) => !bandId)
    .map((fighter): SheetEntry => {
      const [dog, person] = [dogs.get(fighter.id), people.get(fighter.id)];
      const card = dog && cardOf(campaign, dog, handlers);
      const commander = fighter.dog?.handler ?? fighter.dog?.owners[0];
      const ofDog = card && [
        card.orders.rows.length
          ? `${commander ? `for ${commander.name}, on` : 'on'} a d6, it ${rowsText(card.orders.rows)}`
          : 'it takes no orders',
        fighter.dog?.team.role === 'war' && (fighter.dog.handler ? 'loose if its handler falls' : 'loose'),
        `nerve ${card.nerve.inFight}`,
        namesIn(card.skills),
        namesIn(card.gear),
      ];
      return {
        name: fighter.name,
        figures: [person && classText(person), figuresOf(fighter, ruleset)].filter(Boolean).join(' · '),
        remarks: sentences([...(ofDog ?? []), ...abilities(fighter, ruleset), statesText(fighter)]),
        tallies: [tallyOf(fighter, '')],
      };
    });
  const bands = scene.bands.flatMap((band) => {
    const [first, ...rest] = fighters.filter(({ bandId }) => bandId === band.id);
    return first ? bandEntry(band, [first, ...rest], ruleset) : [];
  });
  return [...named, ...bands];
}

export function sceneSheet(campaign: Campaign, scene: Scene): SceneSheet {
  const fight = muster(campaign, scene);
  const place = campaign.places.get(scene.placeId ?? 0)?.name;
  return {
    notes: [
      scene.work && workNotes(fieldOf(campaign, scene, scene.work)),
      sentences([
        place && `at ${place}`,
        scene.sneaking && `the ${scene.sneaking} may have surprise`,
        scene.sneaking && watchOf(fight).text,
        scene.notes,
      ]),
      sentences(
        reminders(campaign, scene, fight).map(({ dog, memory }) =>
          memory ? `${dog.name}: ${memory.text}` : `${dog.name} is about to desert`,
        ),
      ),
      `Saves are against ${listed(saveNames.map((name) => name.toLowerCase()))}, in that order.`,
    ]
      .filter(Boolean)
      .join('\n'),
    sides: sideIds
      .map((side) => ({ heading: sideNames[side], entries: entriesOf(campaign, scene, fight, side) }))
      .filter(({ entries }) => entries.length),
  };
}
