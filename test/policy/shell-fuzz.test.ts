import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ruling } from '../support/gate.ts'

const { row } = ruling()

const PIECES = [
  ...['rm -rf ', 'git ', 'cat ', 'bash -c ', 'sudo ', 'xargs ', 'eval ', 'find . -exec ', 'ssh h ', 'psql -c ', 'cd '],
  ...[
    'echo ',
    'python -c ',
    'curl ',
    'sed ',
    'for a in b c; do ',
    'done',
    'f() { f; f; }; f;',
    'a=$a$a;',
    'if ',
    'case ',
  ],
  ...[
    ' ',
    '\n',
    ';',
    '|',
    '&&',
    '"',
    "'",
    '`',
    '\\',
    '$(',
    ')',
    '(',
    '{',
    '}',
    '${',
    '$((',
    '[[ ',
    '<<E\n',
    '<(',
    '>',
    '#',
  ],
  ...['{a,b}', '*', '~', '../', '/', '.env', '-a', '$a', 'a', '@', ':', '=', '/*', '\0', '\ud800', 'é'],
  ...['token=', 'sk-', 'eyJ', '://', 'bearer ', '-----BEGIN PRIVATE KEY-----', 'password: ', 'A_', 'update x set '],
]
const text = (maxLength) => fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength }).map((all) => all.join(''))
const tool = fc.constantFrom('Bash', 'Bash', 'PowerShell')

test('any line is read without a crash', async () => {
  const property = fc.asyncProperty(tool, text(40), async (tool, line) => {
    expect((await row({ tool, input: { command: `x ${line}` } })).error).toBeUndefined()
  })
  await fc.assert(property, { seed: 3, numRuns: 500 })
})

test('whatever follows an accident on later lines, it is stopped', async () => {
  const property = fc.asyncProperty(text(20), async (rest) => {
    expect((await row(`git reset --hard\n${rest}`)).source).toBe('hard_rule')
  })
  await fc.assert(property, { seed: 4, numRuns: 150 })
})

// Work that grew with the square of such a line would outlast the test's limit many times over.
test('a long line of any repeated piece is read and redacted to its end', async () => {
  const property = fc.asyncProperty(tool, text(2), text(3), async (tool, head, piece) => {
    const command = `terraform destroy\n${head}${piece.repeat(100_000 / piece.length)}`
    expect(await row({ tool, input: { command } })).toMatchObject({ source: 'hard_rule' })
  })
  await fc.assert(property, { seed: 5, numRuns: 12 })
})
