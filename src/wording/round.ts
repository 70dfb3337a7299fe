/** What a miss does to the card on screen. */
export function describeReturn(lastTry: boolean): string {
  return `This card will ${lastTry ? 'wait until tomorrow' : 'come back'}.`;
}

export function describeFound(aided = false): string {
  return aided ? 'Found, with help' : 'Right';
}

export const COST_OF_HELP = 'It counts as a miss.';
