import { buffer } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { writeXlsx } from '../../datasets/export/xlsx.ts'

const columns = (length) => Array.from({ length }, (_, at) => ({ name: `c${at}`, type: 'VARCHAR' }))

test('a table with more columns than a sheet is refused', async () => {
  await expect(buffer(writeXlsx({ columns: columns(16_385), chunks: [] }))).rejects.toThrow('16,385 columns')
})

test('a table with more rows than a sheet is refused', async () => {
  const chunks = Array(512).fill(Array(2048).fill([null]))
  await expect(buffer(writeXlsx({ columns: columns(1), chunks }))).rejects.toThrow('1,048,575 rows')
})
