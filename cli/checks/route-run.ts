import { readCatalog } from '../../checks/routing/catalog.ts'
import { choose, itemOf, narrow, rankingOf } from '../../checks/routing/route.ts'
import { asEntry, shelvesOf, skillsOn } from '../../checks/routing/skills.ts'
import { chooseSet } from '../../policy/load.ts'
import { inert } from '../../util/inert.ts'
import { facts, listed } from '../../util/terminal.ts'
import { EXIT } from '../flags/inspection.ts'
import { warn } from '../io.ts'
import { withJudging } from './judging.ts'
import type { RouteFlags } from './route.ts'

export function runRoute(request: string, flags: RouteFlags): Promise<void> {
  return withJudging('route', flags, async (judging) => {
    const set = chooseSet(judging.policy, 'route')
    const ranking = { ...rankingOf(set), ...(flags.top && { top: flags.top }) }
    const catalog = flags.catalog
      ? await readCatalog(flags.catalog, warn)
      : skillsOn(shelvesOf('.', process.env)).map(asEntry)
    if (catalog.length === 0) throw new Error('no skill is installed; "bouncer skills --explain" says where it looked')
    const narrowed = narrow(request, catalog, ranking)
    const items = narrowed.shortlist.map((entry) => itemOf(request, entry))
    const result = choose(
      narrowed,
      items.length > 0 ? await judging.check(set, items, { inputs: [flags.catalog ?? 'skills'] }) : [],
      ranking,
    )

    const { verdict, matches, did_you_mean, because, ruled_out, unchecked } = result
    const lines = facts([
      ...listed(
        'Match',
        matches.map(({ id, p }) => (p === undefined ? id : `${id} (${p.toFixed(2)})`)),
      ),
      [verdict === 'match' ? 'Because' : 'No match', (verdict !== 'match' || flags.explain) && because],
      ['Did you mean', did_you_mean.join(', ')],
      ...listed('Ruled out', flags.explain ? ruled_out.map(({ id, phrase }) => `${id}, by "${phrase}"`) : []),
    ])
    judging.finish(result, inert(lines), { status: unchecked ? 1 : verdict === 'match' ? 0 : EXIT.ask, unchecked })
  })
}
