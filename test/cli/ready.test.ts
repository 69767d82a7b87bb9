import { execFile } from 'node:child_process'
import { chmodSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { splitDiff } from '../../checks/push/hunks.ts'
import { repository } from '../support/repository.ts'
import { systemOne } from '../support/system-one.ts'
import { BIN } from '../support/workspace.ts'

const lines = (n, text = (at) => `const line${at} = ${at}`) =>
  Array.from({ length: n }, (_, at) => `${text(at)}\n`).join('')

async function branch(files, handle) {
  const space = repository(files)
  const server = await systemOne(handle)
  space.git('switch', '--quiet', '-c', 'work')
  const ready = (args = [], cwd = space.repo) =>
    space.run(['ready', '--backend', server.backend, '--json', ...args], { cwd })
  const states = (kind) => server.requests.map(({ state }) => JSON.parse(state)).filter((state) => state.kind === kind)
  return { ...space, server, ready, states }
}

test('counts are made in code, odd paths survive, and what is not read is listed', async () => {
  const { git, commit, ready, states, sql, server, path } = await branch({
    'old name.js': lines(40),
    'gone.js': 'x\n',
    'sub/keep.js': '',
  })
  git('mv', 'old name.js', 'café "menu".js')
  git('rm', '--quiet', 'gone.js')
  commit('Rename the menu\n\nAnd test it.', {
    'café "menu".js': `${lines(40)}added()\n`,
    'test/[id].test.js': 'check()\n',
    '.env': 'COLOUR=hidden\n',
    'README.md': 'words\n',
    'package-lock.json': '{}\n',
    'logo.png': '\0\x01',
    '.gitattributes': 'made.js linguist-generated\n',
    'made.js': 'made\n',
  })
  git('switch', '--quiet', '--detach')
  const { code, json } = await ready([], path('repo/sub'))
  expect([code, json.verdict, json.branch]).toEqual([0, 'ready', expect.stringMatching(/^detached at/)])
  expect(json.not_checked.map(({ where, because }) => `${where}: ${because}`)).toEqual([
    '.env: secret file',
    'README.md: document',
    'gone.js: deleted',
    'logo.png: binary',
    'made.js: generated',
    'package-lock.json: lockfile',
  ])
  expect(states('push_file').find(({ status }) => status === 'renamed')).toMatchObject({
    path: 'café "menu".js',
    diff: expect.stringMatching(/^@@ -38,3 \+38,4 .*\+added/s),
  })
  expect(states('push')).toMatchObject([
    {
      commits: [{ subject: 'Rename the menu', body: 'And test it.' }],
      files_changed: 9,
      test_files_changed: 1,
      tests_changed: true,
      docs_only: false,
    },
  ])
  expect(JSON.stringify(server.requests)).not.toContain('hidden')
  expect(await sql('SELECT verdict, unchecked, len(run_ids) AS runs FROM pushes')).toEqual([
    { verdict: 'ready', unchecked: 6, runs: 2 },
  ])
})

test('a long diff is split, so a leftover deep in it holds the branch; only --enforce fails', async () => {
  const { commit, ready, server } = await branch()
  commit('Add a table', {
    'table.js': lines(3000, (at) => (at === 2500 ? 'debug_leftover=0.7' : `const line${at} = ${at}`)),
  })
  const { code, json } = await ready()
  expect([code, json.verdict]).toEqual([0, 'hold'])
  expect(json.holds).toMatchObject([
    { where: expect.stringMatching(/^table\.js:2\d{3}$/), question: 'debug_leftover', p: 0.7 },
  ])
  const paid = server.requests.length
  expect([(await ready(['--enforce'])).code, server.requests.length]).toEqual([3, paid])
})

test('source is read whatever its name or attributes, and a folder of its old name is not', async () => {
  const { git, commit, ready, server, repo } = await branch({ cfg: lines(40), '.gitattributes': '*.js -diff\n' })
  git('rm', '--quiet', 'cfg')
  writeFileSync(Buffer.from(`${repo}/caf\xe9.py`, 'latin1'), 'unfinished=0.9\n')
  commit('Move it', {
    'cfg/main.py': `${lines(40)}more\n`,
    'cfg/.env': 'hidden\n',
    'token/lexer.js': 'unfinished=0.9\n',
  })
  expect(
    (await ready()).json.holds.filter(({ question }) => question === 'unfinished').map(({ where }) => where),
  ).toEqual(['caf\ufffd.py', 'token/lexer.js'])
  expect(JSON.stringify(server.requests)).not.toContain('hidden')
})

test('every added line is in exactly one stretch, under its own line number', () => {
  const hunks = [1, 1001, 2001].map(
    (from, at) => `@@ -0,0 +${from} @@\n${lines([5, 900, 5][at], (n) => `+${from + n} ${'é'.repeat(20)}`)}`,
  )
  const stretches = splitDiff(`diff --git a/a b/a\n+++ b/a\n${hunks.join('')}`)
  expect(stretches.flatMap(({ diff }) => diff.match(/^\+\d+/gm))).toEqual(hunks.join('').match(/^\+\d+/gm))
  for (const { diff, line } of stretches)
    expect([diff.match(/^\+(\d+)/m)[1], Buffer.byteLength(diff) < 13_000]).toEqual([String(line), true])
})

test('as a pre-push hook it judges the branch that is pushed, and lets deletions through', async () => {
  const { git, gitIn, commit, write, path, dir, server, env } = await branch()
  gitIn(dir, 'init', '--quiet', '--bare', 'remote.git')
  git('remote', 'add', 'origin', path('remote.git'))
  git('push', '--quiet', 'origin', 'main', 'main:spare')
  commit('Sketch it', { 'a.js': 'unfinished=0.9\n' })
  git('switch', '--quiet', 'main')
  write(
    'repo/.git/hooks/pre-push',
    `#!/bin/sh\nexec "${process.execPath}" "${BIN}" ready --enforce --backend ${server.backend} "$@"\n`,
  )
  chmodSync(path('repo/.git/hooks/pre-push'), 0o755)
  const push = (...args) =>
    new Promise((resolve) =>
      execFile('git', ['push', 'origin', ...args], { cwd: path('repo'), env }, (error, stdout) =>
        resolve([!error, stdout]),
      ),
    )
  expect(await push('work')).toEqual([false, expect.stringContaining('HOLD: work')])
  expect(await push(':spare')).toEqual([true, ''])
  commit('Finish it', { 'b.js': 'done()\n' })
  expect(await push('main')).toEqual([true, expect.stringContaining('READY: main')])
})

test('when it cannot run it says so and exits 0, and is never READY', async () => {
  const { commit, ready, gitIn, dir, path, repo, server, write } = await branch()
  const results = [await ready(['--enforce'])]
  commit('One', { 'a.js': 'a\n' })
  commit('Two', { 'b.js': 'b\n' })
  gitIn(dir, 'clone', '--quiet', '--depth=1', '--no-single-branch', `file://${repo}`, 'shallow')
  write('bad.yaml', 'version: 2')
  results.push(await ready(['--enforce', '--base', 'origin/main'], path('shallow')), await ready(['--enforce'], dir))
  results.push(
    await ready(['--enforce', '--base=--output=x']),
    await ready(['--enforce', '--policy', path('bad.yaml')]),
  )
  expect(results.map(({ code, json }) => [code, json.verdict, json.error])).toEqual(
    ['no committed change', 'clone is shallow', 'not a git repository', 'there is no commit', 'must be 1'].map(
      (cause) => [0, 'unchecked', expect.stringContaining(cause)],
    ),
  )
  server.handle = () => ({ status: 401, body: {} })
  expect(await ready(['--enforce'])).toMatchObject({ code: 0, json: { verdict: 'unchecked' } })
})

test('a dry run shows the requests, and sends and records nothing', async () => {
  const { commit, ready, server, sql } = await branch({ 'a.js': '' })
  commit('Add a call', { 'a.js': 'added()\n' })
  const { code, json } = await ready(['--dry-run', '--enforce'])
  expect([code, json.verdict, json.calls, json.plans.map(({ set }) => set)]).toEqual([
    0,
    null,
    2,
    ['push_file', 'push'],
  ])
  expect(json.plans[0].sample[0].state).toContain('added()')
  expect([server.requests, await sql('FROM runs'), await sql('FROM ledger')]).toEqual([[], [], []])
})

test('$BOUNCER_BACKEND names the backend, unless --backend does', async () => {
  const { commit, run, repo, server } = await branch({ 'a.js': 'a\n' })
  commit('Change a', { 'a.js': 'b\n' })
  const options = { cwd: repo, env: { BOUNCER_BACKEND: server.backend } }
  expect((await run(['ready', '--json', '--backend', 'mock'], options)).json.backend).toBe('mock')
  expect(server.requests).toEqual([])
  await run(['ready'], options)
  expect(server.requests).toHaveLength(2)
})
