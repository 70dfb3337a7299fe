import { computed } from '@preact/signals';
import { formatDay, type Day } from '../../training/days';
import { today } from '../clock';
import { changeSetting, dayIn } from '../store/settings';
import { readiness, study } from './study';

/** Each is a setting that holds a day, so that it is in the backup. */
type Milestone = 'final' | 'graduated';

export function dayOf(milestone: Milestone, deck: string): Day | undefined {
  return dayIn(`${milestone}:${deck}`);
}

export function noteMilestone(milestone: Milestone, deck: string): void {
  if (dayOf(milestone, deck) === undefined)
    void changeSetting(`${milestone}:${deck}`, formatDay(today.value));
}

/** Every word is learned and the final is passed, and this has yet to be celebrated. */
export const isGraduating = computed(() => {
  const deck = study.value?.course.deck;
  if (deck === undefined || dayOf('final', deck) === undefined) return false;
  const { unlearned, covered } = readiness.value!;
  return unlearned.length + covered.length === 0 && dayOf('graduated', deck) === undefined;
});
