import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { withDatabase } from '../../datasets/store/attach.ts'
import { CORE } from '../../datasets/store/migrations/001-core.ts'
import { ROOT, workspace } from '../support/workspace.ts'

const STORES = join(ROOT, 'test/data/stores')
const kept = readdirSync(STORES).filter((name) => name.endsWith('.json.gz'))

test('a store is kept for the newest migration', () => {
  const newest = readdirSync(join(ROOT, 'datasets/store/migrations')).sort().at(-1)
  expect(kept).toContain(newest.replace('.ts', '.json.gz'))
})

test.each(kept)('the data folder of %s opens whole, and its answers are not paid for again', async (name) => {
  const { files, views } = JSON.parse(gunzipSync(readFileSync(join(STORES, name))))
  const { home, sql, run, write } = workspace()
  for (const [path, content] of Object.entries(files)) write(`.home/${path}`, Buffer.from(content, 'base64'))
  async function compare(view: string): Promise<void> {
    const rows = views[view]
    // A later release may add columns.
    const columns = Object.keys(rows[0]).map((column) => `"${column}"`)
    expect(await sql(`SELECT ${columns} FROM ${view} ORDER BY ALL`), view).toEqual(rows)
  }
  await compare('labels')
  const given = views.labels.filter(({ origin }) => origin === 'sample')
  expect(await sql("FROM answers WHERE answered_by = 'person'")).toHaveLength(given.length)
  // Labels have since become corrections. Without them, the views show the models' answers, as they did then.
  if (name < '013')
    await withDatabase(join(home, 'bouncer.duckdb'), 'write', {}, (db) => db.run('DELETE FROM store.correction'))
  for (const view of Object.keys(views)) await compare(view)
  const again = ['judge', join(STORES, 'mail.csv'), '--policy', join(STORES, 'mail.yaml'), '--set', 'triage']
  expect((await run([...again, '--backend', 'mock', '--json'])).json).toMatchObject({
    judged: 3,
    calls: 0,
  })
  const { run_id } = views.runs.find(({ command }) => command === 'measure')
  expect((await run(['measure', '--from', run_id, '--json'])).json.passes.cascade.n).toBe(3)
})

test('a store with only the first migration opens whole, and its run can be re-scored', async () => {
  const { home, sql, run } = workspace()
  mkdirSync(home)
  await withDatabase(join(home, 'bouncer.duckdb'), 'create', {}, (db) =>
    db.run(`
      CREATE SCHEMA store; CREATE TABLE store.migration AS SELECT '001-core' AS name, NULL::TIMESTAMP AS applied_at;
      ${CORE}
      INSERT INTO store.run_start (run_id, "set", definition) VALUES ('20260101T000000000-abcdef', 'gate', '{"name":"gate"}');
      INSERT INTO store.judgment (run_id, seq, item, verdict, truncated, labels, answers) VALUES (
        '20260101T000000000-abcdef', 1, 'a', 'ask', false, MAP {'prod': 'Yes'},
        MAP {'prod': {p: 0.9, choice: NULL, score: NULL, probabilities: NULL, model: 'm', cached: false}}
      )`),
  )
  expect(
    await sql(
      'SELECT item, verdict, p, (SELECT count(*) FROM decisions) AS calls FROM judgments JOIN answers USING (item)',
    ),
  ).toEqual([{ item: 'a', verdict: 'ask', p: 0.9, calls: 0 }])
  expect((await run(['calibrate', '--from', 'last', '--json'])).json.questions.prod).toMatchObject({ n: 1, correct: 1 })
})
