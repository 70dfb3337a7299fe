import { computed } from '@preact/signals';
import type { Write } from '../../storage/writes';
import { formatDay, type Day } from '../../training/days';
import { neverKnown } from '../../training/schedule/left';
import { today } from '../clock';
import { save } from '../store/outbox';
import { dayIn, settingWrite } from '../store/settings';
import { study } from './study';

/** Each is a setting that holds a day, so that it is in the backup. */
type Milestone = 'final' | 'graduated';

export function dayOf(milestone: Milestone, deck: string): Day | undefined {
  return dayIn(`${milestone}:${deck}`);
}

/** None, if it was reached before. */
export function milestoneWrites(milestone: Milestone, deck: string): Write[] {
  const isNew = dayOf(milestone, deck) === undefined;
  return isNew ? [settingWrite(`${milestone}:${deck}`, formatDay(today.value))] : [];
}

export function noteMilestone(milestone: Milestone, deck: string): void {
  void save(...milestoneWrites(milestone, deck));
}

/** Everything that is counted has been known at some time, the final is passed, and this has yet to be celebrated. */
export const isGraduating = computed(() => {
  const deck = study.value?.course.deck;
  if (deck === undefined || dayOf('final', deck) === undefined) return false;
  if (dayOf('graduated', deck) !== undefined) return false;
  const { positions, words } = neverKnown(study.value!);
  return positions.length + words.length === 0;
});
