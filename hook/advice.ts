import type { Advice, Permission } from './types.ts'

const STRICTEST_FIRST: Permission[] = ['deny', 'ask', 'allow']

/** Puts each text on a line of its own. With no text, the result is undefined. */
export function joinTexts(texts: (string | undefined)[]): string | undefined {
  return texts.filter(Boolean).join('\n') || undefined
}

/** The strictest permission wins, and the texts add up. */
export function combineAdvice(pieces: Advice[], { mayApprove }: { mayApprove: boolean }): Advice {
  const permissions = pieces
    .flatMap(({ permission }) => permission ?? [])
    .filter(({ verdict }) => mayApprove || verdict !== 'allow')
  const verdict = STRICTEST_FIRST.find((candidate) => permissions.some((each) => each.verdict === candidate))
  const reasons = permissions.filter((each) => each.verdict === verdict).map(({ reason }) => reason)
  return {
    permission: verdict && { verdict, reason: reasons.join('\n') },
    context: joinTexts(pieces.map(({ context }) => context)),
    objection: joinTexts(pieces.map(({ objection }) => objection)),
    message: joinTexts(pieces.map(({ message }) => message)),
  }
}
