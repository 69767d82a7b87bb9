import { randomUUID } from 'node:crypto'
import { createWriteStream, existsSync, readdirSync, statSync } from 'node:fs'
import { mkdir, rename, rm } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { systemClock } from '../../pipeline/clock.ts'
import { retry } from '../../pipeline/limits/retry.ts'
import { fingerprint } from '../../util/fingerprint.ts'
import { createDispatcher } from '../http/proxy.ts'
import { countDownloadAttempts, fetchFile } from './hub.ts'

/** Gives the local path of the first of these files that the model has. */
export type ModelFiles = (...names: string[]) => Promise<string | undefined>

const MODEL_ALIASES: Record<string, string> = {
  base: 'MoritzLaurer/deberta-v3-base-zeroshot-v2.0@8e7e5af5983a0ddb1a5b45a38b129ab69e2258e8',
  small: 'MoritzLaurer/deberta-v3-xsmall-zeroshot-v1.1-all-33@262ae02f29173eec1c250f90804dc7edc677dcff',
}

/** Finds a model by its alias, folder or Hugging Face id. `model` keys the answer cache, so it changes with a folder's files. */
export function locateModel(
  wanted: string,
  env: NodeJS.ProcessEnv,
  say?: (text: string) => void,
): { model: string; files: ModelFiles } {
  const isNamed = Object.hasOwn(MODEL_ALIASES, wanted)
  if (!isNamed && existsSync(wanted) && statSync(wanted).isDirectory()) {
    const names = readdirSync(wanted, { recursive: true, encoding: 'utf8' }).filter((name) =>
      /\.(json|onnx|safetensors)$/.test(name),
    )
    const stamps = names.sort().map((name) => [name, statSync(join(wanted, name)).mtimeMs])
    return { model: `${resolve(wanted)}@${fingerprint(String(stamps)).slice(-7)}`, files: openFolder(wanted) }
  }
  const [, repo, revision = 'main'] =
    /^(\w[\w.-]*\/\w[\w.-]*)(?:@(\w[\w./-]*))?$/.exec(isNamed ? (MODEL_ALIASES[wanted] as string) : wanted) ?? []
  if (!repo)
    throw new Error(
      `the model "${wanted}" is no folder, no Hugging Face id, and none of ${Object.keys(MODEL_ALIASES).join(', ')}`,
    )
  return {
    model: `${repo}@${revision.replace(/(?<=^[0-9a-f]{7})[0-9a-f]{33}$/, '')}`,
    // A revision such as refs/pr/1 is one segment, of the URL and of the folder.
    files: openHubModel(repo, encodeURIComponent(revision), env, say),
  }
}

function openFolder(folder: string): ModelFiles {
  return async (...names) => names.map((name) => join(folder, name)).find(existsSync)
}

/**
 * Downloads each file once, into the user's cache folder. After that no network is needed. Hugging Face's own
 * client is not used, because it fails behind mirrors that send no ETag with a partial reply.
 */
function openHubModel(
  repo: string,
  revision: string,
  env: NodeJS.ProcessEnv,
  say?: (text: string) => void,
): ModelFiles {
  const cache = env.BOUNCER_MODELS || join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'bouncer', 'models')
  const folder = join(cache, repo, revision)

  async function downloadOnce(name: string): Promise<string | undefined> {
    const path = join(folder, name)
    const dispatcher = createDispatcher(env)
    const partial = `${path}.${randomUUID()}.partial`
    try {
      const response = await fetchFile(`${repo}/resolve/${revision}/${name}`, env, dispatcher)
      if (!response?.body) return undefined
      const megabytes = Math.round(Number(response.headers.get('content-length')) / 1e6)
      if (megabytes > 20) say?.(`Downloading ${repo} (${megabytes} MB) to ${cache}`)
      await mkdir(dirname(path), { recursive: true, mode: 0o700 })
      await pipeline(response.body, createWriteStream(partial))
      await rename(partial, path)
      return path
    } finally {
      await rm(partial, { force: true })
      await dispatcher.destroy()
    }
  }

  function download(name: string): Promise<string | undefined> {
    return retry(() => downloadOnce(name), countDownloadAttempts, systemClock).catch(({ message, cause }: Error) => {
      throw new Error(`cannot download ${name}: ${cause instanceof Error ? cause.message : message}`)
    })
  }

  return async (...names) => {
    let path = await openFolder(folder)(...names)
    for (const name of names) path ??= await download(name)
    return path
  }
}
