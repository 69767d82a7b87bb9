import { expect, test } from 'vitest'
import { NumberList } from '../../util/number-list.ts'

test('a list keeps every number exactly as it grows', () => {
  const numbers = Array.from({ length: 5000 }, (_, at) => 2 ** 52 - at)
  const list = new NumberList()
  for (const number of numbers) list.push(number)
  expect([...list.view()]).toEqual(numbers)
  expect(list.get(1024)).toBe(numbers[1024])
})
