import { tmpdir } from 'node:os'
import { redactor } from '../../policy/redaction.ts'
import { type Fields, isFields } from '../../util/fields.ts'
import { Processes } from '../../util/process.ts'
import { type Backend, BackendError, type Reply, type Request, TooLongError } from '../backend.ts'
import { readTokenCount } from '../http/client.ts'
import { findService } from '../http/hosts.ts'
import type { ProviderOptions } from '../providers.ts'
import { withBackendErrors } from './program-errors.ts'
import { parseModelAnswers, REASONER_SYSTEM_PROMPT, writeReasonerPrompt } from './prompt.ts'
import { buildBilledReply, findLastJsonObject } from './reply.ts'

/** No tools, hooks or project files: an item cannot make the agent act. Unlike `--bare`, this keeps a subscription's login. */
const ARGS = [
  '-p',
  '--output-format',
  'json',
  '--safe-mode',
  '--tools',
  '',
  '--no-session-persistence',
  '--system-prompt',
  REASONER_SYSTEM_PROMPT,
]

/** The `claude` on the path, with the user's own login. */
export function createClaudeCodeReasoner({ model, timeoutMs, env }: ProviderOptions): Backend {
  const processes = new Processes(redactor())
  const args = model ? [...ARGS, `--model=${model}`] : ARGS
  // The client would bill this key in place of the login, without a word. A gateway's key is the only way in to it.
  const { ANTHROPIC_API_KEY: key, ...withoutKey } = env
  const isGatewayKey = Boolean(key) && namesGateway(env.ANTHROPIC_BASE_URL)
  const isKeyWithheld = Boolean(key) && !isGatewayKey
  return withBackendErrors({
    name: 'claude-code',
    model: model ?? 'default',
    pricedBy: 'anthropic',
    caveat: isGatewayKey ? 'it uses ANTHROPIC_API_KEY at ANTHROPIC_BASE_URL, and not your login' : undefined,
    async ask(request: Request, signal?: AbortSignal): Promise<Reply> {
      const job = {
        program: 'claude',
        args,
        cwd: tmpdir(),
        env: isGatewayKey ? env : withoutKey,
        input: escapeMentions(writeReasonerPrompt(request)),
        timeoutMs,
        signal,
      }
      const { stdout, failure, fault } = await processes.run(job)
      // With `verbose` set the output is an array, whose last member is the result.
      const result = findLastJsonObject(stdout)
      if (!result || (failure && !result.is_error)) throw fault('unavailable', failure ?? 'it printed no result')
      const byModel = Object.entries(isFields(result.modelUsage) ? result.modelUsage : {}) as [string, Fields][]
      const [costliest] = byModel.toSorted(([, a], [, b]) => Number(b.costUSD) - Number(a.costUSD))
      const usage = {
        model: costliest?.[0] ?? model ?? 'default',
        dollars: typeof result.total_cost_usd === 'number' ? result.total_cost_usd : undefined,
        ...countTokens(
          result.usage,
          byModel.map(([, each]) => each),
        ),
      }
      return buildBilledReply(usage, () => {
        if (result.is_error) throw classifyFailure(result, isKeyWithheld)
        return parseModelAnswers(result.result, request.questions)
      })
    },
    close: async () => processes.close(),
  })
}

function namesGateway(address = ''): boolean {
  return URL.canParse(address) && findService(new URL(address)) !== 'anthropic'
}

/** Even with no tools, the client attaches the file that `@path` names. A JSON escape means the same to the model. */
const escapeMentions = (prompt: string): string => prompt.replace(/(?<![A-Za-z0-9])@/g, '\\u0040')

/** Some versions of the client give no `api_error`, and the status does not tell these faults apart, so the text must. */
const SIGNED_OUT = /^(?:Not logged in|Login expired|Failed to authenticate)/
const SPENT = /^(?:Credit balance is too low|You've hit your )/
const TOO_LONG = /prompt is too long/i

/** No failure is retried, since the client has already made its own retries. */
function classifyFailure(
  { result, errors, subtype, api_error: cause, api_error_status: status }: Fields,
  isKeyWithheld: boolean,
): BackendError {
  const said = String(result ?? errors ?? subtype)
  const message = `Claude Code: ${redactor()(said).slice(0, 300)}`
  if (status === 401 || status === 403 || cause === 'no_credential' || SIGNED_OUT.test(said)) {
    const hint = isKeyWithheld
      ? '; claude-code uses your login, so to pay with ANTHROPIC_API_KEY use --reasoning anthropic'
      : ''
    return new BackendError('auth', 'run', message + hint)
  }
  if (status === 402 || cause === 'usage_limit_reached' || SPENT.test(said))
    return new BackendError('billing', 'run', message)
  if (status === 413 || TOO_LONG.test(said)) return new TooLongError(message)
  if (status === 404) return new BackendError('invalid_request', 'run', message)
  return new BackendError('unavailable', 'item', message)
}

/** Input counts what was read from and written to Claude's prompt cache. `modelUsage` has the side calls too. */
function countTokens(usage: unknown, byModel: Fields[]): Omit<Reply, 'model' | 'answers'> {
  const counts = byModel.length > 0 ? byModel : [usage].filter(isFields)
  function total(...keys: string[]): number | undefined {
    const given = counts.flatMap((each) => keys.flatMap((key) => readTokenCount(each[key]) ?? []))
    return given.length > 0 ? given.reduce((a, b) => a + b) : undefined
  }
  // `modelUsage` and `usage` spell the same counts differently.
  const read = ['cacheReadInputTokens', 'cache_read_input_tokens']
  const written = ['cacheCreationInputTokens', 'cache_creation_input_tokens']
  return {
    inputTokens: total('inputTokens', 'input_tokens', ...read, ...written),
    outputTokens: total('outputTokens', 'output_tokens'),
    cacheReadTokens: total(...read),
    cacheWriteTokens: total(...written),
  }
}
