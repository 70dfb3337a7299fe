import type { Card } from '../../../course';
import { isMended, recallOn } from '../cards/card-state';
import { matchOf } from './match-phase';
import { rescuesOf, type Study } from '../study';

/** With its misses on top, the eve's round stays within eight minutes. */
const EVE_SECONDS = 290;
/** A letter on the sheet is quicker than its card, as one follows from another. */
export const SHEET_SECONDS = 2.7;
/** A word that has slipped before may well again. */
const SLIP_SECONDS = 6;

/**
 * What a match's eve asks: the sheet, the last resort, and then the least sure of the other cards
 * that the match needs. Whatever has been answered since the eve began keeps its share of the time,
 * so that the round does not grow as it is done.
 */
export function cardsOfEve(study: Study): Set<Card> {
  const { course, states } = study;
  const { sheet = [], lastResort } = course;
  const { eve } = matchOf(study);
  const ranked = [...course.cards, ...rescuesOf(study)].flatMap((card) => {
    const state = states.get(card.id);
    if (!state) return [];
    const isOnSheet = sheet.includes(card.id);
    const isSure = isOnSheet || lastResort?.includes(card.id) || state.lastDay >= eve;
    const isWanted = card.untilMended ? !isMended(state) : card.forMatch || !lastResort;
    const slips = card.asks ? state.targets.played.length : 0;
    const seconds = isOnSheet ? SHEET_SECONDS : card.seconds + SLIP_SECONDS * slips;
    const rank = isSure ? -1 : state.right ? recallOn(eve, state) : 0;
    return isSure || isWanted || state.lostWord ? { card, seconds, rank } : [];
  });
  let spent = 0;
  return new Set(
    ranked
      .sort((a, b) => a.rank - b.rank)
      .flatMap(({ card, seconds, rank }) =>
        (spent += seconds) - seconds < EVE_SECONDS || rank < 0 ? card : [],
      ),
  );
}
