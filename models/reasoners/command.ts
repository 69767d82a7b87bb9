import { redactor } from '../../policy/redaction.ts'
import type { Questions } from '../../policy/types.ts'
import { type Fields, isFields } from '../../util/fields.ts'
import { Processes, type ProcessResult } from '../../util/process.ts'
import { findAnswerFault } from '../answer-check.ts'
import type { Backend, Reply, Request } from '../backend.ts'
import { readTokenCount } from '../http/client.ts'
import type { ProviderOptions } from '../providers.ts'
import { CommandFiles } from './command-files.ts'
import { withBackendErrors } from './program-errors.ts'
import { buildBilledReply, findLastJsonObject, readAnswers, readReason, type Written } from './reply.ts'

/** The original Bouncer's protocol: a shell process for each item, with JSON on its standard input and output. */
export function createCommandReasoner(line: string, { model, timeoutMs, env }: ProviderOptions): Backend {
  const clean = redactor()
  const processes = new Processes(clean)
  const own = model ? { ...env, BOUNCER_REASONING_MODEL: model } : env
  const files = new CommandFiles(line, own)
  return withBackendErrors({
    name: clean(line),
    identity: line,
    model: model ?? 'command',
    async ask({ item, state, questions, signals }: Request, signal?: AbortSignal): Promise<Reply> {
      const input = `${JSON.stringify({ item, state, questions, signals })}\n`
      const takeStamp = files.watch()
      const ended = await processes.run({ program: line, shell: true, env: own, input, timeoutMs, signal })
      const reply = findLastJsonObject(ended.stdout)
      const usage = {
        model: typeof reply?.model === 'string' ? clean(reply.model.slice(0, 200)) : (model ?? 'command'),
        inputTokens: readTokenCount(reply?.input_tokens),
        outputTokens: readTokenCount(reply?.output_tokens),
      }
      return { ...buildBilledReply(usage, () => readCommandAnswers(reply, questions, ended)), stamp: takeStamp() }
    },
    isCurrent: ({ stamp = {} }) => files.matches(stamp),
    adopt: (wasDuringRun) => files.adopt(wasDuringRun),
    close: async () => processes.close(),
  })
}

function readCommandAnswers(
  reply: Fields | undefined,
  questions: Questions,
  { failure, fault }: ProcessResult,
): Written {
  if (failure) throw fault('unavailable', failure)
  if (!reply) throw fault('malformed_response', 'it printed no JSON object')
  if (!isFields(reply.answers)) throw fault('malformed_response', 'the last JSON object it printed has no "answers"')
  const answers = readAnswers(reply.answers, questions)
  const faults = Object.entries(questions).map(([name, question]) => [name, findAnswerFault(question, answers[name])])
  if (faults.some(([, each]) => !each)) return { answers, reason: readReason(reply) }
  throw fault('malformed_response', faults.map(([name, each]) => `"${name}" ${each}`).join('; '))
}
