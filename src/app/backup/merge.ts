import { computed, signal } from '@preact/signals';
import type { AnswerChange } from '../../storage/backup/preview';
import type { Task } from '../task';

export type { AnswerChange };

/** The merge of a backup, from its start until its report has been seen. */
export const merge = signal<Task<AnswerChange> | null>(null);

export const merging = computed(() => merge.value?.state.value.status === 'running');
