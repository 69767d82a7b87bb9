import { checkRecords } from '../../checks/records.ts'
import { readCatalog } from '../../checks/routing/catalog.ts'
import { chooseRoute, narrowCatalog, requireRanking, toRouteItem } from '../../checks/routing/route.ts'
import { listSkillFolders, readSkills, toCatalogEntry } from '../../checks/routing/skills.ts'
import { chooseSet } from '../../policy/load.ts'
import { formatFields, labelList } from '../../util/terminal.ts'
import { type Context, EXIT, type Result } from '../command.ts'
import { runInspection } from './inspection.ts'
import type { RouteFlags } from './route.ts'

export function runRoute(context: Context, request: string, flags: RouteFlags): Promise<Result> {
  return runInspection(context, 'route', flags, async (judging) => {
    const set = chooseSet(judging.policy, 'route')
    const ranking = { ...requireRanking(set), ...(flags.top && { top: flags.top }) }
    const catalog = flags.catalog
      ? await readCatalog(flags.catalog, context.warn)
      : readSkills(listSkillFolders(context.cwd, context.env)).map(toCatalogEntry)
    if (catalog.length === 0) throw new Error('no skill is installed; "bouncer skills --explain" says where it looked')
    const narrowed = narrowCatalog(request, catalog, ranking)
    const items = narrowed.shortlist.map((entry) => toRouteItem(request, entry))
    const inputs = [flags.catalog ?? 'skills']
    const checks =
      items.length > 0 ? await checkRecords(set, items, (entries) => judging.judge(set, entries, { inputs })) : []
    const result = chooseRoute(narrowed, checks, ranking)

    const { verdict, matches, did_you_mean, because, ruled_out, unchecked } = result
    const text = formatFields([
      ...labelList(
        'Match',
        matches.map(({ id, p }) => (p === undefined ? id : `${id} (${p.toFixed(2)})`)),
      ),
      [verdict === 'match' ? 'Because' : 'No match', (verdict !== 'match' || flags.explain) && because],
      ['Did you mean', did_you_mean.join(', ')],
      ...labelList('Ruled out', flags.explain ? ruled_out.map(({ id, phrase }) => `${id}, by "${phrase}"`) : []),
    ])
    const status = verdict === 'match' ? EXIT.passed : EXIT.needsLook
    return { json: result, text, status: unchecked ? EXIT.failed : status, unchecked }
  })
}
