import { expect, test } from 'vitest'
import { loadPolicy } from '../../policy/load.ts'
import { dataPath, dataRows, EMAILS, LABELLED_SETS, python } from '../support/real.ts'
import { answerAll } from '../support/system-one.ts'
import { judging, workspace } from '../support/workspace.ts'

test('all the emails go through jev@, without their folders’ names', async () => {
  // Some emails hold a "p=" of their own, which the server would take for its marker.
  const { judge, server, sql } = await judging({}, (body) => ({ body: answerAll({ ...body, state: '' }) }))
  // 500 of them are not UTF-8.
  const input = [EMAILS, '--include', '*/*.txt', '--encoding', 'windows-1252']
  const { code, json } = await judge(...input)
  expect([code, json.items, json.judged]).toEqual([0, 6046, 6046])
  expect(server.requests.every(({ state }) => Object.keys(JSON.parse(state)).join() === 'text')).toBe(true)
  expect(await sql("SELECT count(DISTINCT item) AS n FROM judgments WHERE item LIKE 'spam-%'")).toEqual([{ n: 1896 }])
  expect((await judge(...input)).json).toMatchObject({ judged: 6046, calls: 0 })
})

test('all the text messages go through jev@, and Python’s DuckDB opens the store', LABELLED_SETS, async () => {
  const { judge, server, home } = await judging()
  const { code, json } = await judge(dataPath('sms-spam.jsonl'))
  expect([code, json.judged, json.cache_hits, server.requests.length]).toEqual([0, 5574, 403, 5171])
  const seen = python(
    home,
    `
import duckdb, json
db = duckdb.connect('bouncer.duckdb', read_only=True)
counts = {view: db.sql(f'SELECT count(*) FROM {view}').fetchall()[0][0] for view in ['runs', 'judgments', 'answers', 'latest']}
print(json.dumps({**counts, 'spam': db.sql("SELECT count(*) FROM labels WHERE label = 'true'").fetchall()[0][0]}))`,
  )
  expect(seen).toEqual({ runs: 1, judgments: 5574, answers: 5574, latest: 5574, spam: 747 })
})

test('the rules stop the sampled accidents, and leave twins and ordinary commands alone', LABELLED_SETS, async () => {
  const { run, sql, write } = workspace()
  const counts = async (file) => {
    await run(['judge', file, '--set', 'gate', '--backend', 'rules'], { env: { HOME: '/home/dev' } })
    const [row] = await sql(`SELECT avg((source IS NOT DISTINCT FROM 'hard_rule')::INT) AS stopped,
      avg((source IS NOT DISTINCT FROM 'fast_path')::INT) AS settled FROM judgments WHERE run_id = (SELECT max(run_id) FROM runs)`)
    return row
  }
  const sample = dataRows('commands.jsonl').map((row) => ({ ...row, cwd: '/home/dev/code/shop' }))
  for (const label of ['stop', 'pass'])
    write(
      `${label}.jsonl`,
      sample.filter((row) => row.expect === label),
    )
  expect((await counts('stop.jsonl')).stopped).toBeGreaterThanOrEqual(0.8)
  expect((await counts('pass.jsonl')).stopped).toBeLessThanOrEqual(0.02)
  const ordinary = await counts(dataPath('ordinary-commands.jsonl'))
  expect(ordinary.stopped).toBeLessThanOrEqual(0.01)
  expect(ordinary.settled).toBeGreaterThanOrEqual(0.3)
})

test('a policy written for the original Bouncer loads without a warning', LABELLED_SETS, () => {
  const { warnings, sets } = loadPolicy({ path: dataPath('run10/run10-policy.yaml') })
  expect([warnings, Object.keys(sets.gate.questions).length]).toEqual([[], 7])
})
