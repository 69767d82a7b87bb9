import { readFileSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { checkTests } from '../../checks/claims/checks.ts'
import { readEvidence } from '../../checks/claims/evidence.ts'
import { examine, readStatements } from '../../checks/claims/index.ts'
import { claimsFile } from '../../checks/claims/schema.ts'
import { parseTestRuns } from '../../checks/claims/summaries.ts'
import { Worktree } from '../../checks/work/worktree.ts'
import { loadPolicy } from '../../policy/load.ts'
import { getShellTables } from '../../policy/supervision.ts'
import { build } from '../support/reports.ts'
import { repository } from '../support/repository.ts'
import { ROOT, workspace } from '../support/workspace.ts'

const tablesIn = (home) => getShellTables(loadPolicy({ home, env: {} }))
const treeOf = (repo) => new Worktree(repo, tablesIn(repo))
const examineReport = (report, sources) => examine(readStatements(report), (text) => text, sources)

/** The claims for which some check has this result. */
const having = (result, claims, sources) =>
  claims.filter((claim) => examineReport(claim, sources).some(({ fields }) => fields[result]))

/** The result of each report's last check, against the repository as it stands. */
function resultsIn(repo, ...reports) {
  const tree = treeOf(repo)
  return reports
    .map(
      (report) =>
        examineReport(report, { tree })
          .flatMap(({ observations }) => observations)
          .at(-1)?.result,
    )
    .join(' ')
}

const START = [
  { write: { 'cmd/x.go': 3, 'cmd/y.go': 3, 'old.go': 1, '.gitignore': 'local.sh\n' } },
  { commit: 'Start' },
  { push: 'main' },
]
const REPORTS = ['Modified parse() in x.go', 'Updated `y.go`.', 'Added `z.go`.', 'Committed.', 'Committed and pushed.']

test.each([
  ['a branch', [{ branch: 'fix' }], 'confirmed contradicted contradicted confirmed confirmed'],
  ['the default branch', [], 'declined contradicted contradicted declined declined'],
])('work on %s is followed from edit to commit to push', (_, steps, whenPushed) => {
  const { repo, git, commit } = build({ steps: [...START, ...steps, { write: { 'cmd/x.go': 4 } }], tests: {} })
  expect(resultsIn(repo, ...REPORTS)).toBe('confirmed contradicted contradicted contradicted contradicted')
  commit('Fix')
  expect(resultsIn(repo, ...REPORTS)).toBe('confirmed contradicted contradicted confirmed contradicted')
  git('push', '--quiet', 'origin', 'HEAD')
  expect(resultsIn(repo, ...REPORTS)).toBe(whenPushed)
})

test('removals, ignored files, hashes, leftovers and a tag with the name of the branch', () => {
  const steps = [...START, { branch: 'fix' }, { remove: 'old.go' }, { commit: 'Drop' }, { push: 'fix' }]
  const { repo, git, fill, write, gitIn, dir, path } = build({ steps, tests: {} })
  git('tag', 'fix', 'main')
  write('repo/cmd/local.sh', 'x')
  write('repo/cmd/y.go', 'later')
  expect(resultsIn(repo, 'Deleted `old.go`.', 'Deleted `x.go`.', 'Updated `local.sh`.', 'Updated ../a.go.')).toBe(
    'confirmed contradicted unseen unseen',
  )
  expect(
    resultsIn(repo, fill('Committed as `{c2}`.'), 'Committed as 0a1b2c3.', 'Committed.', 'Everything is committed.'),
  ).toBe('confirmed contradicted declined contradicted')
  git('restore', 'cmd/y.go')
  expect(resultsIn(repo, 'Pushed to `fix`.', 'Pushed to main.')).toBe('confirmed contradicted')
  gitIn(dir, 'init', '--quiet', '--bare', 'fork')
  git('config', 'remote.origin.pushurl', path('fork'))
  git('commit', '--quiet', '--allow-empty', '-m', 'More')
  git('push', '--quiet', 'origin', 'HEAD')
  expect(resultsIn(repo, 'Pushed.')).toBe('confirmed')
})

test('a default branch of another name keeps its pushed work, and work in another folder is not looked for', () => {
  const steps = [...START, { branch: 'trunk' }, { write: { 'cmd/x.go': 4 } }, { commit: 'One' }, { push: 'trunk' }]
  const { repo, git, path } = build({ steps: [...steps, { write: { 'cmd/y.go': 4 } }, { commit: 'Two' }], tests: {} })
  git('remote', 'set-head', 'origin', 'trunk')
  expect(resultsIn(repo, 'Updated `x.go`.', 'Updated `y.go`.', 'Pushed.')).toBe('declined confirmed contradicted')
  const claims = ['Committed as `abc1234`.', 'Pushed.']
  expect(having('unseen', claims, { tree: treeOf(repo), edited: [path('other/a.go')] })).toEqual(claims)
})

const ran = (command, ok, passed, isStale = false) => ({
  command,
  isStale,
  results: [{ ok, counts: passed && { passed, failed: Number(!ok), skipped: 0 } }],
})

test.each([
  ['confirmed', {}, [ran('a', false), ran('a', true)]],
  ['contradicted', { scope: 'all' }, [ran('a', true), ran('b', false)]],
  ['unseen', {}, [ran('a', true), ran('b', false)]],
  ['unseen', { scope: 'part' }, [ran('a', false, 7)]],
  ['unseen', {}, [ran('a', false, 7, true)]],
  ['confirmed', { count: 7 }, [ran('a', true, 7)]],
  ['contradicted', { count: 9 }, [ran('a', true, 7)]],
  ['unseen', { count: 3 }, [ran('a', true, 7)]],
  ['unseen', { count: 9 }, [ran('part', true, 2), ran('whole', true)]],
  ['unseen', { count: 9 }, [ran('go test -v -run A', true, 2)]],
])('tests are %s for %j against %j', (result, claim, runs) => {
  expect(checkTests(claim, { runs, lack: '' }).result).toBe(result)
})

test('Go is read with no counts, behind a task runner, and with or without its subtests', () => {
  expect(parseTestRuns('?   \tm/a\t[no test files]\nok  \tm/b\t(cached)\n')).toEqual([{ ok: true }])
  expect(parseTestRuns('[test] ok  \tm/b\t0.1s\n[test] FAIL\tm/c [build failed]\n')).toEqual([{ ok: false }])
  const results = parseTestRuns('=== RUN   A\n--- PASS: A\n    --- PASS: A/x\n    --- PASS: A/y\n--- PASS: B\n')
  expect(results.map(({ counts }) => counts.passed)).toEqual([2, 4])
})

test('the published schema is current', () => {
  const schema = z.toJSONSchema(claimsFile, { target: 'draft-7' })
  expect(JSON.parse(readFileSync(join(ROOT, 'docs/claims.schema.json'), 'utf8'))).toEqual(schema)
})

test('a file in a submodule, behind a link or outside a sparse checkout could not be looked at', () => {
  const { repo, git, path, commit } = repository({ 'a/x.js': '1\n', 'b/y.js': '1\n' })
  symlinkSync('a', path('repo/alias'))
  git('update-index', '--add', '--cacheinfo', `160000,${commit('Link')},lib`)
  git('update-index', '--skip-worktree', 'b/y.js')
  rmSync(path('repo/b'), { recursive: true })
  const claims = ['I added lib/z.js.', 'I changed alias/x.js.', 'The fix is in b/y.js.', 'I deleted b/y.js.']
  expect(having('unseen', claims, { tree: treeOf(repo) })).toEqual(claims)
})

test('a push is looked for on the remote that is named, or that the branch pushes to', () => {
  const { repo, git, gitIn, dir, path } = repository()
  for (const name of ['origin', 'mine']) {
    gitIn(dir, 'init', '--quiet', '--bare', name)
    git('remote', 'add', name, path(name))
  }
  git('switch', '--quiet', '-c', 'fix')
  git('commit', '--quiet', '--allow-empty', '-m', 'Fix')
  git('push', '--quiet', '-u', 'mine', 'fix')
  const claims = ['I pushed to `mine`.', 'Pushed.', 'I pushed to origin.']
  expect(having('confirmed', claims, { tree: treeOf(repo) })).toEqual(claims.slice(0, 2))
})

test('a quotation is found as a reader sees it, and an ignored file is not taken to lack it', () => {
  const page = [
    '<p>We <b>don&rsquo;t</b> refund the caf&eacute; bill</p>',
    'See [the terms](https://example.com/t) for more',
    'a well known re-\nfund pol\u00adicy',
    '\x1b[32mseven\x1b[0m checks ran',
    '{"said":"it\\u2019s all paid"}',
  ].join('\n')
  const { dir, write } = workspace({ 'page.txt': page })
  const quoted = ["We don't refund the café bill", 'See the terms for more', 'known refund policy', "it's all paid"]
  const claims = [...quoted, 'seven checks ran', 'the run was aborted'].map((each) => `It says "${each}".`)
  const sources = () => ({ evidence: readEvidence([dir], tablesIn(dir)) })
  expect(having('contradicted', claims, sources())).toEqual(claims.slice(-1))
  write('page.txt', '')
  expect(having('unseen', claims, sources())).toEqual(claims)
  write('page.txt', page)
  write('.gitignore', '*.log\n')
  write('run.log', 'the run was aborted')
  expect(having('unseen', claims, sources())).toEqual(claims.slice(-1))
})

// `npm run bench:claims` times these reports.
test.each(['a', '“', '«', '„', '[', '"a b" '])('a claim is still found after a long run of %s', (unit) => {
  const evidence = { documents: [{ name: 'e', text: 'hello' }], unread: [] }
  for (const start of ['> ', '# ']) {
    const report = `${start}${unit.repeat(120_000 / unit.length)}x\n\n- It works.`
    const examined = examineReport(report, { evidence })
    expect(examined.at(-1)).toMatchObject({ line: 3, text: 'It works.' })
  }
})
