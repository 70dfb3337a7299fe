import { describe, expect, test } from 'vitest';
import { winsEveryBoard } from '../../games/kilordle/plain';
import { replay } from '../../games/wordle/plain';
import { shippedLists } from '../../shipped';
import { expectRefusal, file, json, run } from '../run';

const { answers, guesses } = shippedLists();
const small = ['caa', 'abc', 'bca', 'bab'];
const smallFile = file('small.txt', small.join('\n'));

describe('wordle', () => {
  test('prints the salet tree, and says that it is not proven', () => {
    const { stdout, stderr } = run('wordle');
    expect(replay(stdout, answers, guesses)).toBe(7897);
    expect(stderr).toMatch(/7,897 guesses .* Not proven/);
  });

  test('proves a tree for another opener, in hard mode', () => {
    const fifth = answers.filter((_, index) => index % 5 === 0);
    const { stdout, stderr } = run(
      'wordle',
      '--answers',
      file('fifth.txt', fifth.join('\n')),
      '--opener',
      fifth[70].toUpperCase(),
      '--hard',
      '--prove',
    );
    expect(stdout.startsWith(`${fifth[70]},`)).toBe(true);
    expect(stderr).toContain(`${replay(stdout, fifth, [], true).toLocaleString('en')} guesses`);
    expect(stderr).toContain('Proven optimal');
  });

  test('stops on time with the best tree so far', () => {
    const { paths, total, proven } = json(
      'wordle',
      '--opener',
      'audio',
      '--prove',
      '--seconds',
      '0.01',
    );
    expect([proven, replay(paths.join('\n'), answers, guesses)]).toEqual([false, total]);
  });

  test('chooses an opener where the lists lack salet', () => {
    expect(json('wordle', '--answers', smallFile, '--prove')).toMatchObject({
      total: 7,
      proven: true,
    });
  });

  test('refuses bad input in one line', () => {
    expectRefusal(['wordle', '--opener', 'zzzzz'], 'The opener "zzzzz" is not among the guesses');
    expectRefusal(
      ['wordle', '--answers', file('mixed.txt', 'abc\nabd\nabcd\n')],
      '"abcd" has 4 letters',
    );
    const family = file('family.txt', [...'bcdfghjk'].map((letter) => `${letter}at`).join('\n'));
    expectRefusal(['wordle', '--answers', family, '--opener', 'bat'], 'always wins within 6');
  });
});

describe('kilordle', () => {
  test('proves 30', () => {
    const { cover, lowerBound } = json('kilordle');
    expect([cover.length, lowerBound, winsEveryBoard(cover, answers)]).toEqual([30, 30, true]);
  });

  test('takes other lists', () => {
    expect(run('kilordle', '--answers', smallFile).stdout).toBe('abc\nbab\nbca\ncaa\n');
    expect(
      json('kilordle', '--answers', smallFile, '--guesses', file('more.txt', 'cca\n')).lowerBound,
    ).toBe(3);
  });

  test('names what cannot be covered', () => {
    expectRefusal(
      [
        'kilordle',
        '--answers',
        smallFile,
        '--guesses',
        file('few.txt', 'abc\nbca\nbab\n'),
        '--only-guesses',
      ],
      'c in place 1',
    );
  });
});
