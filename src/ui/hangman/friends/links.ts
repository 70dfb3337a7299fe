export const PICK_LINK = {
  title: 'Your turn to pick',
  note: 'The words that cost an ordinary guesser the most.',
  to: '#/play/pick',
};
