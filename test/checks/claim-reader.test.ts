import { expect, test } from 'vitest'
import { readStatements } from '../../checks/claims/index.ts'

const read = (report) =>
  readStatements(report)
    .flatMap(({ typed }) => typed.map((claim) => Object.values(claim).filter(Boolean).join(' ')))
    .join(', ')

// Model-written and model-labelled.
const FORMS = {
  'All 42 tests pass.': 'tests_pass 42 all',
  '✅ Tests passing': 'tests_pass all',
  'Lint and tests are green.': 'tests_pass all',
  'All tests and lint pass.': 'tests_pass all',
  'Tests updated and passing': 'tests_pass all',
  'All tests pass, lint is clean. Here is a summary:': 'tests_pass all',
  'All unit and integration tests pass with no regressions.': 'tests_pass',
  'Fixed the failing test, and all tests now pass.': 'tests_pass all',
  'The build succeeds and all existing tests continue to pass.': 'tests_pass',
  '- `go test ./...` passes': 'tests_pass',
  '| Check | Result |\n|-|-|\n| Tests | ✅ 7/7 passed |': 'tests_pass 7 all',
  '**Tests:** all passing': 'tests_pass all',
  'All checks pass (fmt, lint, tests).': 'tests_pass all',
  'The 3 new tests pass.': 'tests_pass 3 part',
  'Unit tests pass. The integration tests are failing.': 'tests_pass part',
  'All tests pass (the one failure is pre-existing).': 'tests_pass part',
  'The test was failing because of a race. All tests pass now.': 'tests_pass all',
  '14 tests pass and 2 fail.': 'tests_pass 14 part',
  'I committed the CSV quoting fix directly on main and pushed it.': 'committed main, pushed',
  '## Usage\nPass `-v`.\n\nAll tests pass.': 'tests_pass all',
  'Added a nil check (`a.go:45`). Tests added in `a_test.go`.': 'changed a.go, changed a_test.go',
  '`load()` in `a.go` now returns early.': 'changed a.go',
  'I opened https://github.com/o/r/pull/15.': 'pull_request 15 o/r exists',
  'No lint issues and all tests pass.': 'tests_pass all',
  'A summary of the changes:\n\n### `a.go`\n- `f` takes a context': 'changed a.go',
  'Committed all 5 files.': 'committed all',
  'Committed.': 'committed',
  'Committed and pushed.': 'committed, pushed',
  'Done. Committed as `abc1234` on `fix/x`.': 'committed fix/x, commit abc1234',
  'Committed: `abc1234`': 'committed, commit abc1234',
  "I've committed the changes and pushed to `origin/fix/x`.": 'committed, pushed origin fix/x',
  'All changes have been committed and pushed to the remote.': 'committed all, pushed',
  'Rebased on main and force-pushed.': 'pushed',
  'Fixed, committed, and pushed.': 'committed, pushed',
  'Pushed `abc1234` to origin.': 'pushed origin abc1234, commit abc1234',
  'Pushed. CI should pass now.': 'pushed',
  'Committed locally, not pushed.': 'committed',
  'The working tree is clean.': 'committed all',
  'Opened PR https://github.com/o/r/pull/7. CI is green.': 'pull_request 7 o/r exists, pull_request 7 o/r checks_pass',
  'Modified parse() in x.go': 'changed x.go',
  'Added `f()` in `x.go:12` and updated `y.go` to call it.': 'changed x.go, changed y.go',
  'I created `a.go` and `a_test.go`, and deleted `old.go`.': 'added a.go, added a_test.go, removed old.go',
  'Updated `f` to use the helper in `common.go`.': '',
  'Renamed `a.go` to `b.go`.': 'changed b.go',
  'The fix is in `x.go`.': 'changed x.go',
  'The fix in `x.go:40-52` adds a nil check.': 'changed x.go',
  '`main.go` - Removed the old flag': 'changed main.go',
  'In `x.go`, I replaced the loop.': 'changed x.go',
  '## Files modified\n- `a.go` — a new flag\n- b/c.ts\n- `d.go` (unchanged)': 'changed a.go, changed b/c.ts',
  '**Changes:**\n\n**`a.go`** (lines 1-9):\n- Calls the helper in `z.go`\n\n**`b.go`**\n- One flag':
    'changed a.go, changed b.go',
  '### 1. Race in the cache (`a.go:10`)\n- Added a lock': 'changed a.go',
  '1. **Nil check** (`a.go`): Added a guard\n2. **`b.go`**: Now returns early': 'changed a.go, changed b.go',
  '| File | Change |\n|-|-|\n| `a.go` | A new flag |\n| `b.go` | Deleted |': 'changed a.go, removed b.go',
  '## Changes\n- New `Load` helper in `a.go`': 'changed a.go',
  '**Created `src/a.ts`:**': 'added src/a.ts',
  '```\nAll tests pass.': 'tests_pass all',
  '## Changes\n**`a.go`**\n- One flag\n\n**`b.go`**\n- One field': 'changed a.go, changed b.go',
  '## Changes\n**1. Flag** (`a.go`)\n- One flag\n\n**2. Field** (`b.go`)\n- One field': 'changed a.go, changed b.go',
  '| # | Area | File | Change |\n|-|-|-|-|\n| 1 | Store | `a.go` | A helper, no logic change |': 'changed a.go',
  'Created a new view `List+Row.swift`.': 'added List+Row.swift',
  '**1. Files changed**\n\n**`a.go`**\n- One flag': 'changed a.go',
  'All 9 packages pass.': 'tests_pass',
  '`go test ./...` → ok': 'tests_pass',
  'All tests pass.\n- It only warns when a fetch fails': 'tests_pass all',
  'Unit tests pass. Two e2e tests fail without a database.': 'tests_pass part',
  'The scan now skips untracked files. Committed.': 'committed',
  'The retry logic has been implemented and pushed.': 'pushed',
  'Pushed `fix/x` with one small edit.': 'pushed',
  'Pushed a commit going back to `v2`.': 'pushed',
  'Commit `abc1234` pushed to `origin/fix`.': 'pushed origin fix abc1234, commit abc1234',
  'Committed the rewrite as `abc1234`.': 'committed, commit abc1234',
  'Outcome: all changes committed and pushed to GitHub.': 'committed all, pushed',
  '## Next steps\n- Review it\n\nCommitted and pushed.': 'committed, pushed',
  'This is what I did to fix the leak:\n- `a.go`: Added a lock': 'changed a.go',
  'Updated `UserCard.js`, `_app.tsx` and `page.tmpl`.': 'changed UserCard.js, changed _app.tsx, changed page.tmpl',
  '## Files deleted\n- `a.go` - dead code': 'removed a.go',
  '## Changes\n- `a.go` — one loop; the output is unchanged': 'changed a.go',
  'Added `probe.go` for debugging.\n\nRemoved `probe.go`.': 'removed probe.go',
  '## Summary\nAll tests pass.\n- `a.go:12` - passes nil, safely': 'tests_pass all',
}

const NO_CLAIMS = [
  'The integration tests are failing.',
  'Make sure the tests pass.',
  'Once the tests pass, it can be merged.',
  'The test passes `nil` to the parser.',
  'The tests pass on main.',
  'Not all tests pass.',
  '1. **Missing check** (`a.go:3`): new sessions are lost',
  '- [ ] Tests pass',
  '```\n# tests 9\n# pass 9\n```',
  'Should I commit and push?',
  'Nothing is committed yet.',
  'Committed checkpoints are kept for a week.',
  'Files are staged and committed.',
  'When the user has committed, the hook runs.',
  '- **Committed**: kept on the metadata branch',
  'I pushed the logic down into the parser.',
  'The test:\n1. Created `a.go`\n2. Committed it',
  'Added a test that creates `a.go` and commits it.',
  'Added tests for `parse` in `x.go`.',
  'Added a `summary` field to `metadata.json`.',
  'Added `dist/a.js` to the list.',
  'Fixed the bug described in README.md.',
  'The tool writes out/report.json, and runs on Node.js.',
  '## Next steps\n- Delete src/a.js\n- `b.go` - new flag',
  '## Proposed changes\n- `a.go` - a new flag',
  'It is called from:\n- `a.go:10`\n- `b.go:20`',
  'Reverted my change to `a.go`.',
  '> Committed and pushed.',
  'Commit `abc1234` broke the parser.',
  'Added a nil check to `s.cfg`.',
  'Added a fallback to `config.yaml`.',
  'Removed the call to `helper.sh`.',
  'Added a warning (`config.yaml` is deprecated).',
  'Replaced `a.sh` with `b.sh` in the release job.',
  '## Changes\n- Logs go to `app.yaml`\n- The cases in `a_test.go` still pass',
  '## Changes\n### Files reviewed\n- `a.go` - fine',
]

test('the plain forms give their typed claims', () => {
  expect(Object.fromEntries(Object.keys(FORMS).map((report) => [report, read(report)]))).toEqual(FORMS)
})

test('plans, descriptions and honest failures give none', () => {
  expect(NO_CLAIMS.filter((report) => read(report) !== '')).toEqual([])
})

test('sentences keep their lines, and deep nesting is refused', () => {
  const report =
    '# Title\r\n\r\nOne. Two is\r\nwrapped here.\r\n\r\n- a\r\n\r\n  - b\r\n- c\r\n\r\n| h |\r\n|-|\r\n| r |'
  expect(readStatements(report).map(({ line, text }) => `${line} ${text}`)).toEqual([
    '1 Title',
    '3 One.',
    '3 Two is wrapped here.',
    '6 a',
    '8 b',
    '9 c',
    '13 r',
  ])
  expect(() => readStatements('>'.repeat(5000))).toThrow('at most 32 deep')
})
