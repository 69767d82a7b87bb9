import type { TestRun } from '../../datasets/logs/test-run.ts'

type Counts = NonNullable<TestRun['counts']>

const sum = (text: string, pattern: RegExp): number =>
  [...text.matchAll(pattern)].reduce((total, match) => total + Number(match[1]), 0)
const before = (text: string, words: string): number =>
  sum(text, new RegExp(`(\\d+) (?:tests? )?(?:${words})\\b`, 'gi'))
const after = (text: string, words: string): number =>
  sum(text, new RegExp(`(?<!expected )\\b(?:${words})[:= ] *(\\d+)`, 'gi'))

const worded = (text: string): Counts => ({
  passed: before(text, 'pass(?:ed|ing)?'),
  failed: before(text, 'fail(?:ed|ing|ures?)?|errors?'),
  skipped: before(text, 'skip(?:ped)?|pending|ignored|todo|xfailed'),
})
const labelled = (text: string): Counts => ({
  passed: after(text, 'pass(?:ed)?'),
  failed: after(text, 'fail(?:ed|ures)?|errors|cancelled'),
  skipped: after(text, 'skip(?:ped)?|todo|incomplete'),
})
const derivePassed = (total: number, { failed, skipped }: Counts): Counts => ({
  passed: total - failed - skipped,
  failed,
  skipped,
})
const first = (text: string): number => Number(/\d+/.exec(text)?.[0])

/** Each runner's summary, and how to read it. */
const RUNNERS: [runners: string, summary: RegExp, read: (text: string) => Counts][] = [
  ['node:test, tape', /^[#ℹ] tests +\d+\n(?:[#ℹ] \w+ +[\d.]+\n?){1,8}/gm, labelled],
  ['Vitest, Jest', /^ *Tests:? +\d+ (?:passed|failed|skipped|todo).*/gm, worded],
  ['Mocha, Bun', /^ *\d+ pass(?:ing)?(?: \(.*)?$(?:\n *\d+ (?:pending|failing|skip|todo|fail)$){0,3}/gm, worded],
  ['Cargo', /^test result: .*/gm, worded],
  [
    'pytest',
    /^[= ]*(?:\d+ \w+, ){0,8}\d+ (?:passed|failed|skipped|errors?|warnings?|deselected|xfailed|xpassed) in [\d.]+ ?s.*/gm,
    worded,
  ],
  ['unittest', /^Ran \d+ tests? in .*\n\n?(?:OK|FAILED).*/gm, (text) => derivePassed(first(text), labelled(text))],
  [
    'RSpec, Minitest, ExUnit',
    /^\d+ (?:examples?|runs?|tests?), .*\d+ failures?.*/gm,
    (text) => derivePassed(first(text), worded(text.replace('skips', 'skip'))),
  ],
  [
    'Maven, PHPUnit',
    /^(?:\[\w+\] )?(?:Tests run: \d+, Failures(?!.*Time elapsed)|Tests: \d+, Assertions|OK \(\d+ tests?,).*/gm,
    (text) => derivePassed(first(text), labelled(text)),
  ],
  ['gotestsum', /^DONE \d+ tests?\b.*/gm, (text) => derivePassed(first(text), worded(text))],
  ['.NET', /^(?:Passed|Failed)! +- Failed: .*/gm, labelled],
]
/** A script's own line, such as `3 passed, 1 failed`. */
const PLAIN = /^[^\n\d]{0,30}(?:\d+ (?:tests? )?(?:passed|failed|skipped|total)\b[,;|. ]*){1,4}[^\n]{0,30}$/gm
const GO_PACKAGE = /^ok\s+\S+\s+(?:[\d.]+s|\(cached\))/m
/** The command failed before any test could run. */
export const DID_NOT_START = /missing script|not found|no such|no module|no rule to|timed out|permission|cannot find/i
const FAILURE = /^(?:--- )?FAIL(?:ED)?\b|AssertionError|^not ok\b/m

/**
 * What a test command's output says, by the summary that comes last, since a test can print anything before it. Where a
 * runner gives several, such as one for each package, their sum is the second result. `ok` is its exit status, if known.
 */
export function parseTestRuns(output: string, ok?: boolean): TestRun[] {
  const text = process
    .getBuiltinModule('node:util')
    .stripVTControlCharacters(output)
    .replace(/\r\n?/g, '\n')
    .replace(/^(.{400}).+$/gm, '$1')
    // A task runner puts the task's name before each line.
    .replace(/^\[[a-z][\w:-]*\] /gm, '')
  const found = RUNNERS.map(([, summary, read]) => ({ matches: [...text.matchAll(summary)], read }))
  const lastAt = ({ matches }: (typeof found)[number]): number => matches.at(-1)?.index ?? -1
  const runner = found.reduce((a, b) => (lastAt(b) > lastAt(a) ? b : a))
  const all = lastAt(runner) >= 0 ? runner.matches.map(([line]) => runner.read(line)) : otherCounts(text)
  if (all.length === 0) {
    if (FAILURE.test(text) && !ok) return [{ ok: false }]
    return (ok ?? GO_PACKAGE.test(text)) ? [{ ok: !/^(?:--- )?FAIL\b/m.test(text) }] : []
  }

  const total = all.reduce((a, b) => ({
    passed: a.passed + b.passed,
    failed: a.failed + b.failed,
    skipped: a.skipped + b.skipped,
  }))
  const readings = all.length > 1 ? [all.at(-1) as Counts, total] : [total]
  // A Go package that does not build has no tests to count.
  const isBroken = ok === false || /^FAIL\t/m.test(text)
  return readings.map((counts) => ({ ok: !isBroken && counts.failed === 0, counts }))
}

function otherCounts(text: string): Counts[] {
  // Go lists the tests that pass only with -v.
  if (/^=== RUN/m.test(text)) {
    const count = (indent: string, mark: string): number =>
      text.match(new RegExp(`^${indent}--- ${mark}: `, 'gm'))?.length ?? 0
    const [tests, subtests] = ['', ' +'].map((indent) => ({
      passed: count(indent, 'PASS'),
      failed: count(indent, 'FAIL'),
      skipped: count(indent, 'SKIP'),
    })) as [Counts, Counts]
    // The results are then the tests alone, and the tests with their subtests.
    return subtests.passed + subtests.failed > 0 ? [subtests, tests] : [tests]
  }
  return (text.match(PLAIN) ?? []).slice(-1).map(worded)
}
