import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { ROOT, workspace } from '../support/workspace.ts'

const PROGRAM = `
  import { type Judgment, judge } from 'bouncer'
  const run = judge(['cheap spam', 'hello'], { ask: 'Is it spam?', backend: 'mock' })
  const rows: Judgment[] = []
  for await (const row of run) rows.push(row)
  // @ts-expect-error A verdict is no number.
  const wrong: number | undefined = rows[0].verdict
  console.log(rows.map(({ verdict }) => verdict).sort().join())`

const FILES = {
  'package.json': '{ "type": "module" }',
  'main.ts': PROGRAM,
  'mail/prize.txt': 'WINNER! You have won a free cruise. Call now to claim your prize!',
  'mail/lunch.txt': 'Are we still meeting for lunch at noon?',
}

const npm = (cwd, ...args) => execFileSync('npm', [...args, '--loglevel=error'], { cwd, encoding: 'utf8' })

/** From a clone, since packing rebuilds `dist/`. */
function packed({ dir, path }) {
  execFileSync('git', ['clone', '--quiet', ROOT, path('clone')])
  execFileSync('ln', ['-s', `${ROOT}/node_modules`, path('clone/node_modules')])
  const [{ filename, files }] = JSON.parse(npm(path('clone'), 'pack', '--json', '--pack-destination', dir))
  const needed =
    /^(?:bin\/bouncer\.cjs|dist\/|docs\/claims\.schema\.json|fixtures\/|policy\/[\w.]+\.(?:yaml|json)|LICENSE|README\.md|package\.json)/
  expect(files.map(({ path }) => path).filter((name) => !needed.test(name))).toEqual([])
  return path(filename)
}

describe('the last commit, installed outside the checkout', () => {
  test.each([
    ['npm pack', packed],
    ['a git URL', () => `git+${pathToFileURL(ROOT)}`],
  ])('from %s judges a folder with the embedded model, and is a library with types', async (_, source) => {
    const space = workspace(FILES)
    const { dir, env, path, run } = space
    npm(dir, 'install', source(space), '@types/node@20')
    const bin = path('node_modules/.bin/bouncer')

    const { code, json } = await run(['judge', 'mail', '--ask', 'Is this spam?', '--model', 'small', '--json'], { bin })
    expect([code, json.backend, json.judged]).toEqual([0, 'embedded', 2])
    const ranked = await run(['sql', 'SELECT item FROM answers ORDER BY p DESC', '--json'], { bin })
    expect(ranked.json).toEqual([{ item: 'prize.txt' }, { item: 'lunch.txt' }])
    for (const args of [['report'], ['calibrate', '--set', 'gate', '--backend', 'mock', '--limit', '4'], ['init']])
      expect(await run(args, { bin })).toMatchObject({ code: 0, stderr: expect.not.stringContaining('error') })

    const learning = ['--ask', 'Is it junk?', '--backend', 'learned', '--reasoning', 'me', '--target', '0.9', '--json']
    expect((await run(['judge', 'mail', ...learning], { bin, input: 'yn' })).json).toMatchObject({ judged: 2 })
    const review = space.start(['review', '--no-open'], { bin })
    const [url] = await once(review.child.stdout, 'data')
    const page = await fetch(String(url).trim())
    review.child.kill()
    expect(page.status).toBe(200)

    const strictly = ['--strict', '--module', 'nodenext', '--target', 'es2023', '--types', 'node']
    execFileSync(`${ROOT}/node_modules/.bin/tsc`, [...strictly, 'main.ts'], { cwd: dir, stdio: 'inherit' })
    expect(execFileSync(process.execPath, ['main.js'], { cwd: dir, env, encoding: 'utf8' })).toBe('allow,deny\n')
  })
})

test('the demo learns on the real emails, keeps its promise, and says that no model was asked', async () => {
  const { run, sql } = workspace()
  const { code, stdout } = await run([], { bin: `${ROOT}/docs/examples/emails.mjs` })
  expect([code, stdout]).toEqual([0, expect.stringContaining('no model was asked')])
  expect(readFileSync(`${ROOT}/reports/out/emails.html`, 'utf8')).toContain('no model was asked')
  const [counts] = await sql(`
    SELECT count(verdict) AS decided,
      count(*) FILTER (verdict IS NULL AND because LIKE '%attachment was not read%') AS unread, avg(escalated::INT) AS asked,
      avg(((verdict = 'deny') = starts_with(item, 'spam-'))::INT) AS agreement,
      list(DISTINCT json_keys(state)) AS fields FROM judgments`)
  expect(counts).toMatchObject({ decided: 6038, unread: 8, fields: [['text']] })
  expect(counts.asked).toBeLessThan(0.15)
  expect(counts.agreement).toBeGreaterThan(0.95)
})
