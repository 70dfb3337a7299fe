/** A flaw in what a person gave us. Its message is one line, written for them. */
export class InputError extends Error {
  override name = 'InputError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

/** Any other failure of a share is the browser's refusal, and not the user's. */
export function isCancelledShare(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}
