import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { attached } from '../../datasets/store/attach.ts'
import { CORE } from '../../datasets/store/migrations/001-core.ts'
import { workspace } from '../support/workspace.ts'

test('a store with only the first migration opens whole, and its run can be re-scored', async () => {
  const { home, sql, run } = workspace()
  mkdirSync(home)
  await attached(join(home, 'bouncer.duckdb'), 'create', {}, (db) =>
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
