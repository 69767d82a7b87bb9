import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DiskMap } from '../../datasets/store/disk-map.ts'
import { workspace } from '../support/workspace.ts'

// The first six digits choose a bucket. There are few of them here, so that most keys share one with other keys.
const key = fc
  .tuple(fc.constantFrom('000000', '200000', 'ffffff', '0a1b2c'), fc.constantFrom('0', '1', 'e', 'f'))
  .map(([start, end]) => start + end.padStart(26, '0'))
// A few of the long texts overflow the buffer, so that chains run from memory into the file.
const longText = fc.integer({ min: 1000, max: 3000 }).map((times) => `é😀${'x'.repeat(200)}`.repeat(times))
const text = fc.oneof({ arbitrary: fc.string({ unit: 'binary' }), weight: 6 }, { arbitrary: longText, weight: 1 })

test('a key gives exactly the texts that were added under it, oldest first', () => {
  const { path } = workspace()
  const steps = fc.array(fc.record({ key, text, asked: key }), { maxLength: 40, size: 'max' })
  const property = fc.property(steps, (steps) => {
    const map = new DiskMap(path('map'))
    const expected = new Map()
    try {
      for (const { key, text, asked } of steps) {
        map.add(key, text)
        expected.set(key, [...(expected.get(key) ?? []), text])
        expect(map.get(asked)).toEqual(expected.get(asked) ?? [])
      }
      for (const [key, texts] of expected) expect(map.get(key)).toEqual(texts)
    } finally {
      map.close()
    }
  })
  fc.assert(property, { seed: 1, numRuns: 15 })
})
