import type { Command } from 'commander'
import { fingerprint } from '../../util/fingerprint.ts'
import { countNoun, formatFields, labelList, toOneLine } from '../../util/terminal.ts'
import type { Context, Result, ToAction } from '../command.ts'
import { type InspectionFlags, withInspection } from '../flags/inspection.ts'

export function skillsCommand(program: Command, toAction: ToAction): void {
  const command = program
    .command('skills')
    .summary("list Claude Code's installed skills")
    .description(
      'List the skills that "bouncer route --skills" chooses from: the project\'s, your own, plugins\' and synced ones.',
    )
    .option('-v, --verbose', 'give whole descriptions and paths')
  withInspection(command, '0, or 1 for an error.', 'bouncer skills --verbose').action(toAction(listSkills))
}

async function listSkills({ cwd, env }: Context, flags: InspectionFlags & { verbose?: boolean }): Promise<Result> {
  const { listSkillFolders, readSkills } = await import('../../checks/routing/skills.ts')
  const places = listSkillFolders(cwd, env)
  const folders = places.map(({ folder }) => folder)
  const passed_over: { path: string; because: string }[] = []
  if (flags.dryRun)
    return { json: { dry_run: true, folders, passed_over }, text: formatFields(labelList('Looked in', folders)) }

  const skills = readSkills(places, (path, because) => passed_over.push({ path, because }))
  const criteria = Object.fromEntries(skills.map(({ name, description }) => [name, description]))
  const explanation = flags.explain ? { folders, passed_over } : undefined
  const lines = formatFields([
    ...skills.flatMap(({ name, source, description, path }): [string, string | false][] => [
      [toOneLine(name, 60), `${source.padEnd(7)}  ${flags.verbose ? description : toOneLine(description, 80)}`],
      ['', !!flags.verbose && path],
    ]),
    ...labelList('Looked in', explanation?.folders ?? []),
    ...labelList('Passed over', explanation?.passed_over.map(({ path, because }) => `${path}: ${because}`) ?? []),
  ])
  return {
    json: { fingerprint: fingerprint(JSON.stringify(criteria)), criteria, skills, ...explanation },
    text: [lines, countNoun(skills.length, 'skill')].filter(Boolean).join('\n'),
  }
}
