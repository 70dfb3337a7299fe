export function startPosition(length: number) {
  return { pattern: '_'.repeat(length), missed: '' };
}
