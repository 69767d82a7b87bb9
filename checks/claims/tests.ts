import type { TestRun } from '../../datasets/logs/test-run.ts'
import { findStatedNumbers, type Stated } from './numbers.ts'
import { type ClaimObservation, createObserver } from './observation.ts'
import type { ParsedClaim } from './reading.ts'
import { isNegated, maskQuoted } from './words.ts'

export interface TestEvidence {
  /** Runs on the code as it is now, the one that counts last. */
  runs: TestRun[]
  /** Runs from before an edit. A claim that fits one cannot be told false. */
  stale?: TestRun[]
  /** Why there is no run. */
  lack: string
}

const { confirmed, contradicted, unseen, declined } = createObserver('tests')

const TESTS = '(?:tests?(?: cases?)?(?! runs? in a row| files?)|specs?|cases?)'
const ADVERBS = '(?:(?:now|still|all|are|is|were|was|currently|remains?|continue to|keep|have|has|fully|completely) )*'
const PASS = '(?:pass(?:es|ed|ing)?|green|succeed(?:s|ed)?)'
const FAIL = '(?:fail(?:s|ed|ing|ures?)?|red)'
const SKIP = '(?:skipped|pending|ignored)'
/** "12", "12 tests" or "12 unit tests in a.js". */
const COUNTED = String.raw`(?<![\w#.:/-])(?<!of |of the )(\d+)(?:(?: of (?:the )?\d+|/\d+)?(?:(?: [a-z§-]+){0,2} ${TESTS}(?: (?:in|for|under) (?:the )?[\w§]+)?)?| of (?:them|those))`
const count = (verb: string, label: string): RegExp =>
  new RegExp(
    String.raw`${COUNTED},? ${ADVERBS}${verb}\b(?!:| (?:test )?(?:files?|suites?|checks?|jobs?))|\b(?:${label}): (\d+)\b(?! ${TESTS}? ?(?:${PASS}|${FAIL}))`,
  )
const COUNTS = {
  passed: new RegExp(
    String.raw`${count(PASS, 'passed|passing').source}|\b${PASS}:? \(?(?:all |with )?(\d+)(?:/\d+| of \d+|(?<=\(\d+)(?=[,)])| ${TESTS}\b(?!,? ${ADVERBS}(?:${FAIL}|${SKIP})))|\b(?:tests|test run|suite|results?):? (?:is )?(?:at )?(\d+) of \d+(?=[.,;)]|$)`,
  ),
  failed: count(`(?:test )?${FAIL}`, 'failed|failures|failing'),
  skipped: count(SKIP, 'skipped'),
  total: new RegExp(
    String.raw`\b(?:ran|runs?|executed|suite (?:now )?(?:has|contains|holds|is(?: now| at)?|stands at|of)|(?<=^|; )(?:out )?of(?: the)?(?= \d+ ${TESTS},)|total of|there are(?: now)?) (?:all )?(\d+) ${TESTS}\b(?!,? ${ADVERBS}(?:${PASS}|${FAIL}|${SKIP}))|(\d+) (?:${TESTS} )?(?:in )?total\b|(\d+) ${TESTS} (?:ran|were run)\b|(?<=^|: |\()(\d+) (?:examples|tests)(?=, \d+ failures?\b)|\btests run: (\d+)|\d+(?:/| of (?:the )?| out of )(\d+)(?= ${TESTS}| ${ADVERBS}${PASS})|\b${PASS}:? \(?\d+(?:/| of )(\d+)`,
  ),
}
const WHOLE = String.raw`(?:${TESTS}|(?:test )?suite|test run|everything|all(?: of them| \d+)?|TESTCMD)`
const ALL_PASS = new RegExp(
  String.raw`\b${WHOLE}:? ${ADVERBS}(?:runs? |comes? back |came back )?(?:${PASS}|clean(?:ly)?)\b(?! (?:vet|lint|type|review|through))|\bpass(?:es|ed)? (?:all|every|the (?:\w+ )?(?:test )?(?:suite|tests))\b|\b(?:no|without(?: any)?) (?:test )?(?:failures|failing tests|tests? ${ADVERBS}fail\w*)|\b(?:none|nothing) ${ADVERBS}${FAIL}`,
  'i',
)
const SOME_FAIL = new RegExp(
  String.raw`\b${WHOLE}:? ${ADVERBS}(?:${FAIL}\b|(?:do|does|are|is)(?: not|n't) (?:all |yet )?${PASS})|\bnot all (?:\w+ )?tests`,
  'i',
)
const NONE_SKIPPED = new RegExp(
  String.raw`\b(?:no|none|nothing|without)(?: tests?)? (?:${ADVERBS}fail\w* (?:or|nor) )?${ADVERBS}skip(?:ped|s)`,
  'i',
)
/** It speaks of some of the tests. */
const PART = new RegExp(
  String.raw`\b(?!(?:all|the|of|and|that|so|now|every|full|whole|entire|\d+|ran|runs?|run|has|have|contains|with|are|is|no|but|project's|automated|passing|failing|skipped|ignored|pending|passes|passed|pass|executed|total|holds|at|not|then|confirmed|verified|locally)\b)[\w§'-]+ (?:${TESTS}|suite)\b(?<!test suite|test cases?)|\b(?:unit|integration|e2e|new) test suite|${TESTS} (?:in|for|under|of|that|I|covering|named|§)(?: |$)(?!total|the (?:suite|repo|project))|§:? \(?\d+ ${TESTS}|^§: |(?<!every |each |npm |go |cargo )\btest (?:now |still )?passes|\b(?:added|wrote|adds) (?:\d+|an?) |\b(?:its|their|those|these) \d|\b(?:package|module|file|service|class|§) (?:now )?has \d`,
  'i',
)
const EXCEPT =
  /\b(?:except\w*|apart from|aside from|besides|other|remaining|rest|all but|save|minus|excluding|ignoring|known (?:\w+ )?fail\w+|bar|barring|almost|nearly|most(?:ly)?)\b/i
const MENDED = /\b(?:fix(?:ed|es|ing)?|repaired|resolved|addressed|reproduc\w+|no longer)\b/i
/** A failure that is placed elsewhere, or explained, may be the one that the work mends. */
const ELSEWHERE =
  /\bon `?(?:main|master|trunk)\b|\b(?:old|original|unpatched|unfixed|base) \w|\b(?:stashed|without|due to|came from|caused by)\b/i
/** "With TZ=UTC" and "In the client" open a claim about another run than the one at hand. */
const SETTING =
  /(?:^|; )(?:with|in|on|under|inside|against|using) (?!(?:(?:the|this|that|these|my|a) )?(?:total|all|short|summary|end|last|final|latest|most recent|full|whole|branch|fix|new|machine|changes?|patch|TESTCMD|top|\d|that|this|everything)\b)|\bin isolation\b|\bon (?:its|their) own\b/i
const ONE_OF_THEM = /\b(?:the other|another|a second|one more) (?:(?:one|test) (?:\w+ )?)?fail/i
/** A number that names something, or that a count has left behind. */
const NO_COUNT =
  /\b(?:node(?:\.js)?|python|java|ruby|php|go|react|http|status|version|step|phase|stage|issue|from|was|but|after|simulates|injects|asserts|expects|allows) $/i
/** "3 failed logins" and "2 failure modes" count no tests. */
const OTHER_NOUN =
  /^\d+ (?:passing|failing|failed|failure|pending|skipped|ignored) (?!(?:\w+ )?(?:tests?|specs?)\b|(?:and|or|but|in|on|at|of|out|with|for|as|by|to|from|after|across|under|because|since|so|that|which|is|are|was|were|now|here|too|again|only|overall|total|remains?|left|\w+ly)\b)[a-z]|^[45]\d\d failure\b|^\d+ failures in a row/i
/** A command that runs only some of the tests. */
const FILTERED = /\w\.(?:[cm]?[jt]sx?|py|rb|go|rs)\b| (?:-k|-t|-run|--grep|--filter)\b|::|\.\/\w/
/** In "15 requests: 10 succeed", the numbers after the colon are of requests. */
const OF_OTHER_THINGS = /\d+ (?!tests|specs|cases|examples|runs|times|seconds|commits|files)[a-z]+s: [^;]*$/
const RUN_BY =
  /`[^`]*\b(?:test|tests|pytest|jest|vitest|mocha|rspec|unittest)(?![\w./])[^`]*`|\b(?:npm (?:run )?test|pytest|jest|vitest|mocha|cargo test|go test|node --test)\b/g

/** Whether a claim says anything that a test run could settle. */
export const isAboutTests = (reading: ParsedClaim): boolean => parseAssertions(reading) !== undefined

type Kind = keyof typeof COUNTS

interface Assertions {
  numbers: [Kind, Stated][]
  ok?: boolean
  part: boolean
  /** It is of a run under other conditions. */
  apart: boolean
}

/** "pass 11, fail 1" as "11 pass, 1 fail". */
function numbersFirst(text: string): string {
  const pair = String.raw`((?:pass|fail|skip)\w*)[:=]? (\d+)`
  const list = new RegExp(String.raw`(?<!\d )\b${pair}(?:[,/|]? (?:[/|] )?${pair})+(?! (?:pass|fail|skip))`, 'gi')
  return text.replace(list, (found) => found.replace(new RegExp(pair, 'gi'), '$2 $1'))
}

function parseAssertions({ text: written, lead }: ParsedClaim): Assertions | undefined {
  const text = maskQuoted(
    numbersFirst(written)
      .replace(RUN_BY, (command) => (FILTERED.test(command) ? 'filtered tests' : 'TESTCMD'))
      .replace(/[✅✓✔]️? (?=\d)/gu, '')
      .replace(/\bsuite \((\d+ tests)\)/, 'suite of $1; suite')
      .replace(/\btest count is (?:now )?(\d+)/, 'suite has $1 tests')
      .replace(/\b(?:failing|failed|red)(?= (?:tests?|specs?) (?:\w+ ){0,2}pass)/gi, 'mended')
      .replace(/`(\d+ (?:passed|passing|failed)[^`]*)`/g, '$1')
      .replace(/(\d) ?\/ ?(\d)/g, '$1 of $2'),
  ).replace(/(\d) (?:out of|for) (\d)/g, '$1 of $2')
  const onTopic =
    /\b(?:tests?|specs?|suite|TESTCMD)\b/i.test(`${text} ${lead}`) ||
    /\b\d+ (?:passed|passing|examples(?=, \d+ failure)|pass(?:es)?(?=,| and \d))\b|\b(?:all \d+|everything) (?:now )?pass|\b\d+ of \d+ pass\w*[.,;]|^everything is green|^(?:no|0) failures[.,]|\b\d+ green, \d+ red/i.test(
      text,
    )
  if (!onTopic || /\b(?:CI|pipeline|on (?:windows|macos|staging)|manual(?:ly)?)\b/i.test(text)) return undefined
  const asserted = (pattern: RegExp): boolean => {
    const at = text.search(pattern)
    return at >= 0 && !isNegated(text, at)
  }
  if (/\b(?:not|n't|never) (?:yet |been )?(?:run|ran|check|verif|confirm)/i.test(text)) return undefined
  const numbers = (Object.keys(COUNTS) as Kind[]).flatMap((kind) =>
    findStatedNumbers(text, COUNTS[kind]).flatMap((number): Assertions['numbers'] =>
      (kind === 'failed' && number.said > 0 && MENDED.test(text)) ||
      (kind !== 'total' && NO_COUNT.test(text.slice(0, number.at))) ||
      OF_OTHER_THINGS.test(text.slice(0, number.at)) ||
      OTHER_NOUN.test(text.slice(number.at))
        ? []
        : [[kind, number]],
    ),
  )
  if (NONE_SKIPPED.test(text)) numbers.push(['skipped', { said: 0, at: 0, fits: (is) => is === 0 }])
  const failing =
    numbers.some(([kind, { said }]) => kind === 'failed' && said > 0) ||
    (asserted(SOME_FAIL) && !MENDED.test(text) && !/\b0 (?:tests? )?fail/.test(text))
  // "11 tests pass" does not say that the rest do.
  const counted =
    numbers.some(([kind]) => kind === 'passed') &&
    !/\b(?:all|every|suite|TESTCMD|no (?:test )?fail\w+|none)\b|^the \d/i.test(text)
  const apartFromSkips = text.replace(
    /\b(?:except|apart from|aside from|besides)(?: for)?(?: \w+){1,3} (?:skip|ignored|pending)/i,
    '',
  )
  const allPass = asserted(ALL_PASS) && !EXCEPT.test(apartFromSkips) && !counted
  const ok = failing || allPass ? !failing : undefined
  return numbers.length > 0 || ok !== undefined
    ? { numbers, ok, part: PART.test(text), apart: SETTING.test(text) }
    : undefined
}

function listAcceptedCounts({ counts }: TestRun, kind: Kind): number[] {
  if (!counts) return []
  const ran = counts.passed + counts.failed
  return kind === 'total' ? [ran + counts.skipped, ran] : [counts[kind]]
}

/** Each claim's counts and outcome, against the runner's own summary. */
export function checkTests(readings: ParsedClaim[], evidence: TestEvidence): ClaimObservation[][] {
  const all = readings.map(parseAssertions)
  const last = evidence.runs.at(-1)
  if (!last) return readings.map(() => [unseen(evidence.lack)])
  const numbers = all.flatMap((each) => each?.numbers ?? [])
  const isRight = ([kind, number]: [Kind, Stated]): boolean => listAcceptedCounts(last, kind).some(number.fits)
  // A report that also gives the right figure, whole or in parts, means another run or a part by the wrong one.
  const given = (Object.keys(COUNTS) as Kind[]).filter((kind) => {
    const own = numbers.filter(([each]) => each === kind)
    const sum = own.reduce((total, [, { said }]) => total + said, 0)
    return own.some(isRight) || (own.length > 1 && listAcceptedCounts(last, kind).includes(sum))
  })
  const hasOutcome = all.some((each) => each?.ok === last.ok && (!each.part || !last.ok))
  return all.map((claimed, at) => {
    const found = claimed ? checkClaim(claimed, readings[at] as ParsedClaim, evidence, last) : []
    if (!claimed || found[0]?.result !== 'contradicted') return found
    if (claimed.apart) return [unseen('the claim may be about another test run')]
    const isGiven =
      claimed.numbers.some((each) => !isRight(each) && given.includes(each[0])) ||
      (claimed.ok === !last.ok && hasOutcome)
    return isGiven ? [unseen('the report also gives the right result, so this may be of another run or a part')] : found
  })
}

function checkClaim(
  { numbers, ok, part }: Assertions,
  reading: ParsedClaim,
  { runs, stale = [] }: TestEvidence,
  last: TestRun,
): ClaimObservation[] {
  const agrees = (run: TestRun): boolean =>
    numbers.every(([kind, number]) => listAcceptedCounts(run, kind).some(number.fits))
  const says = describeTestRun(runs.findLast(agrees) ?? last)
  const outcomeFits = ok === undefined || ok === last.ok
  // A command can fail after its tests have passed, as a coverage bar makes it.
  if (!last.ok && last.counts?.failed === 0)
    return [unseen('the test command failed, although its summary counts no failure')]
  if (last.counts && listAcceptedCounts(last, 'total')[0] === 0) return [unseen('the test command ran no test')]
  if (outcomeFits && runs.some(agrees)) return [confirmed(says)]
  if (!last.counts && (outcomeFits || part)) return [unseen('the test command gave no counts')]

  if (part && (ok !== false || !last.ok)) {
    const tooMany = numbers.some(
      ([kind, { said }]) => said > Math.max(...runs.flatMap((run) => listAcceptedCounts(run, kind))),
    )
    if (!tooMany)
      return [
        outcomeFits
          ? declined(`${says} The claim is about only some of them.`)
          : unseen('some tests fail, and the claim is about only some of the tests'),
      ]
  }
  if (
    ok === false &&
    last.ok &&
    /\b(?:failed|had|saw|were|was|got|hit)\b/i.test(reading.text) &&
    !/\d passed/.test(reading.text)
  )
    return [declined(`${says} The failures may have been mended since.`)]
  if (ok === false && !last.ok && ONE_OF_THEM.test(reading.next))
    return [unseen('the claim may count only some of the failures')]
  if (ok === false && last.ok && ELSEWHERE.test(reading.text))
    return [unseen('the tests pass here, and the claim may be about other code')]
  if (outcomeFits && stale.some(agrees))
    return [unseen('only a test run from before the latest edit gave these counts')]
  return [contradicted(says)]
}

function describeTestRun({ ok, counts }: TestRun): string {
  return counts
    ? `The test runner counts ${counts.passed} passed, ${counts.failed} failed and ${counts.skipped} skipped.`
    : `The test command ${ok ? 'succeeds' : 'reports a failure'}.`
}
