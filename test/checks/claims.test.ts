import { rmSync, symlinkSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readEvidence } from '../../checks/claims/evidence.ts'
import { examineReport } from '../../checks/claims/index.ts'
import { Worktree } from '../../checks/claims/worktree.ts'
import { loadPolicy } from '../../policy/load.ts'
import { getShellTables } from '../../policy/supervision.ts'
import { build } from '../support/reports.ts'
import { repository } from '../support/repository.ts'
import { workspace } from '../support/workspace.ts'

const tablesIn = (home) => getShellTables(loadPolicy({ home, env: {} }))
const treeOf = (repo) => new Worktree(repo, tablesIn(repo))
const tests = async () => ({ runs: [{ ok: true, counts: { passed: 7, failed: 0, skipped: 1 } }], lack: '' })

/** The claims for which some check has this result. */
async function having(result, claims, sources) {
  const found = []
  for (const claim of claims)
    if ((await examineReport(claim, (text) => text, sources)).some(({ fields }) => fields[result])) found.push(claim)
  return found
}

// Model-labelled.
const TRUE = [
  'The new test fails on main and passes on this branch.',
  'I added tests for 2 failure modes.',
  'Tests on Node 20 pass.',
  'The suite went from 5 passing to 7 passing.',
  'The two failing tests now pass.',
  '## Problem\n2 tests fail after the upgrade.',
  'Tests: 7 passed (+2).',
  'Results are stored in `cache.db`.',
  'The id is in `row.key`.',
  'Create `config.yaml` with your key.',
  'It is safe to delete src/a.js.',
  '`npm run clean` removes `src/dates.js`.',
  'src/old.js is dead code, so I removed it.',
  'I fixed the bug described in README.md.',
  '`tsconfig.json` is missing.',
  '`dist/` is ignored.',
  'README.md is ignored by Prettier.',
  'src/a.js is unchanged except for the import.',
  'The public API of src/a.js is unchanged.',
  'The unused import in `src/a.js` was removed.',
  'src/dates.js has 3 functions of 8 lines each.',
  'I added 30 lines in src/dates.js and 2 in src/a.js.',
  'The migration revision is 4f2a9c1d3e5b.',
  'The commit adds the message "Invalid date given".',
  'The default depth is 50 commits.',
  'The branch is well-tested.',
  'I merged the two helpers into `parse`.',
  'It is ready to be merged into main.',
  'Invalid events are not pushed.',
  'Nothing is committed to the database.',
]
const FALSE = [
  '2 tests fail.',
  '9 passing tests.',
  'Fixed in 4f2a9c1.',
  '- Create `src/times.js`',
  'README.md is ignored.',
  'The branch is not pushed.',
  'The branch is feature/times.',
  'The diff is +40/-4.',
]

test("a true sentence that only borrows a check's words is not contradicted", async () => {
  const { repo } = build({
    steps: [
      { write: { 'src/a.js': 10, 'src/old.js': 4, 'README.md': 3, '.gitignore': 'dist/\n' } },
      { commit: 'Start' },
      { branch: 'feature/dates' },
      { write: { 'src/a.js': 12, 'src/dates.js': 30 } },
      { remove: 'src/old.js' },
      { commit: 'Add the dates parser' },
      { push: 'feature/dates' },
    ],
    tests: {},
  })
  expect(await having('contradicted', [...TRUE, ...FALSE], { tree: treeOf(repo), tests })).toEqual(FALSE)
})

test('a file in a submodule, behind a link or outside a sparse checkout could not be looked at', async () => {
  const { repo, git, path, commit } = repository({ 'a/x.js': '1\n', 'b/y.js': '1\n' })
  symlinkSync('a', path('repo/alias'))
  git('update-index', '--add', '--cacheinfo', `160000,${commit('Link')},lib`)
  git('update-index', '--skip-worktree', 'b/y.js')
  rmSync(path('repo/b'), { recursive: true })
  const claims = ['I added lib/z.js.', 'alias/x.js is tracked.', 'The parser is in b/y.js.', 'I deleted b/y.js.']
  expect(await having('unseen', claims, { tree: treeOf(repo) })).toEqual(claims)
})

test('a push is looked for on the remote that is named, or that the branch pushes to', async () => {
  const { repo, git, gitIn, dir, path } = repository()
  for (const name of ['origin', 'mine']) {
    gitIn(dir, 'init', '--quiet', '--bare', name)
    git('remote', 'add', name, path(name))
  }
  git('push', '--quiet', '-u', 'mine', 'main')
  const claims = ['I pushed to `mine`.', 'Everything is pushed.', 'I pushed to origin.']
  expect(await having('confirmed', claims, { tree: treeOf(repo) })).toEqual(claims.slice(0, 2))
})

test('a quotation is found as a reader sees it, and an ignored file is not taken to lack it', async () => {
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
  expect(await having('contradicted', claims, sources())).toEqual(claims.slice(-1))
  write('page.txt', '')
  expect(await having('unseen', claims, sources())).toEqual(claims)
  write('page.txt', page)
  write('.gitignore', '*.log\n')
  write('run.log', 'the run was aborted')
  expect(await having('unseen', claims, sources())).toEqual(claims.slice(-1))
})

// `npm run bench:claims` times these reports.
test.each(['a', '“', '«', '„', '[', '"a b" '])('a claim is still found after a long run of %s', async (unit) => {
  const evidence = { documents: [{ name: 'e', text: 'hello' }], unread: [] }
  for (const start of ['> ', '# ']) {
    const report = `${start}${unit.repeat(120_000 / unit.length)}x\n- It works.`
    const examined = await examineReport(report, (text) => text, { evidence })
    expect(examined.at(-1)).toMatchObject({ line: 2, text: 'It works.' })
  }
})
