/** Ways to count the words of toki pona, as changes to the article's 137. */
export interface NamedWords {
  name: string;
  added: string[];
  removed: string[];
}

export const RESERVED_WORDS = ['ju', 'lu', 'nu', 'su'];

const KU_SULI =
  'epiku jasima kijetesantakalu kin kipisi kokosila ku lanpan leko meso misikeke monsuta n namako oko soko tonsi';

export const WORD_SETS: NamedWords[] = [
  { name: 'pu and ku suli', added: [], removed: [] },
  { name: 'pu only, with ali', added: ['ali'], removed: KU_SULI.split(' ') },
  {
    name: 'pu, ku suli and five more',
    added: ['ali', 'linluwi', 'majuna', 'nimisin', 'su'],
    removed: [],
  },
];
