import type { Chance } from '../play/play';

const words = (text: string) => text.trim().split(/\s+/);

const dogNames = words(`
  Acorn Amber Anvil Argent Ash Badger Bailiff Banner Barley Beacon Bellman Birch Blaze Bodkin Bolt Boots Bracken Bramble
  Brandy Briar Brindle Buckle Burdock Button Captain Chaser Chestnut Cinder Clover Cobble Comet Copper Cricket Crumpet
  Dagger Damson Dapple Dash Drummer Duchess Dusk Echo Ember Fable Fang Fennel Fern Fidget Flint Forager Friar Frost Gambit
  Garnet Ginger Gorse Gravel Griffin Grip Gristle Harrier Havoc Hazel Heather Herald Holly Holdfast Hunter Iron Ivy Jasper
  Jester Juniper Kestrel Kettle Lark Ledger Madder Magpie Mallet Maple Marrow Merry Midge Morsel Moss Mustard Nettle Nutmeg
  Oakum Onyx Otter Parsnip Pebble Pepper Pike Pilgrim Piper Pudding Quill Ranger Rascal Raven Reeve Ripple Rook Rowan Rumble
  Russet Sable Saffron Sage Scout Shadow Shilling Slate Sloe Smoke Snap Soot Sorrel Sparrow Squire Storm Talon Tansy Tatters
  Teasel Thistle Thorn Thunder Tinder Tinker Truffle Trumpet Tumble Turnip Vesper Wander Warden Whisper Wicket Willow Yarrow
`);

const bynames = words(
  'Black Bold Brave Elder Fair Fleet Grey Grim Hungry Lame Lean Loud Lucky Meek Red Shaggy Sly Stout Tall Younger',
);

const personNames = words(`
  Aldith Alric Baldwin Bertha Cedric Col Drogo Edda Edric Elfrida Fulk Giles Godiva Hamo Hawise Ida Ivo Joan Jocelyn Lambert
  Maud Miles Nesta Osbert Osric Piers Ralf Rohese Sibyl Tib Ulric Wat Wilmot Ysolde
`);

/** Hands out names that none of `named` has: plain ones first, then with a byname, then numbered. */
function nameSource(
  play: Chance,
  plain: string[],
  named: Iterable<{ name: string }>,
  stem?: string,
): () => string {
  const taken = new Set(Array.from(named, ({ name }) => name));
  const tiers = stem
    ? []
    : [() => plain, () => plain.flatMap((name) => bynames.map((byname) => `${name} the ${byname}`))];
  const lastNumber = new Map<string, number>();
  let pool: string[] = [];

  function numbered(base: string): string {
    let number = lastNumber.get(base) ?? (stem ? 0 : 1);
    while (taken.has(`${base} ${++number}`));
    lastNumber.set(base, number);
    return `${base} ${number}`;
  }

  return () => {
    while (!pool.length && tiers.length)
      pool =
        tiers
          .shift()?.()
          .filter((name) => !taken.has(name)) ?? [];
    if (!pool.length) return numbered(stem || play.pick(plain));
    const name = play.pick(pool);
    pool.splice(pool.indexOf(name), 1);
    return name;
  };
}

/** With a stem, "Rex 1", "Rex 2" and so on. */
export const dogNameSource = (play: Chance, stem?: string) =>
  nameSource(play, dogNames, play.campaign.dogs.values(), stem);

export const personNameSource = (play: Chance) =>
  nameSource(play, personNames, play.campaign.people.values());
