import { execFileSync } from 'node:child_process'
import { mkdirSync, symlinkSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ROOT, workspace } from '../support/workspace.ts'

test('a program imports the built library by the package’s name', () => {
  const { dir, env, path } = workspace({
    'main.mjs': `
      import { judge } from 'bouncer'
      const run = judge(['cheap spam', 'hello'], { ask: 'Is it spam?', backend: 'mock' })
      for await (const batch of run.batches()) console.log([...batch.getChild('verdict')].sort().join())`,
  })
  mkdirSync(path('node_modules'))
  symlinkSync(ROOT, path('node_modules/bouncer'))
  expect(execFileSync(process.execPath, ['main.mjs'], { cwd: dir, env, encoding: 'utf8' })).toBe('allow,deny\n')
})

test('the demo judges real emails with the embedded model', async () => {
  const { run, sql } = workspace()
  const { code, stdout } = await run([], { bin: `${ROOT}/docs/examples/emails.mjs` })
  expect([code, stdout]).toEqual([0, expect.stringContaining('mean_p')])
  expect(await sql('SELECT backend, count(verdict) AS n FROM runs JOIN judgments USING (run_id) GROUP BY ALL')).toEqual(
    [{ backend: 'embedded', n: 300 }],
  )
})
