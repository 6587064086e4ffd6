// Invented creatures, in the forms that books and web pages use.

/** `hits` is each attack's damage, with its special after a plus and an arrow before a missile. */
export type Case = [text: string, ...foes: Record<string, unknown>[]];

const on = (dice: string) => (score: number) => ({ score, dice });
const [d6, d10, d100] = [on('2d6'), on('2d10'), on('1d100')];

// prettier-ignore
export const moduleLines: Case[] = [
  ['6 bandits: AC 7; HD 1', { name: 'Bandits', count: 6, hp: [], thac0: 19, hits: '1d6' }],
  ['Six bandits: AC 7; HD 1-1; hp 4 each', { count: 6, hp: [4, 4, 4, 4, 4, 4], thac0: 20 }],
  ['Orcs (8): AC 6, HD 1, hp 5, 4, 7, Dmg 1-8', { name: 'Orcs', count: 8, hp: [5, 4, 7] }],
  ['Orcs: AC 6; HD 1; hp 5; 4; 7; Dmg by weapon', { count: 3, hp: [5, 4, 7] }],
  ['Orc x3: AC 6; HD 1; hp 6 (x2), 4', { count: 3, hp: [6, 6, 4] }],
  ['Troll: AC −2; HD 6+6; #AT 3; Dmg 5-8/5-8/2-12', { ac: -2, thac0: 13, hits: '1d4+4 1d4+4 2d6' }],
  ['Captain: AC 2; HD 7; #AT 2; Dmg 1d8+1 or 1d6', { hits: '1d8+1 1d8+1' }],
  ['Giant rats (4): AC 7; HD ½; Dmg 1-3 + disease', { hitDice: '1d4', thac0: 20, hits: '1d3+disease' }],
  ['2 war dogs: AC 6; HD 2+2; Dmg 1d6-2', { role: 'war', hits: '1d6-2' }],
  ['Al: AC 6; HD 1', { name: 'Al' }],
  ['"Red" Maud: AC 6; HD 1', { name: '"Red" Maud' }],
  ['Duellist: AC 4; Level 7; #AT 3/2; Dmg 1-8', { hitDice: '7d8', hits: '1d8' }],
  ['Twenty-four mirelings: AC 8; HD 1-4 hp; D 1-3', { name: 'Mirelings', count: 24, hitDice: '1d4' }],
  ['A dozen thornfolk: AC 8; HD 1; D 1-4', { count: 12 }],
  ['One Eye: AC 5; HD 3; D 1-8', { name: 'One Eye', count: 1 }],
  ['Ash adder: AC 6; MV 15"; HD 2+1; hp 10; #AT 1; D 1; SA poison (save at +2); SZ S; XP 1,250', { move: 15, size: 'S', xp: 1250, hits: '1+poison', attacks: [{ special: { modifier: 2 } }] }],
  ['Loom crawler: AC 5; HD 3; #AT 1; Dmg 1-6; SA webs, poison, save at -1', { hits: '1d6+poison', onHit: 'webs', attacks: [{ special: { modifier: -1 } }] }],
  ['Bone drudge: AC 7; HD 1; Dmg 1-6; SD immune to sleep, charm, and hold spells; ML n/a', { immune: ['Magic sleep', 'Held', 'Charmed'], fearless: true, morale: null }],
  ['Moss hulk: AC 4; HD 6; #AT 2; Dmg 2-7 (x2); SA hug for 2-12; SD regenerates 2 hp/round', { regains: 2, onHit: 'hug for 2-12', hits: '1d6+1 1d6+1' }],
  ['Ditch runts (7): AC 7; HD 1/2; #AT 1; Dmg 1d6 (spear) or 1d4 (sling); ML average (8-10)', { hits: '1d6 >1d4', morale: d10(8) }],
  ['Wardens (2): AC 5; HD 2; #AT 1 or 2; Dmg 1-8 (sword) or 1-6 (long bow)', { hits: '1d8 >1d6 >1d6' }],
  ['Poacher: AC 8; HD 1; Dmg 1-6 (club or bow)', { hits: '1d6 >1d6' }],
  ['Cinder cat: AC 5; HD 4; #AT 3; Dmg 1-4/1-4/1-8 + 1d6 fire', { hits: '1d4 1d4 1d8', onHit: '1d6 fire' }],
  ['Pin tail: AC 3; HD 5; #AT 2 pincers, 1 sting; D 1-8/1-4; SA poison', { hits: '1d8 1d8 1d4+poison' }],
  ['Grey toucher: AC 5; HD 3; #AT 1; Dmg paralysis', { hits: 'none+paralysis' }],
  ['Bellows cap: AC 9; MV 0; HD 2; #AT Nil; Dmg Nil', { move: 0, hits: '' }],
  ['Tall raider: AC 5; HD 3; Dmg by weapon type +2', { hits: '1d6+2' }],
  ['Gutter rat: AC 8; HD 1 hp; Dmg 1; SA disease (5% chance)', { hitDice: '1', attacks: [{ special: { oneIn: 20 } }] }],
  ['Sentries (4, F1): AC 5; hp 6 each; Dmg 1-6 (sword), by weapon', { count: 4, class: 'fighter', hits: '1d6' }],
  ['Flailer: AC 5; HD 2; Dmg 2-8 (1d4x2); SA +1 to hit with bows', { hits: '2d4', onHit: '+1 to hit with bows' }],
  ['Kicker: AC 5; HD 2; #AT 2 and 1; Dmg 1-2/1-2 and 1-6', { hits: '1d2 1d2 1d6', onHit: '' }],
  ['Slow ox: AC 12 (descending); HD 2; Dmg 1-4; ML 7', { ac: 12, morale: d10(7) }],
  ['Mother Aune: AC 3; MV 9; P7; hp 38; #AT 1; Dmg 1d6+1', { class: 'cleric', level: 7, thac0: 16, hitDice: null }],
  ['Tolly, 5th-level thief: AC 6; hp 17; Dmg 1-6', { name: 'Tolly', class: 'thief', level: 5, thac0: 18 }],
  ['Ysmer (MU 6): AC 9; Dmg 1-4', { name: 'Ysmer', class: 'mage', hitDice: '6d4' }],
  ['Lirren: F4/M5; AC 4; hp 22; Dmg 1-8', { class: 'fighter', level: 4, thac0: 17 }],
  ['Porters (3): AC 10, 0-level, hp 3, 4, 2, Dmg 1-2', { count: 3, level: 0, thac0: 20 }],
  ['Sir Odo: AC 1; HD F6; hp 40; Dmg 1-8', { class: 'fighter', level: 6, thac0: 15 }],
  ['Hesk\nClass: Ranger\nLevel: 3\nAC: 5\nHit Points: 20\nDamage: 1d8', { class: 'ranger', level: 3, hp: [20] }],
  ['Fen imps (2): AC 6; HD 1; hp 4, 5;\n#AT 2; Dmg 1-3/1-\n3; SA para-\nlysis; ML 8', { hits: '1d3+paralysis 1d3+paralysis', morale: d10(8) }],
  ['Tusker: AC 6; HD 3; Dmg 2-8; AL N. Piglets (4): AC 8; HD 1; Dmg 1-2.', { name: 'Tusker' }, { name: 'Piglets', count: 4 }],
];

// prettier-ignore
export const rooms: Case[] = [
  ['Under the stair sleep four mud newts (AC 8; MV 6"; HD 1; hp 3 each; #AT 1; D 1-3).', { name: 'Mud newts', count: 4 }],
  ['12. KITCHEN. A cook (AC 9; HD 1; hp 4; D 1-4) and 2 scullions (AC 10; HD 1-1; hp 2, 3; D 1-2) work here.', { name: 'Cook', count: 1 }, { name: 'Scullions', count: 2 }],
  ['The hall is 30 feet long and holds a pair of slate\nhounds (AC 4; MV 12"; HD 3; hp 14,\n11; #AT 1; D 2-8) on chains.', { name: 'Slate hounds', count: 2, hp: [14, 11] }],
  ['They are led by Grub the Bold (F3; AC 4; hp 19; D 1-8), who never parleys.', { name: 'Grub the Bold', class: 'fighter', level: 3 }],
  ['Six knights of the marsh [AC 3; HD 2; D 1-8] ride by.', { name: 'Knights of the marsh', count: 6 }],
  ['Two tor apes guard the door (AC 5; HD 4+1; D 1-10).', { name: 'Tor apes', count: 2 }],
  ['If disturbed, the 4 husks within will attack (AC 6; HD 2).', { name: 'Husks', count: 4 }],
  ['Something stirs (3 well eels: AC 7; HD 1; D 1-4).', { name: 'Well eels', count: 3 }],
  ['In the loft are dust bats (5) (AC 8; HD 1/4; D 1).', { name: 'Dust bats', count: 5 }],
  ['Keeper: AC 5; HD 2; Dmg 1-6\nHe feeds three pit eels (AC 7; HD 1; D 1-4) at dusk.', { name: 'Keeper' }, { name: 'Pit eels', count: 3 }],
];

// prettier-ignore
export const manuals: Case[] = [
  ['SEDGE STALKER\n\nFREQUENCY: Rare\nNO. APPEARING: 2-8\nARMOR CLASS: 5\nMOVE: 9"//12"\nHIT DICE: 4 + 1\n% IN LAIR: 20%\nTREASURE TYPE: C\nNO. OF ATTACKS: 3\nDAMAGE/ATTACK: 1-4/1-4/\n2-8\nSPECIAL ATTACKS: Surprise on\n1-4\nSPECIAL DEFENSES: Nil\nMAGIC RESISTANCE: Standard\nSIZE: L (8\' tall)\nPSIONIC ABILITY: Nil\nAttack/Defense Modes: Nil\nLEVEL/X.P. VALUE: IV/150 + 5/hp\n\nIt wades by night. Its belly is AC 8.', { name: 'Sedge stalker', count: 1, ac: 5, move: 9, hitDice: '4d8+1', size: 'L', xp: 245, hits: '1d4 1d4 2d4' }],
  ['Crag owl\nCLIMATE/TERRAIN:\tHills\nARMOR CLASS:\t6\nMOVEMENT:\t3, Fl 24 (C)\nHIT DICE:\t2\nTHAC0:\t19\nNO. OF ATTACKS:\t3\nDAMAGE/ATTACK:\t1-2/1-2/1\nSPECIAL ATTACKS:\tSee below\nMORALE:\tSteady (11-12)\nXP VALUE:\t65\nCrag lark\nCLIMATE/TERRAIN:\tHills\nARMOR CLASS:\t8\nHIT DICE:\t1-2 hit points', { name: 'Crag owl', morale: d10(11), xp: 65, hits: '1d2 1d2 1' }, { name: 'Crag lark', hitDice: '1d2' }],
  ['Peat wight\nArmor Class:\n4\nHit Dice:\n3+1\nNo. of Attacks:\n1\nDamage/Attack:\n1-6\nSpecial Attacks:\nEnergy drain\nMorale:\nElite (14)', { name: 'Peat wight', ac: 4, onHit: 'Energy drain', morale: d10(14) }],
  ['\tLesser\tGreater\nFrequency:\tRare\nArmor Class:\t6\t3\nHit Dice:\t2\t5+2\nNo. of Attacks:\t1\t2\nDamage/Attack:\t1-6\t1-8/1-8\nSpecial Attacks:\tNil\tPoison', { name: 'Lesser', hits: '1d6' }, { name: 'Greater', hits: '1d8+poison 1d8+poison' }],
  ['Red Black\nARMOR CLASS: 7 4\nMOVEMENT: 12, Sw 9 15\nHIT DICE: 1 + 1 3\nDAMAGE/ATTACK: 1-4 2-8\nMORALE: Unsteady (6) Elite (13)', { name: 'Red', hitDice: '1d8+1' }, { name: 'Black', move: 15, morale: d10(13) }],
  ['| | Pale toad | Bog toad |\n|---|---|---|\n| **Armor Class** | 7 | 6 |\n| **Hit Dice** | 1 | 2 |\n| **Damage** | 1d4 | 1d8 |', { name: 'Pale toad', ac: 7 }, { name: 'Bog toad', hits: '1d8' }],
  ['Name\tNo.\tAC\tHD\thp\tDmg\nSentries\t2\t6\t1\t5, 6\t1-6\nCook\t1\t9\t1\t3\t1-4', { name: 'Sentries', count: 2, hp: [5, 6] }, { name: 'Cook', ac: 9 }],
  ['Reef drake\nArmor Class: 2\nHit Dice: 5-7\nDamage/Attack: 2-12', { hitDice: '5d8' }],
  ['Tor ape\nFrequency: Uncommon\nNo. Encountered: 1d4\nSize: Large\nMove: 120 ft\nArmour Class: 6\nHit Dice: 4\nAttacks: 2\nDamage: 1d6/1d6\nSpecial Attacks: None\nLair Probability: 10%\nLevel/XP: 3/75+3/hp', { move: 12, size: 'L', hits: '1d6 1d6', xp: 129 }],
  ['Levy: AC 8; HD 1; D 1d6; Morale: -5%', { morale: d100(45) }],
];

// prettier-ignore
export const otherGames: Case[] = [
  ['Gloam moth\nAC 6 [13], HD 3* (13hp), Att 1 × touch (paralysis), THAC0 17 [+2], MV 60\' (20\'), SV D12 W13 P14 B15 S16 (2), ML 8, AL Neutral, XP 50', { hp: [13], move: 6, saves: [12, 13, 14, 15, 16], morale: d6(8), hits: 'none+paralysis' }],
  ['Slag wyrm\nAC 2 [17], HD 7** (31hp), Att [2 × claw (1d4), 1 × bite (2d8)] or breath, THAC0 13 [+6], ML 9', { hits: '1d4 1d4 2d8' }],
  ['Hedge sprite\nTiny folk of the lanes, who steal milk.\nAC 5 [14], HD 1 (4hp), Att 1 × weapon (1d6 or by weapon), ML 7\n▶ Hidden: They surprise on 1-4.\n\nTomb husk\nAC 8 [11], HD 2 (9hp), Att 1 × fist (1d8), ML 12\n▶ Undead: Immune to mind spells (e.g. charm, sleep).', { name: 'Hedge sprite', hits: '1d6' }, { name: 'Tomb husk', fearless: true, immune: ['Magic sleep', 'Charmed'] }],
  ['Burr beast\nArmor Class: 5 No. Appearing: 1-4 (1-6)\nHit Dice: 3 Save As: Fighter: 2\nMove: 120\' (40\') Morale: 8\nAttacks: 2 claws/1 bite Treasure Type: U\nDamage: 1-3/1-3/1-8 Alignment: Neutral', { ac: 5, move: 12, saves: [14, 16, 15, 17, 17], morale: d6(8), hits: '1d3 1d3 1d8' }],
  ['Quarry lizard\nArmor Class:\t15\nHit Dice:\t3*\nNo. of Attacks:\t1 bite\nDamage:\t1d8 + poison\nMovement:\t40\' Swim 20\'\nNo. Appearing:\t1d4\nSave As:\tFighter: 3\nMorale:\t7\nXP:\t175', { ac: 5, move: 12, morale: d6(7), hits: '1d8+poison' }],
  ['3 Scrub raiders: AC 13, HD 1, #At 1 spear or 1 shortbow, Dam 1d6, Mv 30\', Sv F1, Ml 8', { ac: 7, move: 9, hits: '1d6 >1d6' }],
  ['Dune cat\nNo. Enc.: 1d4 (1d4)\nAlignment: Neutral\nMovement: 150\' (50\')\nArmor Class: 6\nHit Dice: 3 + 2\nAttacks: 3 (2 claws, 1 bite)\nDamage: 1d3/1d3/1d6\nSave: F2\nMorale: 8\nHoard Class: VI', { name: 'Dune cat', morale: d6(8), hits: '1d3 1d3 1d6' }],
  ['Wisp eels (2) [AL N, MV 90\' (30\'), AC 7, HD 2, hp 8, 9, #AT 1, DG 1d6, SV F1, ML 7]', { count: 2, hp: [8, 9], hits: '1d6', morale: d6(7) }],
  ['Cairn ghast: HD 3; AC 5[14]; Atk 2 claws (1d3), bite (1d6); Move 9; Save 14; AL C; CL/XP 4/120; Special: paralyzing touch, immune to sleep and charm.', { xp: 120, saves: [14, 14, 14, 14, 14], immune: ['Magic sleep', 'Charmed'], hits: '1d3+paralysis 1d3+paralysis 1d6+paralysis' }],
  ['Flint hen\nHit Dice: 1d4 hp\nArmor Class: 7 [12]\nAttacks: Peck (1d2 + petrification)\nSaving Throw: 18\nSpecial: Flies\nMove: 6/18\nChallenge Level/XP: 2/30', { hitDice: '1d4', xp: 30, hits: '1d2+petrification' }],
  ['## Salt crab\n- **AC** 3 [16]\n- **HD** 2\n- **Attacks** 2 × pincer (1d4)\n- **Morale** 7', { name: 'Salt crab', hits: '1d4 1d4' }],
];

// prettier-ignore
export const mixed: Case[] = [
  ['Marl, hm F5: AC 2 (plate mail, shield); MV 6; hp 41; THAC0 16 (14 with sword); #AT 3/2; Dmg 1d8+3 (long sword +1, Str); SZ M (6\' tall); ML champion (15); Str 17, Dex 12, Con 15, Int 9, Wis 10, Cha 11; AL NE; XP 270.', { name: 'Marl', class: 'fighter', level: 5, thac0: 16, hits: '1d8+3', morale: d10(15), xp: 270 }],
  ['Rot grubbers (3): Int Non; AL N; AC 9; MV 1, Br 3; HD 1+1; hp 7, 6, 2; THAC0 19; #AT 1; Dmg 1-3; SA burrow into flesh; SD +1 or better weapon to hit; MR nil; SZ T (1\' long); ML 5; XP 35 each', { count: 3, size: 'T', onHit: 'burrow into flesh', move: 1 }],
  ['Behind the altar, 8 skeletal monks (AC 7, MV 12", HD 1, hp 5 each, #AT 1, D 1-6, SD half damage from edged weapons) wait with their abbot (AC 5, MV 9", HD 4, hp 20, #AT 1, D 1-8).', { name: 'Skeletal monks', count: 8 }, { name: 'Abbot', hp: [20] }],
  ['Gate guards (4): AC 5, F 1, hp 6 each, #AT 1, D 1-6, MV (20\'), Save F 1, ML 8', { count: 4, class: 'fighter', level: 1, morale: d6(8) }],
  ['1 Tunnel worm — AC 6; HD 4*; hp 19; MV 60\'(20\'); #AT 1 bite; D 1-8 + special; Save F2; ML 9; AL N', { name: 'Tunnel worm', move: 6, hits: '1d8', morale: d6(9) }],
  ['Thistle archer\nAC 7 [12], HD 1-1 (3hp), Att 1 × dagger (1d4) or 1 × short bow (1d6), THAC0 19 [0], MV 60’ (20’), SV D14 W15 P16 B17 S18 (NH), ML 7 (9 with king), AL Chaotic, XP 5 (bodyguard: 20), NA 2d4 (6d10), TT R (C)', { hits: '1d4 >1d6', xp: 5, hp: [3] }],
  ['Mire leech (2): HD 2; HP 9, 7; AC 8[11]; Atk bite (1d6 + blood drain); Move 3 (swim 12); Save 16; AL N; CL/XP 3/60; Special: none.', { count: 2, hits: '1d6', onHit: 'blood drain', move: 3 }],
  ['Ogre Brute AC 5 MV 9 HD 4+1 hp 22 THAC0 17 #AT 1 Dmg 1d10 SZ L ML 12 XP 270', { name: 'Ogre Brute', hp: [22], size: 'L', xp: 270 }],
  ['Lamp ghost\r\nARMOUR CLASS 0\r\nMOVEMENT Fl 18 (B)\r\nHIT DICE 6\r\nTHAC0 15\r\nNO. OF ATTACKS 2\r\nDAMAGE/ATTACK 1d6/1d6\r\nSPECIAL ATTACKS Fear\r\nSIZE M\r\nMORALE Fearless (19–20)\r\nXP VALUE 1,400', { name: 'Lamp ghost', ac: 0, move: 18, morale: d10(19), xp: 1400, onHit: 'Fear' }],
  ['Spine boar: AC 15 (13), HD 3+1, #At 1 tusk, Dam 2d4, Mv 50\' (10\'), Sv F3, Ml 9', { ac: 5, move: 15, hits: '2d4' }],
  ['Nessa (3rd level magic-user): AC 10; hp 8; #AT 1; D 1-4 (dagger) or 1-3 (dart); Spells: sleep, web', { name: 'Nessa', class: 'mage', level: 3, hits: '1d4 >1d3' }],
  ['Two-headed cur: AC 7; HD 2; #AT 2; Dmg 1-4 each', { name: 'Two-headed cur', count: 1, hits: '1d4 1d4' }],
  ['Kelp horror: AC 6/3; MV 3"//9"; HD 8; hp 37; #AT 6; D 1-4 × 6; SA constriction', { ac: 6, hits: '1d4 1d4 1d4 1d4 1d4 1d4', onHit: 'constriction' }],
  ['5 Cultists (AC 8; MV 12"; LVL 0; hp 4 each; #AT 1; D by weapon; AL CE)', { count: 5, thac0: 20, hits: '1d6' }],
  ['Cave shrike: AC 6; HD 3; #AT claw/claw/bite; Dmg 1d3/1d3/1d6', { hits: '1d3 1d3 1d6' }],
  ['Wall creeper\nArmor Class: 5\nHit Dice: 2**\nMove: 90\' (30\')\nAttacks: 1 bite\nDamage: 1-6 plus poison\nSave As: Normal Man\nMorale: 7\n\nAttacks from above are its habit. Damage from fire is doubled.\n\nFloor creeper\nArmor Class: 7\nHit Dice: 1\nAttacks: 1 bite\nDamage: 1-4', { name: 'Wall creeper', hits: '1d6+poison', saves: [16, 18, 17, 20, 19] }, { name: 'Floor creeper', ac: 7 }],
  ['Barrow rats (10) AC:7 HD:1d4 hp:2 Att:1 Dmg:1d3 MV:120 ML:5', { name: 'Barrow rats', count: 10, hitDice: '1d4', move: 12 }],
  ['Stone hen: AC 6; HD 5; #AT 1; Dmg 1-3; SA touch turns to stone; SD immune to poison and petrification', { hits: '1d3+petrification', immune: ['poison', 'Petrified'] }],
  ['Pit fighter: AC 6; HD 3; hp 17; THAC0 17; #AT 2; Dmg 1d6+1/1d4 (short sword, dagger); ML 13', { hits: '1d6+1 1d4' }],
  ['Ice mite: HD 1d6 hp; AC 9 [10]; Atk 1 bite (1 hp + poison); Move 6; Save 18; Special: lethal poison (+4 save)', { hitDice: '1d6', ac: 9, hits: '1+poison', attacks: [{ special: { modifier: 4 } }] }],
];
