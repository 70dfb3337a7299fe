import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { reminderFile } from '../../../src/training/exports/reminder';
import { ankiText, historyCsv } from '../../../src/training/exports/tables';
import { reviewsComingUp } from '../../../src/training/schedule/coming-up';
import { paceFor } from '../../../src/training/schedule/match/match-day';
import { readinessOf } from '../../../src/training/schedule/match/match-ready';
import { matchStanding } from '../../../src/training/schedule/match/match-standing';
import { planDay } from '../../../src/training/schedule/plan';
import { hangmanText } from '../../../src/wording/hangman/course';
import { describeArrears, describeNeed, describeReview } from '../../../src/wording/match';
import { cardText } from '../../card-kinds';
import { shippedCourse } from '../../shipped';
import { answerOn, FIRST_DAY, Learner } from '../learner';

const course = shippedCourse();
/** 45 positions, the last resort's 5 cards, and 32 cards with key words. */
const NEEDED = 82;

describe('match day', () => {
  it('paces new cards to end before it, and reviews every position on its eve', () => {
    const learner = new Learner(course, { matchDay: FIRST_DAY + 6 });
    expect(paceFor(learner.study)).toEqual({
      unseen: NEEDED,
      today: 17,
      days: 5,
      perDay: 17,
      fits: true,
    });
    const seen = [];
    for (let day = 0; day < 5; day++, learner.wait()) {
      learner.doDay();
      seen.push(learner.states.size);
    }
    expect(seen.map((count, day) => count >= ((day + 1) * NEEDED) / 5)).not.toContain(false);
    expect(learner.doDay().filter(({ sheet }) => sheet)).toHaveLength(45);
    learner.wait();
    expect(readinessOf(learner.study, planDay(learner.study)).cards).toBe(0);
    expect(learner.toDo).toEqual([]);
    learner.wait();
    expect(paceFor(learner.study)).toBeNull();
  });

  it('says when only No words fits', () => {
    const fits = (id: string) =>
      paceFor(new Learner(shippedCourse(id), { matchDay: FIRST_DAY + 4 }).study)!.fits;
    expect([fits('classic'), fits('no-words')]).toEqual([false, true]);
  });

  it('gives one pace on the last day for new cards, whatever has been begun', () => {
    const learner = new Learner(course, { matchDay: FIRST_DAY + 2 });
    for (const { id } of course.cards.slice(0, 12)) learner.answer(id, 'good');
    const left = NEEDED - 12;
    const standing = matchStanding(learner.study)!;
    expect(describeNeed(standing)).toBe(`${left} new cards today`);

    expect(learner.toDo).toHaveLength(left);
  });

  it('warns someone who is behind, and knows when the review is done', () => {
    const learner = new Learner(course, { matchDay: FIRST_DAY + 30, newPerDay: 999 });
    const says = () => {
      const standing = matchStanding(learner.study)!;
      return describeArrears(standing) ?? describeReview(standing);
    };
    learner.doDay();
    expect(says()).toBeUndefined();
    learner.wait(20);
    // The words that have long been known can wait.
    expect(says()).toBe('50 cards were due before today.');
    learner.doDay();
    while (learner.study.today < FIRST_DAY + 28) {
      learner.wait();
      learner.doDay();
    }
    learner.wait();
    expect(says()).toContain(`Today’s round has ${learner.toDo.length} cards left`);
    learner.doDay();
    learner.wait();
    expect(says()).toBe('Today’s round is done. Rehearse as often as you like.');
  });

  it('counts only the cards that are left, however many were begun today', () => {
    const needAfter = (begun: number, ahead = 7) => {
      const learner = new Learner(course, { matchDay: FIRST_DAY + ahead });
      for (const { id } of course.cards.slice(0, begun)) learner.answer(id, 'good');
      return paceFor(learner.study)!;
    };
    const all = NEEDED;
    expect(describeNeed(needAfter(all - 22))).toBe('22 new cards in about 5 days, from tomorrow');
    expect(describeNeed(needAfter(all - 1))).toBe('1 new card tomorrow');
    for (let begun = 0; begun < all; begun += 7) {
      for (const ahead of [0, 2, 3, 7, 400]) {
        const { unseen, today, days, perDay } = needAfter(begun, ahead);
        const later = days - Math.sign(today);
        expect(today + later * perDay).toBeGreaterThanOrEqual(unseen);
        expect([perDay <= unseen, days <= unseen, later <= Math.max(0, ahead - 2)]).not.toContain(
          false,
        );
      }
    }
  });

  it('never slows anyone down', () => {
    expect(new Learner(course, { matchDay: FIRST_DAY + 300 }).toDo).toHaveLength(23);
  });

  it('writes a reminder with escaped text and folded lines', () => {
    const title = `a,b;c\nEND:VEVENT ${'ñ'.repeat(60)}`;
    const text = reminderFile({
      id: 'id',
      now: 0,
      title,
      firstDay: FIRST_DAY,
      lastDay: FIRST_DAY + 6,
      time: '07:30',
      zone: {
        name: 'Europe/Berlin',
        offsetAt: (time) => (time < Date.parse('2027-03-28T01:00Z') ? 60 : 120),
      },
    });
    expect(text.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
    expect(text.replaceAll('\r\n ', '').split('\r\n')).toEqual(
      expect.arrayContaining([
        'DTSTART;TZID=Europe/Berlin:20270301T073000',
        'TZID:Europe/Berlin',
        'DTSTART:20270328T020000',
        'TZOFFSETTO:+0200',
        'DTSTAMP:19700101T000000Z',
        'RRULE:FREQ=DAILY;COUNT=7',
        `SUMMARY:a\\,b\\;c END:VEVENT ${'ñ'.repeat(60)}`,
      ]),
    );
  });
});

describe('statistics', () => {
  it('count the reviews to come', () => {
    const learner = new Learner(course);
    learner.doDay();
    expect(reviewsComingUp(learner.study, 3)).toEqual([0, 23, 0]);
  });
});

describe('exports', () => {
  it.each(['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '=1\n+1', '\t=1'])(
    'keep %j from becoming a formula',
    (name) => {
      const log = [{ ...answerOn(FIRST_DAY, name, 'good', { target: name }), order: 1 }];
      const [row] = Papa.parse(historyCsv(log, new Map([[log[0].deck, name]])), {
        header: true,
      }).data;
      expect(row).toMatchObject({
        list: `'${name}`,
        card: `'${name}`,
        target: `'${name}`,
        status: 'counted',
      });
    },
  );

  it('mark the answers that no longer count', () => {
    const [a, b, c] = ['a', 'b', 'c'].map((card) => answerOn(FIRST_DAY, card, 'good'));
    const log = [a, { kind: 'reset', deck: a.deck }, b, { kind: 'undo', undoes: b.id }, c].map(
      (entry, order) => ({ id: String(order), ...entry, order }),
    );
    const { data } = Papa.parse(historyCsv(log, new Map()), { header: true, skipEmptyLines: true });
    expect(data.map(({ status }) => status)).toEqual(['reset', 'undone', 'counted']);
  });

  it('give Anki its headers, and three cells with a distinct front for each card', () => {
    const [{ name }, { flashcard }] = [hangmanText(course), cardText(course)];
    const text = ankiText({ name, deckName: '<b>"x"\t::y' }, course.cards.map(flashcard));
    expect(text).toMatch(/^#separator:tab\n#html:false\n#notetype:Basic\n#deck column:3\n"/);
    const { data } = Papa.parse(text, { delimiter: '\t', comments: '#', skipEmptyLines: true });
    expect(data[0]).toEqual([
      `_ _: what's the next guess? (<b>"x"\t::y, Classic)`,
      'i',
      'alasa nimi::<b>"x" :y',
    ]);
    expect(new Set(data.map(([front]) => front)).size).toBe(course.cards.length);
  });
});
