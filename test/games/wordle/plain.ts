/** Wordle written the slow and obvious way. It shares no code with the solver. */

const known = new Map<string, string>();

export function colours(guess: string, answer: string) {
  if (!known.has(guess + answer)) known.set(guess + answer, workOutColours(guess, answer));
  return known.get(guess + answer)!;
}

function workOutColours(guess: string, answer: string) {
  const result = [...guess].map((letter, place) => (letter === answer[place] ? 2 : 0) as number);
  const spare: Record<string, number> = {};
  for (const [place, letter] of [...answer].entries())
    if (!result[place]) spare[letter] = (spare[letter] ?? 0) + 1;
  for (const [place, letter] of [...guess].entries())
    if (!result[place] && spare[letter]-- > 0) result[place] = 1;
  return result.join('');
}

export function obeysHardMode(word: string, earlier: string[], answer: string) {
  return earlier.every((guess) => {
    const shown = colours(guess, answer);
    return [...guess].every((letter, place) => {
      const revealed = [...guess].filter(
        (other, at) => other === letter && shown[at] !== '0',
      ).length;
      return (
        (shown[place] !== '2' || word[place] === letter) &&
        word.split(letter).length - 1 >= revealed
      );
    });
  });
}

/** Plays a tree against every answer, and returns its total. It throws on any breach of the rules. */
export function replay(text: string, answers: string[], guesses: string[], hard = false) {
  const allowed = new Set([...answers, ...guesses]);
  const next = new Map<string, string>();
  for (const line of text.trim().split('\n')) {
    const words = line.split(',');
    let seen = '';
    for (const word of words) {
      if ((next.get(seen) ?? word) !== word) throw new Error(`Two guesses after ${seen}`);
      next.set(seen, word);
      seen += colours(word, words.at(-1)!);
    }
  }
  let total = 0;
  for (const answer of answers) {
    const played: string[] = [];
    while (played.at(-1) !== answer) {
      const word = next.get(played.map((earlier) => colours(earlier, answer)).join(''))!;
      if (
        !allowed.has(word) ||
        played.length === 6 ||
        (hard && !obeysHardMode(word, played, answer))
      ) {
        throw new Error(`${answer}: ${word} after ${played}`);
      }
      played.push(word);
    }
    total += played.length;
  }
  return total;
}

/** The fewest guesses in total with `word` next, by trying everything. Infinity past six. */
export function bruteForce(
  word: string,
  answers: string[],
  guesses: string[],
  hard: boolean,
  earlier: string[] = [],
  solved = new Map<string, number>(),
): number {
  const played = [...earlier, word];
  const groups = new Map<string, string[]>();
  for (const answer of answers) {
    if (answer !== word)
      groups.set(colours(word, answer), [...(groups.get(colours(word, answer)) ?? []), answer]);
  }
  let total = answers.length;
  for (const group of groups.values()) {
    if (played.length === 6) return Infinity;
    if (group.length === 1) {
      total++;
      continue;
    }
    const useful = guesses.filter(
      (guess) =>
        (group.includes(guess) ||
          group.some((hidden) => colours(guess, hidden) !== colours(guess, group[0]))) &&
        (!hard || obeysHardMode(guess, played, group[0])),
    );
    const key = `${played.length} ${group} ${useful}`;
    if (!solved.has(key)) {
      const totals = useful.map((guess) => bruteForce(guess, group, guesses, hard, played, solved));
      solved.set(key, Math.min(...totals));
    }
    total += solved.get(key)!;
  }
  return total;
}

/** One score at a time, over typed arrays. */
export function plainScoreTable(answers: string[], guesses: string[]) {
  const [hidden, others] = [answers, guesses].map((words) =>
    new TextEncoder().encode(words.join('')),
  );
  const table = new Uint8Array(answers.length * guesses.length);
  const spare = new Uint8Array(128);
  for (let answer = 0, cell = 0; answer < hidden.length; answer += 5) {
    for (let guess = 0; guess < others.length; guess += 5, cell++) {
      let score = 0;
      for (let at = 0; at < 5; at++)
        if (hidden[answer + at] !== others[guess + at]) spare[hidden[answer + at]]++;
      for (let at = 0; at < 5; at++) {
        const letter = others[guess + at];
        score =
          3 * score +
          (letter === hidden[answer + at] ? 2 : spare[letter] > 0 && spare[letter]-- ? 1 : 0);
      }
      for (let at = 0; at < 5; at++) spare[hidden[answer + at]] = 0;
      table[cell] = score;
    }
  }
  return table;
}
