import { existsSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SpillFile } from '../../datasets/store/spill-file.ts'
import { workspace } from '../support/workspace.ts'

const BUFFER = 1024 * 1024
const length = fc.oneof(
  fc.nat(100),
  fc.nat(BUFFER / 2),
  fc.constantFrom(BUFFER - 1, BUFFER, BUFFER + 1, 2 * BUFFER + 1),
)

function append(file, bytes) {
  const place = file.size
  const [buffer, offset] = file.extend(bytes.length)
  bytes.copy(buffer, offset)
  return place
}

test('every piece reads back as it was written, between any appends of any size', () => {
  const { path } = workspace()
  const steps = fc.array(fc.record({ length, pick: fc.nat() }), { minLength: 1, maxLength: 12 })
  const property = fc.property(steps, (steps) => {
    const file = new SpillFile(path('spill'))
    const pieces = []
    const isIntact = ({ place, bytes }) => file.read(place, bytes.length).equals(bytes)
    try {
      for (const { length, pick } of steps) {
        const bytes = Buffer.alloc(length, `piece ${pieces.length};`)
        pieces.push({ place: append(file, bytes), bytes })
        expect(isIntact(pieces[pick % pieces.length])).toBe(true)
      }
      expect(pieces.every(isIntact)).toBe(true)
      expect(file.size).toBe(steps.reduce((sum, { length }) => sum + length, 0))
    } finally {
      file.close()
    }
  })
  fc.assert(property, { seed: 1, numRuns: 40 })
})

test('what has overflowed the buffer is read back from a file with no name', () => {
  const path = workspace().path('spill')
  const file = new SpillFile(path)
  file.extend(BUFFER)
  file.extend(1)
  expect(file.read(0, BUFFER)).toHaveLength(BUFFER)
  expect(existsSync(path)).toBe(false)
  file.close()
})

test('closing removes the file', () => {
  const path = workspace().path('spill')
  const file = new SpillFile(path)
  file.extend(BUFFER + 1)
  file.close()
  expect(existsSync(path)).toBe(false)
})
