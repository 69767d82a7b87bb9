import { redactor } from '../../policy/redaction.ts'
import { answerFault } from '../answer-check.ts'
import type { Backend, Reply, Request } from '../backends/backend.ts'
import { tokenCount } from '../backends/client.ts'
import { isFields } from '../fields.ts'
import { Processes } from './process.ts'
import type { Opening } from './registry.ts'
import { answersOf, lastObject } from './reply.ts'

/** The original Bouncer's protocol: a shell process for each item, with JSON on its standard input and output. */
export function command(line: string, { model, timeoutMs, env }: Opening): Backend {
  const clean = redactor()
  const processes = new Processes(clean)
  const own = model ? { ...env, BOUNCER_REASONING_MODEL: model } : env
  return {
    name: clean(line),
    identity: line,
    model: model ?? 'command',
    async ask({ item, state, questions, signals }: Request, signal?: AbortSignal): Promise<Reply> {
      const input = `${JSON.stringify({ item, state, questions, signals })}\n`
      const { stdout, failure, fault } = await processes.run({
        program: line,
        shell: true,
        env: own,
        input,
        timeoutMs,
        signal,
      })
      if (failure) throw fault('unavailable', failure)
      const reply = lastObject(stdout)
      if (!reply) throw fault('malformed_response', 'it printed no JSON object')
      if (!isFields(reply.answers))
        throw fault('malformed_response', 'the last JSON object it printed has no "answers"')
      const answers = answersOf(reply.answers, questions)
      const faults = Object.entries(questions).map(([name, question]) => [name, answerFault(question, answers[name])])
      if (faults.every(([, each]) => each)) {
        throw fault('malformed_response', faults.map(([name, each]) => `"${name}" ${each}`).join('; '))
      }
      return {
        model: typeof reply.model === 'string' ? clean(reply.model.slice(0, 200)) : (model ?? 'command'),
        answers,
        inputTokens: tokenCount(reply.input_tokens),
        outputTokens: tokenCount(reply.output_tokens),
      }
    },
    close: async () => processes.close(),
  }
}
