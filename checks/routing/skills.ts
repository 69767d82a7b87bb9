import { readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { parseDocument } from 'yaml'
import { claudeFolder, projectRoot } from '../../policy/locate.ts'
import { type Fields, isFields } from '../../util/fields.ts'
import { tryOrIgnore } from '../../util/files.ts'
import type { CatalogEntry } from './route.ts'

export interface Skill {
  name: string
  description: string
  source: 'user' | 'project' | 'plugin' | 'synced'
  path: string
  /** Only the user may start it. */
  manual: boolean
}

export interface SkillFolder {
  source: Skill['source']
  folder: string
  /** A plugin's name, which goes before its skills'. */
  prefix?: string
}

const LARGEST_SKILL = 1024 * 1024
const LONGEST_DESCRIPTION = 1536
const SYNCED = 'synced'

const readJson = (path: string): Fields => tryOrIgnore(() => JSON.parse(readFileSync(path, 'utf8'))) ?? {}
const listFolder = (folder: string): string[] =>
  (tryOrIgnore(() => readdirSync(folder)) ?? []).sort().map((name) => join(folder, name))

/** The folders that hold skills. Of two skills with one name, Claude Code takes the earlier. */
export function listSkillFolders(cwd: string, env: NodeJS.ProcessEnv): SkillFolder[] {
  const own = claudeFolder(env)
  const project = projectRoot(cwd)
  const settings = [
    join(own, 'settings.json'),
    join(project, '.claude/settings.json'),
    join(project, '.claude/settings.local.json'),
  ]
  const enabled = Object.assign({}, ...settings.map((path) => readJson(path).enabledPlugins))
  const plugins: SkillFolder[] = []
  for (const [name, installs] of Object.entries(readJson(join(own, 'plugins/installed_plugins.json')).plugins ?? {})) {
    if (enabled[name] === false) continue
    for (const { installPath, projectPath } of [installs].flat().filter(isFields)) {
      const isForThisProject = !projectPath || resolve(String(projectPath)) === project
      if (typeof installPath !== 'string' || !isForThisProject) continue
      plugins.push({ source: 'plugin', folder: join(installPath, 'skills'), prefix: name.split('@')[0] })
    }
  }
  const projects = [...new Set([resolve(cwd), project])].map(
    (folder): SkillFolder => ({ source: 'project', folder: join(folder, '.claude/skills') }),
  )
  return [
    { source: 'user', folder: join(own, 'skills') },
    ...projects,
    ...plugins,
    { source: SYNCED, folder: join(own, 'skills', SYNCED) },
  ]
}

/** Reads the skills in these folders, sorted by name. `onSkip` is called for each one that is left out. */
export function readSkills(
  skillFolders: SkillFolder[],
  onSkip: (path: string, because: string) => void = () => {},
): Skill[] {
  const skills = new Map<string, Skill>()
  for (const { source, folder, prefix } of skillFolders) {
    // Synced skills may lie in a folder for each account.
    const folders = listFolder(folder).flatMap((each) => (source === SYNCED ? [each, ...listFolder(each)] : each))
    for (const path of folders.map((each) => join(each, 'SKILL.md'))) {
      const stats = tryOrIgnore(() => statSync(path))
      if (!stats?.isFile()) continue
      const front =
        stats.size > LARGEST_SKILL
          ? undefined
          : tryOrIgnore(() => parseFrontMatter(new TextDecoder().decode(readFileSync(path))))
      const own = String(front?.name || basename(join(path, '..')))
      const name = prefix && !own.startsWith(`${prefix}:`) ? `${prefix}:${own}` : own
      const description = [front?.description, front?.when_to_use]
        .filter(Boolean)
        .join(' ')
        .replace(/\s+/g, ' ')
        .trim()
        .slice(0, LONGEST_DESCRIPTION)
        .toWellFormed()
      if (!description) onSkip(path, front ? 'it has no description' : 'it cannot be read, or is over 1 MiB')
      else if (!skills.has(name))
        skills.set(name, {
          name,
          description,
          source,
          path,
          manual: String(front?.['disable-model-invocation']) === 'true',
        })
      else if (skills.get(name)?.path !== path) onSkip(path, `${skills.get(name)?.path} has the same name`)
    }
  }
  return [...skills.values()].sort((a, b) => (a.name < b.name ? -1 : 1))
}

/** Reads a skill's front matter. The first paragraph stands in for a missing description. */
function parseFrontMatter(text: string): Fields {
  const [, header = '', body = text] =
    /^---[ \t]*\r?\n([\s\S]*?)^---[ \t]*$([\s\S]*)/m.exec(text.startsWith('---') ? text : '') ?? []
  const document = parseDocument(header)
  // Claude Code takes `description: Use when: …`, which is not YAML.
  const lines = [...header.matchAll(/^([\w-]+):[ \t]*(.*)/gm)].map(([, key, value]) => [key, value])
  const fields = document.errors.length > 0 ? Object.fromEntries(lines) : document.toJS()
  return {
    description: body.split(/\r?\n\s*\n/).find((each) => /^\s*[^\s#]/.test(each)),
    ...(isFields(fields) && fields),
  }
}

export const toCatalogEntry = ({ name, description }: Skill): CatalogEntry => ({
  id: name,
  text: description,
  utterances: [],
  negatives: [],
  tags: [],
})
