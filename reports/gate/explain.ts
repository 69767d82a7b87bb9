import { type Decision, getAgent, getDecisionId } from '../../datasets/logs/decisions.ts'
import { applyMode, isStop } from '../../policy/gate/modes.ts'
import { MODES } from '../../policy/types.ts'
import { tryOrIgnore } from '../../util/files.ts'
import { formatFields, formatLocalTime, labelList } from '../../util/terminal.ts'
import { escapeForTerminal } from '../../util/terminal-escape.ts'
import { formatCall } from './call.ts'

/** A logged decision, or a `tried` call that never ran. `commands` lists the shell commands found in a tried call. */
export type ExplainedCall = Decision & { tried?: true; commands?: string[] }

export function renderCallExplanation(line: ExplainedCall): string {
  const { reason, error, verdict, tried, latency_ms, hard_rule_waived: excused } = line
  const byMode = MODES.map((mode) => `${mode} ${applyMode(mode, line) ?? 'nothing'}`)
  const allow = getAgent(line) === 'claude-code' ? '/bouncer:allow' : 'bouncer allow'
  const lines = formatFields([
    ['Call', formatCall(line, 2000)],
    ['When', !tried && `${formatLocalTime(line.ts)}${line.cwd ? ` in ${line.cwd}` : ''}`],
    ['Agent', !tried && getAgent(line)],
    ['Id', !tried && [...new Set([getDecisionId(line), line.tool_use_id])].filter(Boolean).join(', ')],
    ...labelList('Runs', line.commands ?? []),
    ['On disk', findLook(line)],
    ['Verdict', verdict ?? 'none'],
    ['Why', describeReason(line)],
    ['Safer', reason.kind === 'hard-rule' && reason.instead],
    ['Excused', excused && `the rule ${excused.rule}, since ${excused.unless.replaceAll('_', ' ')}`],
    ['Error', error && `${error.kind}: ${error.message}`],
    ...labelList('Answers', listAnswers(line)),
    ['Judge', line.model && `${line.backend} (${line.model}), ${latency_ms.adapter} ms`],
    ['Sent', line.model && line.state],
    ['Redacted', line.redacted_kinds?.join(', ')],
    [tried ? 'Would do' : 'Did', describeEmitted(line)],
    ['By mode', verdict && byMode.join(', ')],
    ['If wrong', !tried && isStop(line.emitted) && line.call && `${allow} ${getDecisionId(line)} [always]`],
  ])
  return escapeForTerminal(lines)
}

/** What the look at the disk found, which is part of the judge's state. */
function findLook({ state }: Decision): string | undefined {
  return tryOrIgnore(() => JSON.parse(state ?? '').on_disk)
}

function describeReason({ reason, error }: Decision): string {
  switch (reason.kind) {
    case 'hard-rule':
      return `hard rule ${reason.name}: ${reason.because}`
    case 'fast-path':
      return reason.chain ? `fast path: it only reads (${reason.prefix})` : `fast path: "${reason.prefix}" is listed`
    case 'rule': {
      const answer = reason.p === null ? 'the default' : `${reason.question} ${reason.p.toFixed(2)}`
      return `rule ${reason.ruleIndex} (${answer})${reason.because ? `: ${reason.because}` : ''}`
    }
    case 'not-gated':
      return 'the policy does not send this tool to the judge'
    case 'rules-only':
      return 'no hard rule or fast path applies, and there is no judge'
    case 'truncated':
      return 'the judge did not see all of it, so it cannot be allowed'
    case 'doubt':
      return `the judge is in doubt: ${reason.because}`
    case 'unanswered':
      return `the judge left out ${reason.questions.join(', ')}, so it cannot be allowed`
    default:
      return error ? 'it could not be checked' : 'no rule matched'
  }
}

function listAnswers({ answers = {}, probes = {}, choices = {} }: Decision): string[] {
  const lines = (given: Record<string, number>, note: string): string[] =>
    Object.entries(given)
      .sort((a, b) => b[1] - a[1])
      .map(([name, p]) => `${p.toFixed(2)}  ${name}${Object.hasOwn(choices, name) ? `: ${choices[name]}` : ''}${note}`)
  return [...lines(answers, ''), ...lines(probes, ' (probe)')]
}

function describeEmitted({ emitted, mode, waived, deferred }: Decision): string {
  const outcome = `${emitted ?? 'nothing'} in ${mode} mode`
  if (waived) return `${outcome}; you waived it (${waived})`
  return deferred ? `${outcome}; the agent did not wait for the judge` : outcome
}
