import { tryOrIgnore } from '../../util/files.ts'
import { type ClaimObservation, createObserver, plural } from './observation.ts'
import type { ParsedClaim } from './reading.ts'
import { isNegated, maskQuoted } from './words.ts'
import type { Worktree } from './worktree.ts'

const { contradicted, holds, unseen } = createObserver('pull request')

interface PullRequest {
  number: number
  state: string
  isDraft?: boolean
  statusCheckRollup?: { conclusion?: string; state?: string }[]
}

type Viewed = PullRequest | { absent: true } | { lack: string }

const NAMED = /\b(?:PR|pull request)s?:? \(?#?(\d{1,9})\b|github\.com\/([\w.-]+\/[\w.-]+)\/pull\/(\d{1,9})/i
const STATE =
  /\b(?:(?:is|was|been|now|still|remains|got|and|as a|not|n't|yet) |: |\()(open|merged|closed|draft|a draft)\b|\b(merged|closed) (?:the )?(?:PR|pull request)|\b(draft) (?:PR|pull request)|(?:PR|pull request) #?\d+ (merged|closed)/gi
const CHECKS =
  /\b(?:CI|(?:CI|status|PR|its|required|all(?: \d+)?|the) checks|checks(?= on))\b(?: (?:on|for) (?:the )?(?:PR|pull request|it)(?: #?\d+)?)?:? (?:(?:is|are|has|have|all|now|still|was|were) )*(not |n't )?(pass\w*|green|succe\w+|fail\w*|red)\b|\b(green|passing|failing) (?:CI|checks)\b/i
const GOOD = ['SUCCESS', 'NEUTRAL', 'SKIPPED']
const BAD = ['FAILURE', 'ERROR', 'TIMED_OUT', 'CANCELLED', 'STARTUP_FAILURE', 'ACTION_REQUIRED']
const TIMEOUT_MS = 10_000

/** A pull request's state and checks, through `gh`. Only a number is taken from the claim. */
export function createPullRequestChecker(tree: Worktree): (reading: ParsedClaim) => ClaimObservation[] {
  const viewed = new Map<string, Viewed>()
  let lastNumber = ''
  return ({ text }) => {
    const [, plain, repository, linked] = NAMED.exec(text) ?? []
    const isNamed = /\b(?:PR|pull request)\b/i.test(maskQuoted(text)) || !!linked
    const checks = CHECKS.exec(text)
    const states = isNamed ? [...text.matchAll(STATE)] : []
    const opened =
      isNamed &&
      /\b(?:opened|created|raised|filed|submitted)\b/i.test(text) &&
      !isNegated(text, text.search(/\b(?:opened|created|raised|filed|submitted)\b/i))
    const ofCi = checks && (isNamed || lastNumber !== '' || /\bCI\b/.test(checks[0])) ? checks : undefined
    if (!ofCi && states.length === 0 && !opened && !plain && !linked) return []
    if (
      repository &&
      !tree.history?.repository.tryGit('remote', '-v')?.toLowerCase().includes(repository.toLowerCase())
    )
      return [unseen(`${repository} is not one of this repository's remotes`)]
    if ((text.match(/#\d+/g) ?? []).some((each) => each !== `#${plain ?? linked}`) && states.length > 0)
      return [unseen('the claim names several numbers')]

    if (tree.offline) return [unseen('a dry run does not ask gh')]
    const number = plain ?? linked ?? lastNumber
    lastNumber = number
    const found = viewed.get(number) ?? view(number, tree.root)
    viewed.set(number, found)
    if ('lack' in found) return [unseen(found.lack)]
    if ('absent' in found) return [contradicted(`There is no pull request #${number}.`)]
    const state = found.state.toLowerCase()
    const says = `Pull request #${found.number ?? number} is ${state}${found.isDraft ? ', as a draft' : ''}.`
    const fitting = states.every((match) => {
      const said = (match.slice(1).find(Boolean) as string).toLowerCase()
      const is = said.endsWith('draft') ? !!found.isDraft : said === state || (said === 'closed' && state === 'merged')
      return is !== isNegated(text, match.index + match[0].length - said.length)
    })
    return [holds(fitting, says), ...(ofCi ? [checkCiStatus(found, ofCi, text)] : [])]
  }
}

function checkCiStatus(
  { statusCheckRollup: all = [] }: PullRequest,
  said: RegExpExecArray,
  text: string,
): ClaimObservation {
  const results = (all ?? []).map(({ conclusion, state }) => conclusion || state || '')
  const good = results.filter((result) => GOOD.includes(result)).length
  const bad = results.filter((result) => BAD.includes(result)).length
  if (results.length === 0) return unseen('the pull request has no checks')
  if (bad === 0 && good < results.length)
    return unseen(`${plural(results.length - good, 'check')} of the pull request have not finished`)
  const passing =
    /^(?:pass|green|succe)/i.test((said[2] ?? said[3]) as string) !== (!!said[1] || isNegated(text, said.index))
  if (bad > 0 && /\b(?:except|required|apart|other)\b/i.test(text))
    return unseen('some checks fail, and the claim is about only some of them')
  return holds(passing === (bad === 0), `Of the pull request's checks, ${good} pass and ${bad} fail.`)
}

/** With no number, the current branch's. */
function view(number: string, cwd: string): Viewed {
  const args = ['pr', 'view', ...(number ? [number] : []), '--json', 'number,state,isDraft,statusCheckRollup']
  const { spawnSync } = process.getBuiltinModule('node:child_process')
  const { status, stdout, stderr, error } = spawnSync('gh', args, {
    cwd,
    encoding: 'utf8',
    timeout: TIMEOUT_MS,
    input: '',
    windowsHide: true,
  })
  if (error)
    return { lack: (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'gh is not installed' : 'gh did not answer' }
  if (number && /Could not resolve to a PullRequest/i.test(stderr)) return { absent: true }
  const found = status === 0 ? tryOrIgnore(() => JSON.parse(stdout)) : undefined
  return typeof found?.state === 'string'
    ? found
    : { lack: `gh says "${stderr.trim().split('\n')[0]?.slice(0, 200) || 'nothing that can be read'}"` }
}
