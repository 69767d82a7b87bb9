// A bundle of its own, which is loaded only while the hook is on.

import { chooseRoute, narrowCatalog, requireRanking, toRouteItem } from '../../checks/routing/route.ts'
import { listSkillFolders, readSkills, toCatalogEntry } from '../../checks/routing/skills.ts'
import { isTypedByUser } from '../../datasets/logs/turns.ts'
import { redactor } from '../../policy/redaction.ts'
import type { QuestionSet } from '../../policy/types.ts'
import { clip } from '../../util/clip.ts'
import { specific } from '../agents/claude-code/reply.ts'
import type { Occasion, Said } from './occasion.ts'

const LONGEST_PROMPT = 2000

/** Tells Claude of the one skill that clearly fits a prompt. */
export async function suggestSkill(occasion: Occasion): Promise<Said> {
  const { payload, policy, setting } = occasion
  const skip = (because: string): Said => occasion.skip('skills', ['route'], because)
  const prompt = typeof payload.prompt === 'string' ? payload.prompt : ''
  if (!isTypedByUser(prompt) || prompt.trimStart().startsWith('/'))
    return skip('the prompt is a command, or not typed by the user')
  const set = policy.checkSets.route as QuestionSet
  const catalog = readSkills(listSkillFolders(setting.cwd, setting.env))
    .filter(({ manual }) => !manual)
    .map(toCatalogEntry)
  if (catalog.length === 0) return skip('no skill is installed')

  const [request, ranking] = [clip(redactor(set.redact)(prompt), LONGEST_PROMPT), requireRanking(set)]
  const narrowed = narrowCatalog(request, catalog, ranking)
  const checks = await occasion.checkEach(
    'route',
    narrowed.shortlist.map((entry) => toRouteItem(request, entry)),
  )
  const { matches, because, unchecked } = chooseRoute(narrowed, checks, ranking)
  const best = matches[0]
  const speaks = best && policy.hooks.skills === 'advise'
  const gap = checks.find(({ status }) => status !== 'ok')
  const findings = [{ set: 'route', verdict: 'allow', question: best?.id ?? ranking.by, p: best?.p, because } as const]
  const outcome = gap
    ? { status: gap.status, because: unchecked, error: gap.error }
    : ({ status: 'ok', verdict: best ? 'allow' : 'ask', findings } as const)
  occasion.logCheck('skills', { set: 'route', ...outcome }, { emitted: speaks ? 'context' : undefined })
  const additionalContext = `Bouncer: the skill ${JSON.stringify(best?.id.slice(0, 100))} may fit this request. Use it only if it does.`
  return speaks ? { reply: specific('UserPromptSubmit', { additionalContext }) } : {}
}
