import { openSource } from '../../datasets/sources/index.ts'
import { workspace } from './workspace.ts'

/** Writes the files, and reads `paths` (by default, all of them). Places and ids are relative to their folder. */
export async function readFiles(files, { paths = Object.keys(files), prepare = (_space) => {}, ...options } = {}) {
  const space = workspace(files)
  await prepare(space)
  const [met, skipped, warned] = [[], [], []]
  const source = openSource(paths.map(space.path), {
    ...options,
    onSkip: (skip) => skipped.push(skip),
    warn: (message) => warned.push(message),
  })
  for await (const entry of source) met.push(entry)
  const local = (value) => value.replace(`${space.dir}/`, '')
  return {
    rows: met.map((entry) => entry.fields ?? `${local(entry.place)} ${entry.cause}`),
    unread: met.map(({ unread }) => unread?.because),
    places: met.map(({ place }) => local(place)),
    skips: skipped.map(({ place, reason }) => `${local(place)}: ${reason}`),
    warnings: warned.map(local),
    progress: source.progress(),
  }
}

export const rowsOf = async (name, content, options) => (await readFiles({ [name]: content }, options)).rows
