import { expect } from 'vitest';
import type { Course } from '../../src/course';

/** What the trainer takes for granted of any game's course. */
export function expectSoundCourse({ cards, lessons, goals }: Course, words: string[]) {
  const seen = new Set<string>();
  for (const { id, parent, lesson } of cards) {
    expect(seen.has(id), id).toBe(false);
    expect(parent === null || seen.has(parent), id).toBe(true);
    expect(
      lessons.some((other) => other.id === lesson),
      id,
    ).toBe(true);
    seen.add(id);
  }
  expect(goals.flatMap((goal) => goal.cards).filter((id) => !seen.has(id))).toEqual([]);

  expect(goals.flatMap((goal) => goal.words).sort()).toEqual([...words].sort());
}
