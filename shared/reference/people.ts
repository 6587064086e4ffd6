import { handledRoles } from '../model/vocabulary';
import { signed } from '../words';
import { roleTitle, rule, type Chapter } from './rule';

export const peopleRules: Chapter<'people'> = {
  handler: rule(
    'H',
    'Handlers',
    'A player character spends a weapon proficiency slot to handle one role; a level-0 hireling spends nothing. A handler commands one role at a time, up to its base number of dogs plus the Charisma loyalty bonus.',
    ({ roles }) => [
      ['Role', 'Dogs per handler'],
      ...handledRoles.map((id) => [roleTitle(id), roles[id].dogsPerHandler]),
    ],
  ),
  'war-dogs-need-handlers': rule(
    'H',
    'War dogs need a handler',
    'Once a fight starts, a war dog with no handler goes for anyone at all, its owner included.',
  ),
  'loyalty-bonus': rule(
    'G',
    'Charisma loyalty bonus',
    'Each point is one more dog for a handler.',
    ({ loyaltyBonus }) => {
      const scores = loyaltyBonus
        .map((bonus, index) => ({ bonus, charisma: index + 1 }))
        .filter(({ bonus }) => bonus);
      return [
        ['Charisma', ...scores.map(({ charisma }) => charisma)],
        ['Dogs', ...scores.map(({ bonus }) => signed(bonus))],
      ];
    },
  ),
  teams: rule(
    'R',
    'Teams and limits',
    'A team is a group of dogs of one role, with a handler or without. All of a handler’s teams of a role share one limit; the GM chooses which dogs fall outside it, and those have no handler. Low Charisma takes no dogs away, and a typed bonus replaces the table’s. A person may know several roles and switch between rounds.',
  ),
  owner: rule(
    'H',
    'Owners',
    'An owner is someone whom a handler or trainer has taught the dog to obey. Paying for the dog does not make one.',
  ),
  'first-master': rule(
    'R',
    'A new dog and its master',
    'A dog made on the sheet or imported already has its master as alpha and owner, and joins the team of a master who handles its role. A dog bought in play has none of that yet.',
  ),
  proficiencies: rule(
    'C',
    'Proficiencies',
    'Animal training (dogs), animal lore and animal handling each shorten lessons. The nonweapon proficiency animal handling does not make anyone a handler.',
  ),
  standing: rule(
    'C',
    'Standing',
    'To a dog each person is its alpha, one of its pack, a friend or a stranger. The alpha is usually its master, whose family, pets and old companions are pack.',
  ),
  mistreatment: rule(
    'C',
    'Mistreatment',
    'An abused dog runs off when it is most needed. Even if it stays, word reaches the druids and rangers nearby.',
  ),
};
