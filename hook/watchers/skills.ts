// A bundle of its own, which is loaded only while the hook is on.

import { chooseRoute, narrowCatalog, requireRanking, toRouteItem } from '../../checks/routing/route.ts'
import { listSkillFolders, readSkills, toCatalogEntry } from '../../checks/routing/skills.ts'
import { redactor } from '../../policy/redaction.ts'
import type { QuestionSet } from '../../policy/types.ts'
import { clip } from '../../util/clip.ts'
import type { WatchContext, WatchResult } from './types.ts'

const LONGEST_PROMPT = 2000

/** Tells the model of the one skill that clearly fits a prompt. */
export async function suggestSkill({
  event,
  policy,
  setting,
  checker,
}: WatchContext): Promise<WatchResult | undefined> {
  const skip = (because: string): undefined => checker.logSkipped('skills', ['route'], because)
  const { typedText, isCommand } = event.prompt
  if (!typedText || isCommand) return skip('the prompt is a command, or not typed by the user')
  const set = policy.checkSets.route as QuestionSet
  const catalog = readSkills(listSkillFolders(setting.cwd, setting.env))
    .filter(({ manual }) => !manual)
    .map(toCatalogEntry)
  if (catalog.length === 0) return skip('no skill is installed')

  const request = clip(redactor(set.redact)(typedText), LONGEST_PROMPT)
  const ranking = requireRanking(set)
  const narrowed = narrowCatalog(request, catalog, ranking)
  const items = narrowed.shortlist.map((entry) => toRouteItem(request, entry))
  const checks = await checker.checkEach('route', items)
  const { matches, because, unchecked } = chooseRoute(narrowed, checks, ranking)
  const best = matches[0]
  const suggests = best && policy.hooks.skills === 'advise'
  const unfinished = checks.find(({ status }) => status !== 'ok')
  const finding = { set: 'route', verdict: 'allow', question: best?.id ?? ranking.by, p: best?.p, because } as const
  const finished = { status: 'ok', verdict: best ? 'allow' : 'ask' } as const
  const outcome = unfinished
    ? { status: unfinished.status, because: unchecked, error: unfinished.error }
    : { ...finished, findings: [finding] }
  checker.logCheck('skills', { set: 'route', ...outcome }, { emitted: suggests ? 'context' : undefined })
  if (!suggests) return undefined
  return {
    context: `Bouncer: the skill ${JSON.stringify(best.id.slice(0, 100))} may fit this request. Use it only if it does.`,
  }
}
