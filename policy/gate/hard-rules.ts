import { once } from '../../util/once.ts'
import { type Secret, secretsIn } from '../redaction.ts'
import { splitLine, verbOf, withShortFlags } from '../shell/tokens.ts'
import { type Call, commandOf, scriptOf, targetOf } from './call.ts'
import { labelOf } from './labels.ts'
import { anyMatch } from './patterns.ts'
import { isRehearsal, matcher, PARSED_PREDICATES } from './predicates.ts'
import type { Gate, HardRule, ShellTables, When } from './types.ts'

const TOKEN_PREDICATES: (keyof When)[] = ['first_token', 'tokens', 'not_tokens', 'token_prefix', 'path_labelled']

/**
 * The rules that a call matches, in order. A `when` with only the original Bouncer's predicates reads the line as the
 * original did; one with any parsed predicate reads the commands that the line would run.
 */
export function* matchingRules(call: Call, { hardRules, shell }: Gate): Generator<HardRule> {
  const line = commandOf(call)
  const secrets = once(() => secretsIn(line ?? ''))
  const split = once(() => splitLine(line ?? ''))
  const parsed = once(() => {
    const script = scriptOf(call, shell.programs)
    const live = script.commands.filter((command) => !isRehearsal(command, shell))
    return { live, holds: matcher(script, call.place, shell) }
  })

  function matches(when: When): boolean {
    const { text, target_labelled } = when
    const target = target_labelled && targetOf(call)
    if (target_labelled && !(target && target_labelled.includes(labelOf(target, shell) ?? ''))) return false
    if (text && !text.some((part) => line?.toLowerCase().includes(part.toLowerCase()))) return false
    if (when.redacts_as && !secrets().some((secret) => isWanted(secret, when))) return false

    const uses = (predicates: (keyof When)[]): boolean => predicates.some((name) => when[name] !== undefined)
    if (!uses(PARSED_PREDICATES))
      return !uses(TOKEN_PREDICATES) || split().some((tokens) => tokensHold(when, tokens, shell))
    const { live, holds } = parsed()
    return live.some(
      (command) =>
        holds(when, command) &&
        (!uses(TOKEN_PREDICATES) || tokensHold(when, [command.name, ...command.args.map((arg) => arg.text)], shell)),
    )
  }
  for (const rule of hardRules) if (rule.when.some(matches)) yield rule
}

function isWanted({ kind, value }: Secret, { redacts_as = [], secret_like, secret_unlike = [] }: When): boolean {
  return (
    redacts_as.includes(kind) && (!secret_like || anyMatch(secret_like, [value])) && !anyMatch(secret_unlike, [value])
  )
}

function tokensHold(when: When, written: string[], tables: ShellTables): boolean {
  const tokens = withShortFlags(written)
  const labelled = (token: string): boolean =>
    [token.replace(/^[<>]+/, ''), token.slice(token.lastIndexOf(':') + 1)].some((path) =>
      when.path_labelled?.includes(labelOf(path, tables) ?? ''),
    )
  return (
    (!when.first_token || when.first_token.includes(verbOf(written) ?? '')) &&
    (!when.tokens || when.tokens.every((token) => tokens.includes(token))) &&
    !when.not_tokens?.some((token) => tokens.includes(token)) &&
    (!when.token_prefix || when.token_prefix.some((prefix) => tokens.some((token) => token.startsWith(prefix)))) &&
    (!when.path_labelled || written.some(labelled))
  )
}
