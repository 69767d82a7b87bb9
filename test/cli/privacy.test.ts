import { existsSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { watched } from '../support/gate.ts'
import { ROOT, workspace } from '../support/workspace.ts'

const SECRET = 'sk-ant-api03-abcdefghijklmnopqrstuvwxyz0123'

test('whatever the umask, the data folder is private, holds no secret, and is all in the manual', async () => {
  const before = process.umask(0)
  onTestFinished(() => void process.umask(before))
  const space = await watched('', undefined, { 'project/a.jsonl': [{ id: 'a', text: `p=0.5 ${SECRET}` }] })
  const { bouncer, server, env, path } = space
  const home = path('fresh/home')
  env.BOUNCER_HOME = home

  await bouncer('judge', 'a.jsonl', '--ask', 'Is it spam?', '--backend', server.backend, '--out', 'o.csv')
  for (const args of ['mode guard', 'hooks supervision advise', 'hooks capture log', 'init', 'report'])
    expect((await bouncer(...args.split(' '))).code, args).toBe(0)
  await space.prompt(`Use ${SECRET}`)
  await space.hook(`git reset --hard # ${SECRET}`)
  await space.hook(`deploy ${SECRET}`)
  await space.after('Bash', { command: 'env' }, { stdout: SECRET })
  for (const args of ['allow', 'trust', 'prune']) expect((await bouncer(args)).code, args).toBe(0)

  const paths = ['', ...readdirSync(home, { recursive: true })].map((name) => join(home, name))
  expect(paths.filter((each) => statSync(each).mode & 0o077)).toEqual([])
  expect(paths.filter((each) => statSync(each).isFile() && readFileSync(each).includes(SECRET))).toEqual([])
  expect(JSON.stringify(server.requests)).toMatch(/REDACTED/)
  expect(JSON.stringify(server.requests)).not.toContain(SECRET)
  const manual = readFileSync(join(ROOT, 'docs/privacy.md'), 'utf8')
  expect(readdirSync(home).filter((name) => !manual.includes(`\`${name}`))).toEqual([])
})

test("the hooks' files expire even when the hooks are off", async () => {
  const ages = { 'captures/a': 31, 'captures/b': 29, 'turns/a': 8, 'turns/b': 6, 'conversations/a': 8 }
  const { write, home, sql } = workspace()
  for (const [name, days] of Object.entries(ages)) {
    write(`.home/${name}`, '')
    const then = Date.now() / 1000 - days * 86_400
    utimesSync(join(home, name), then, then)
  }
  await sql('SELECT 1')
  expect(Object.keys(ages).filter((name) => existsSync(join(home, name)))).toEqual(['captures/b', 'turns/b'])
})
