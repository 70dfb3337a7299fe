import { computed } from '@preact/signals';
import { formatDay, type Day } from '../../training/days';
import { isFull } from '../../training/schedule/counts';
import { today } from '../clock';
import { changeSetting, dayIn } from '../store/settings';
import { counts, study } from './study';

/** Each is a setting that holds a day, so that it is in the backup. */
type Milestone = 'final' | 'graduated';

export function dayOf(milestone: Milestone, deck: string): Day | undefined {
  return dayIn(`${milestone}:${deck}`);
}

export function noteMilestone(milestone: Milestone, deck: string): void {
  if (dayOf(milestone, deck) === undefined)
    void changeSetting(`${milestone}:${deck}`, formatDay(today.value));
}

/** Everything that is counted is known and the final is passed, and this has yet to be celebrated. */
export const isGraduating = computed(() => {
  const deck = study.value?.course.deck;
  if (deck === undefined || dayOf('final', deck) === undefined) return false;
  return isFull(counts.value!) && dayOf('graduated', deck) === undefined;
});
