/** Model-labelled words of the shipped English lists that nobody should be made to guess in class. */
const CRUDE = `ass bastard bastards bawd bawdy booby bugger buggers butch condom crap cums dago damn
  damned damning damns fanny fecal gypsy horny hussy kinky moron morons nazi pornography prick
  prostitute prostitutes pubic queer randy rape semen sex sexes sexual sexually sexy sissy slag sod
  sperm spunk`;

/** Plurals of letters, scraps of longer words, and words that have lost an apostrophe. */
const NON_WORDS = 'cs em hes ho re buss dons mans wive';

export const UNASKED: ReadonlySet<string> = new Set(`${CRUDE} ${NON_WORDS}`.split(/\s+/));
