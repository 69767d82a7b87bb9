import { readCatalog } from '../../checks/routing/catalog.ts'
import { chooseRoute, narrowCatalog, requireRanking, toRouteItem } from '../../checks/routing/route.ts'
import { listSkillFolders, readSkills, toCatalogEntry } from '../../checks/routing/skills.ts'
import { chooseSet } from '../../policy/load.ts'
import { escapeForTerminal } from '../../util/inert.ts'
import { formatFields, labelList } from '../../util/terminal.ts'
import { EXIT } from '../flags/inspection.ts'
import { warn } from '../io.ts'
import { withJudging } from './judging.ts'
import type { RouteFlags } from './route.ts'

export function runRoute(request: string, flags: RouteFlags): Promise<void> {
  return withJudging('route', flags, async (judging) => {
    const set = chooseSet(judging.policy, 'route')
    const ranking = { ...requireRanking(set), ...(flags.top && { top: flags.top }) }
    const catalog = flags.catalog
      ? await readCatalog(flags.catalog, warn)
      : readSkills(listSkillFolders('.', process.env)).map(toCatalogEntry)
    if (catalog.length === 0) throw new Error('no skill is installed; "bouncer skills --explain" says where it looked')
    const narrowed = narrowCatalog(request, catalog, ranking)
    const items = narrowed.shortlist.map((entry) => toRouteItem(request, entry))
    const result = chooseRoute(
      narrowed,
      items.length > 0 ? await judging.check(set, items, { inputs: [flags.catalog ?? 'skills'] }) : [],
      ranking,
    )

    const { verdict, matches, did_you_mean, because, ruled_out, unchecked } = result
    const lines = formatFields([
      ...labelList(
        'Match',
        matches.map(({ id, p }) => (p === undefined ? id : `${id} (${p.toFixed(2)})`)),
      ),
      [verdict === 'match' ? 'Because' : 'No match', (verdict !== 'match' || flags.explain) && because],
      ['Did you mean', did_you_mean.join(', ')],
      ...labelList('Ruled out', flags.explain ? ruled_out.map(({ id, phrase }) => `${id}, by "${phrase}"`) : []),
    ])
    judging.finish(result, escapeForTerminal(lines), {
      status: unchecked ? 1 : verdict === 'match' ? 0 : EXIT.ask,
      unchecked,
    })
  })
}
