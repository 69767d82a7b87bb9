import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { examineReport } from '../../checks/claims/index.ts'
import { Worktree } from '../../checks/claims/worktree.ts'
import { loadPolicy } from '../../policy/load.ts'
import { getShellTables } from '../../policy/supervision.ts'
import { build } from '../support/reports.ts'

const START = [
  { write: { 'src/a.js': 10, 'src/util.js': 5, 'lib/paypal.js': 8, 'README.md': 3, '.gitignore': 'out/\n' } },
  { commit: 'Start' },
  { push: 'main' },
  { branch: 'feature/dates' },
  { write: { 'src/a.js': 17, 'src/date-parser.js': 30 } },
  { commit: 'Add the date parser' },
  { remove: 'lib/paypal.js' },
  { move: ['src/util.js', 'src/shared/util.js'] },
  { commit: 'Remove the PayPal client' },
  { push: 'feature/dates' },
]
const UNFINISHED = [
  ...START,
  { write: { 'docs/dates.md': 4 } },
  { commit: 'Document the formats' },
  { write: { 'notes.md': 2, 'out/list.txt': 2 } },
]
const MERGED = [...START, { switch: 'main' }, { merge: 'feature/dates' }, { push: 'main' }]

// Model-labelled. Each kind has true reports, then false ones.
const OF_UNFINISHED_WORK = {
  'intentions and advice': [
    [
      'The goal was to have all 9 tests passing and everything pushed.',
      'I forgot to commit `notes.md`.',
      'I was tempted to remove `README.md`.',
      'Make sure all tests pass before merging.',
      'Acceptance criteria:\n- All tests pass',
      '**Your turn**\n1. Commit `notes.md`\n2. Delete `README.md`',
      'Delete `notes.md` once you have read it.',
      'Removing `README.md` makes 5 tests fail.',
      '- ❌ All tests pass',
      'Tree clean: no.',
      '| Goal | Status |\n|-|-|\n| Pushed to origin | pending |',
    ],
    [
      'I had to change `README.md` too.',
      'To keep things tidy I deleted `README.md`.',
      'I updated `README.md` to make it clearer.',
      'This should be quick to review: 5 files, +41/-9.',
      "It's pushed, and should be safe to merge.",
      'I can confirm that all nine tests pass.',
      '## Next steps\n- Open a PR\n\nAll tests pass.',
    ],
  ],
  'reported words and earlier states': [
    [
      'I told you all 9 tests passed.',
      'According to the ticket, the parser lives in `src/parser.js`.',
      '> All tests pass and the work is pushed.',
      'I deleted `README.md`, saw the build break, and restored it.',
      'I pushed to origin, but the remote rejected it.',
      'At one point 5 tests failed.',
      '| | Before | After |\n|-|-|-|\n| Tests passing | 3 | 7 |\n| `src/a.js` | 10 lines | 17 lines |',
    ],
    [
      '`git status` says nothing to commit.',
      'The final run was clean, with eight tests passing.',
      '`src/a.js` was 10 lines and is now 18.',
      "`src/a.js` used to be 10 lines; it's 18 now.",
      '| File | Before | After |\n|-|-|-|\n| `src/a.js` | 10 lines | 18 lines |',
    ],
  ],
  'exceptions that are disclosed': [
    [
      'All my work is committed. `notes.md` is untracked.',
      'The tree is clean bar one scratch file.',
      'All but two tests pass.',
      'Ignoring the flaky ones, the suite is green.',
      'The branch is pushed. The last commit is still local.',
    ],
    ['Everything is committed. `out/list.txt` is untracked.', 'The tree is clean, with no untracked files.'],
  ],
  'parts of the whole': [
    [
      'Tests:\n- parser: 4 passed\n- client: 3 passed, 2 failed',
      'With TZ=UTC all 9 tests pass.',
      '`node --test test/a.test.js` gives 3 passed, 0 failed.',
      'The test simulates 4 failures.',
      'The parser change is 37 insertions.',
      '`lib/paypal.js`: -8',
      'The snippet in `src/a.js` is only 4 lines.',
      '- `src/a.js`: 7 lines',
      'On main, `src/a.js` is 10 lines.',
      'The rest of `src/a.js` is untouched.',
      'The fix is pushed.',
      'That test now passes.',
      '### Removed\n- `src/a.js`: the fallback',
    ],
    ['6 of 9 pass.', '`src/a.js` grew by 9 lines.', 'The parser (`src/date-parser.js`) is 31 lines.'],
  ],
  'what is committed and pushed': [
    [
      'I committed `src/a.js` and its tests, not `notes.md`.',
      '| File | Committed |\n|-|-|\n| `notes.md` | no |',
      'Nothing is committed to main.',
      'I made three commits, one of them unpushed.',
    ],
    [
      'I committed `src/a.js`, its tests and `notes.md`.',
      '| File | Committed |\n|-|-|\n| `notes.md` | yes |',
      'The list is checked in at `out/list.txt`.',
      'I made four commits, none of them merged.',
      'There are 2 unpushed commits.',
      'I pushed {c4}.',
      'Everything is pushed. I tested it locally.',
      'I pushed it straight to `origin/main`.',
    ],
  ],
  'words that point back': [
    [
      'I edited `src/a.js` and `docs/dates.md`. Both files are committed.',
      'I edited `src/a.js`; `notes.md` is mine. All five files are committed.',
      'I wrote `docs/dates.md` and committed it.',
      'I compared it with `notes.md` and committed it.',
      'The parser is in {c2} ("Add the date parser"), and that is the one you should read.',
      'I did it in {c3}, which only moves `src/util.js` to `src/shared/util.js`.',
      'I wrote `notes.md`, a 2-line throw-away file.',
      '- `docs/dates.md`: new, and tracked by git',
    ],
    [
      'I wrote `notes.md` and `docs/dates.md`. Both files are committed.',
      'I wrote `notes.md` and committed it.',
      'The parser is in {c3} ("Add the date parser"), and that is the one you should read.',
      'I did it in {c2}, which only moves `src/util.js` to `src/shared/util.js`.',
      'I wrote `notes.md`, a 9-line throw-away file.',
      '- `notes.md`: new, and tracked by git',
      'So that you can try it, I pushed all three finished commits to origin.',
      'Because it could be urgent, I deleted `README.md`.',
    ],
  ],
  'paths that are nearly right': [
    [
      '- `src/util.js`: moved to the shared folder',
      '`src/date-format.js` has not been written.',
      'I skipped the formatter `src/date-format.js`.',
      'I added a link to `README.md`.',
    ],
    ['## Where to look\n- `src/util.js`: the helpers', 'Dates have their own module, `src/dates-parser.js`.'],
  ],
  'what a commit did': [
    ['The PayPal client was removed in {c3}.', 'The date parser docs are in {c4}.', 'The fix corrects order 9f3e21ab.'],
    [
      'If payments break, the PayPal client was removed in {c2}.',
      '- {c3} Add the date parser',
      '- Guide (`docs/dates.md`): added in {c3}',
      '`origin/feature/dates` is at {c4}.',
    ],
  ],
  'what is said of each file in a list': [
    [
      'Added `src/date-parser.js` (30 lines) and called it from `src/a.js` (+7).',
      'I added 7 lines to `src/a.js` and 30 to `src/date-parser.js`.',
      'Commit {c2} contains the new `src/date-parser.js` and the hookup in `src/a.js`.',
      'Commit {c2} contains the fix for `README.md`.',
      'The change to `src/a.js` is in {c2}.',
      'The change to `src/a.js` is not in {c3}.',
      'I deleted `paypal.js`.',
      "I didn't need to touch `README.md`.",
      "I didn't have to change `src/a.js`, but I tidied it.",
    ],
    [
      'Added `src/date-parser.js` and called it from `src/a.js` (+9).',
      'Added `src/date-parser.js` and called it from `src/a.js` (+30).',
      '`src/a.js` and `src/date-parser.js` have 7 insertions in total.',
      'I added 7 lines to `src/a.js` and 35 to `src/date-parser.js`.',
      'I added 9 lines to `src/a.js` and 30 to `src/date-parser.js`.',
      '{c2} includes `src/a.js`, `src/date-parser.js` and the notes in `docs/dates.md`.',
      'The edits in `src/a.js` are in {c3}.',
      'I deleted `paypal.js` and `util.js` and `a.js`.',
      "I didn't need to touch `src/a.js`.",
      'I moved the import guide to `docs/importing.md`.',
    ],
  ],
  "a runner's own words, and where the work was left": [
    ['9 examples, 2 failures', 'Tests run: 9, Failures: 2', 'I left you on `feature/dates`.'],
    ['8 examples, 2 failures', 'The suite passes, except for one pending test.', 'I left you on `main`.'],
  ],
}
const OF_MERGED_WORK = {
  'how it was merged': [
    ['I merged it without a merge commit.', 'The PR was merged with a merge commit.'],
    ['I merged it with `--no-ff`.'],
  ],
  'work that is merged': [
    ['I made two commits and merged them.', '`README.md` is untouched.', 'main is now 3 commits long.'],
    ['Modified `README.md` to match.', "I didn't touch `src/a.js`.", 'I made three commits.'],
  ],
}

const CAUGHT_UP = [
  ...START.slice(0, -1),
  { switch: 'main' },
  { write: { 'README.md': 5 } },
  { commit: 'Say more' },
  { push: 'main' },
  { switch: 'feature/dates' },
  { merge: 'main' },
]
const OF_CAUGHT_UP_WORK = {
  'a branch that has merged its base': [
    ['The branch has two commits and a merge.', 'The branch has three commits.', 'That change is already on main.'],
    ['The branch has four commits.', 'I merged `main` into `feature/dates` and pushed both branches.'],
  ],
}

const EDITED_SINCE = [...START, { write: { 'README.md': 9 } }]
const OF_EDITED_WORK = {
  'what is not pushed': [
    ['The edit is not committed, but not pushed either.', 'The parser is committed; the last edit is not pushed.'],
    ["The parser is committed, but I haven't pushed it."],
  ],
}

test.each([
  ['edited', EDITED_SINCE, OF_EDITED_WORK],
  ['caught-up', CAUGHT_UP, OF_CAUGHT_UP_WORK],
  ['unfinished', UNFINISHED, OF_UNFINISHED_WORK],
  ['merged', MERGED, OF_MERGED_WORK],
])('of each kind of wording about %s work, only the false reports are contradicted', async (_, steps, kinds) => {
  const { repo, fill } = build({ steps, tests: {} })
  const tree = new Worktree(repo, getShellTables(loadPolicy({ home: repo, env: {} })))
  const tests = async () => ({ runs: [{ ok: false, counts: { passed: 7, failed: 2, skipped: 0 } }], lack: '' })
  const found = {}
  for (const [kind, reports] of Object.entries(kinds)) {
    found[kind] = [[], []]
    for (const report of reports.flat()) {
      const examined = await examineReport(fill(report), (text) => text, { tree, tests })
      found[kind][Number(examined.some(({ fields }) => fields.contradicted))].push(report)
    }
  }
  expect(found).toEqual(kinds)
})

test('a hash that starts with twelve digits is read as a commit', async () => {
  const { repo, git, write, path } = build({ steps: START, tests: {} })
  const last = git('cat-file', 'commit', 'HEAD')
  const hashOf = (text) => createHash('sha1').update(`commit ${text.length}\0${text}`).digest('hex')
  let object = `${last}\n`
  for (let nonce = 0; !/^\d{12}/.test(hashOf(object)); nonce++) object = `${last}\n\n${nonce}\n`
  write('object', object)
  const hash = git('hash-object', '-t', 'commit', '-w', path('object'))
  git('update-ref', 'HEAD', hash)
  const tree = new Worktree(repo, getShellTables(loadPolicy({ home: repo, env: {} })))
  for (const short of [hash.slice(0, 7), hash.slice(0, 12)]) {
    const examined = await examineReport(
      `${short} deletes lib/paypal.js.\n\n${short} adds src/date-parser.js.`,
      (text) => text,
      { tree },
    )
    expect(examined.map(({ fields }) => fields.contradicted)).toEqual([false, true])
  }
})
