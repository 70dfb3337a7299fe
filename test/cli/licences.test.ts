import { expect, it } from 'vitest';
import { licences } from '../../src/cli/precompute/licences';
import { shippedText } from '../shipped';

it('ships the licences of the libraries that are installed', () => {
  expect(shippedText('licences.txt')).toBe(licences());
});
