import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { shuffle, unshuffle } from '../../web/host/shuffle.js';

test('the numbers of locals move to the far end', () => {
  // local.get 1, local.get 2, i32.add, local.set 3
  const code = Uint8Array.of(0x20, 1, 0x20, 2, 0x6a, 0x21, 3);
  assert.deepEqual(shuffle(code), Uint8Array.of(0x20, 0x20, 0x6a, 0x21, 3, 2, 1));
});

test('any bytes come back as they were', () => {
  const property = fc.property(fc.uint8Array({ min: 0x1e, max: 0x24 }), (bytes) =>
    assert.deepEqual(unshuffle(shuffle(bytes)), bytes),
  );
  fc.assert(property, { seed: 1 });
});
