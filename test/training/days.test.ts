import { afterEach, describe, expect, it, vi } from 'vitest';
import { formatDay, isDayText, localDay } from '../../src/training/days';
import { streakOf } from '../../src/training/history/streak';
import { restInFlight } from '../../src/training/schedule/rests';

const HOUR = 3_600_000;

afterEach(() => vi.unstubAllEnvs());

describe('local days', () => {
  it.each([
    ['Pacific/Pago_Pago', '2027-03-01T14:59:00Z', '2027-02-28'],
    ['Pacific/Pago_Pago', '2027-03-01T15:00:00Z', '2027-03-01'],
    ['Pacific/Kiritimati', '2027-03-01T13:59:00Z', '2027-03-01'],
    ['Pacific/Kiritimati', '2027-03-01T14:00:00Z', '2027-03-02'],
    // The night on which the clocks go forward.
    ['Europe/Berlin', '2027-03-28T01:59:00Z', '2027-03-27'],
    ['Europe/Berlin', '2027-03-28T02:00:00Z', '2027-03-28'],
  ])('in %s, %s belongs to %s', (zone, time, day) => {
    vi.stubEnv('TZ', zone);
    expect(formatDay(localDay(Date.parse(time)))).toBe(day);
  });

  it.each([
    'Pacific/Pago_Pago',
    'America/New_York',
    'America/Santiago',
    'UTC',
    'Europe/Helsinki',
    'Asia/Kathmandu',
    'Australia/Lord_Howe',
    'Pacific/Kiritimati',
  ])('in %s, a year has 365 days in order, none skipped or repeated', (zone) => {
    vi.stubEnv('TZ', zone);
    const start = Date.parse('2027-01-01T00:00:00Z');
    const days = Array.from({ length: 365 * 48 + 1 }, (_, step) =>
      localDay(start + (step * HOUR) / 2),
    );
    expect(new Set(days.slice(1).map((day, index) => day - days[index]))).toEqual(new Set([0, 1]));
    expect(days.at(-1)! - days[0]).toBe(365);
  });

  it('knows a real date', () => {
    expect(['2028-02-29', '2027-02-29', '2027-3-1', 5].map(isDayText)).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });
});

it.each([
  [[8, 9, 10], 3],
  [[8, 9], 2],
  [[7, 8], 0],
  [[7, 10, 375], 1],
])('on day 10, days %j make a streak of %i', (days, streak) => {
  expect(streakOf(new Set(days), 10)).toBe(streak);
});

it('a rest bridges a streak, and a day missed after it does not', () => {
  const rests = [{ first: 5, last: 7 }];
  expect([6, 8, 9].map((today) => streakOf(new Set([3, 4]), today, rests))).toEqual([2, 2, 0]);
  expect(streakOf(new Set([3, 4, 8]), 8, rests)).toBe(3);
});

it('the date skipped between Los Angeles and Sydney is a rest, and no other is', () => {
  const whereabouts = (zone: string, time: string) => {
    vi.stubEnv('TZ', zone);
    return { day: localDay(Date.parse(time)), offset: -new Date(time).getTimezoneOffset() };
  };
  const monday = whereabouts('America/Los_Angeles', '2027-03-01T19:00:00-08:00');
  const wednesday = whereabouts('Australia/Sydney', '2027-03-03T19:00:00+11:00');
  const rests = [restInFlight(monday, wednesday)!];
  expect(streakOf(new Set([monday.day, wednesday.day]), wednesday.day, rests)).toBe(2);
  expect(streakOf(new Set([monday.day]), wednesday.day + 1, rests)).toBe(0);
  expect(restInFlight(wednesday, monday)).toBeNull();
  expect(restInFlight(monday, whereabouts('America/New_York', '2027-03-03T19:00Z'))).toBeNull();
});
