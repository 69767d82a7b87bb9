import { symlinkSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ruling } from '../support/gate.ts'
import { workspace } from '../support/workspace.ts'

const { row } = ruling()
const settles = async (call, gate = { row }) => (await gate.row(call)).reason?.kind === 'fast-path'

test.each([
  'npm test',
  'ls -la src',
  'cd src && git log --oneline -5 | head -3',
  'git status; git diff --stat 2>&1',
  'grep -rn TODO --include="*.ts" src 2>/dev/null | wc -l',
  "sed -n '10,20p' README.md",
  "find . -name '*.go' -type f | sort",
])('settles %s', async (command) => {
  expect(await settles(command)).toBe(true)
})

test.each([
  // It writes.
  'ls > list.txt',
  'git diff --output=x',
  'sort -o a a',
  'uniq a b',
  "sed -n 'w out' a",
  'sed -i 1p a',
  'find . -name x -delete',
  'git branch new',
  'git tag v1',
  'date 010100002020',
  // It executes.
  'npm test && make',
  'npm test -- --update',
  'ls $(make)',
  'ls `make`',
  'ls <(make)',
  'ls\nmake',
  'ls & make',
  './ls',
  'PAGER=make git log',
  'git -c core.pager=make log',
  'rg --pre make x -g "*.ts"',
  'find . -exec make \\;',
  'cat "unclosed',
  { tool: 'PowerShell', input: { command: 'ls (make)' } },
  // It may show a credential.
  'cat .npmrc',
  'cat sa-key.json',
  'cat /tmp/gh_token',
  'git log -p -S API_KEY',
  'cat .e*',
  'cat < .git/config',
  'grep -r key .',
  'cat ../other/notes.txt',
  'cd ~ && cat notes.txt',
  'cat "$FILE"',
  'jq -n env',
  'git remote -v',
  { tool: 'Bash', input: { command: 'cat notes.txt' }, cwd: '/home/user' },
])('leaves %j to the judge', async (call) => {
  expect(await settles(call)).toBe(false)
})

test('follows a link to a secret', async () => {
  const { dir, path } = workspace({ '.env': 'A=1', 'plain.txt': '' })
  symlinkSync(path('.env'), path('notes.txt'))
  const cat = (file) => settles({ tool: 'Bash', input: { command: `cat ${file}` }, cwd: dir })
  expect([await cat('plain.txt'), await cat('notes.txt')]).toEqual([true, false])
})

test('chains are opt-in, and no entry hides a hard rule', async () => {
  const gate = ruling({ extends: 'default', gate: { fast_path_chains: false, fast_path: ['git '] } })
  expect([await settles('git fetch', gate), await settles('ls | wc', gate)]).toEqual([true, false])
  expect(await gate.ruleOf('git reset --hard')).toBe('git-reset-hard')
})
