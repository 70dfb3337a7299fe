import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fromLinkText, routeIn, toLinkText } from '../src/link-text';
it('has no long run and no fragile end, and is read with whatever a sentence adds', () => {
  fc.assert(
    fc.property(
      fc.uint8Array({ minLength: 1, maxLength: 900, size: 'max' }),
      fc.constantFrom('', '.', ')', ').', '”,', '…'),
      (bytes, end) => {
        const text = toLinkText(bytes);
        expect(text).not.toMatch(/[\w-]{201}|[^a-z\d]$/i);
        expect(fromLinkText(text + end)).toEqual(bytes);
        expect(fromLinkText(Buffer.from(bytes).toString('base64url') + end)).toEqual(bytes);
      },
    ),
    { seed: 16, numRuns: 400 },
  );
});

it.each([
  ['Try this (https://example.org/app/#/challenge/Ab-c.d).', '#/challenge/Ab-c.d'],
  ['I won\n🟩\nhttp://localhost/#/puzzle/2027-01-01 see you', '#/puzzle/2027-01-01'],
  ['https://example.org/', undefined],
])('finds the route in %j', (message, route) => {
  expect(routeIn(message)).toBe(route);
});
