/** Kilordle written the slow and obvious way. It shares no code with the solver. */

export function winsEveryBoard(words: string[], answers: string[]) {
  return answers.every((answer) =>
    [...answer].every((letter, place) => words.some((word) => word[place] === letter)),
  );
}

export function smallestCover(answers: string[], guesses: string[], played: string[] = []) {
  let smallest = Infinity;
  for (let subset = 0; subset < 2 ** guesses.length; subset++) {
    const words = guesses.filter((_, index) => subset & (1 << index));
    if (words.length < smallest && winsEveryBoard([...played, ...words], answers))
      smallest = words.length;
  }
  return smallest;
}
