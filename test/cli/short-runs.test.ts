import { appendFileSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { MOST_UNFOLDED } from '../../datasets/store/unfolded.ts'
import { judging, messages } from '../support/workspace.ts'

test('a short run leaves the database alone, and takes its answers from the journals', async () => {
  const { judge, server, home } = await judging({ 'a.jsonl': messages(1) })
  await judge('a.jsonl')
  const before = readFileSync(join(home, 'bouncer.duckdb'))
  const [journal] = readdirSync(join(home, 'journal'))
  appendFileSync(join(home, 'journal', journal), '{"answer":{"state":"torn')
  expect((await judge('a.jsonl')).json).toMatchObject({ judged: 1, calls: 0, cache_hits: 1 })
  expect(server.requests).toHaveLength(1)
  expect(readFileSync(join(home, 'bouncer.duckdb')).equals(before)).toBe(true)
})

test('the journals of short runs do not pile up, and no answer is paid for twice', async () => {
  const { judge, server, home, sql } = await judging({ 'a.jsonl': messages(1) })
  const runs = MOST_UNFOLDED.journals + 3
  for (let run = 0; run < runs; run++) await judge('a.jsonl')
  expect(readdirSync(join(home, 'journal'))).toHaveLength(2)
  expect(server.requests).toHaveLength(1)
  expect(await sql('SELECT count(*)::INT AS n FROM judgments')).toEqual([{ n: runs }])
})
