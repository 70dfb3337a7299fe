import { LIST_FILES, parseLists, type Lists } from '../../games/wordle/lists';
import { loadShipped } from '../deck/shipped';

export async function loadLists(): Promise<Lists> {
  const [answers, others] = await Promise.all([
    loadShipped(LIST_FILES.answers),
    loadShipped(LIST_FILES.others),
  ]);
  return parseLists(answers, others);
}
