import { batchServer } from './batch-server.ts'
import { systemOne } from './system-one.ts'
import { workspace } from './workspace.ts'

export const ITEMS = 12

/** A judge that is unsure of every item, and a batch server that says yes to every third. */
export async function batching(provider, { answer = () => undefined, intercept } = {}) {
  const rows = Array.from({ length: ITEMS }, (_, at) => ({
    id: `i${at}`,
    text: `note ${at} ${at % 3 ? 'no' : 'YES'} p=0.5`,
  }))
  const space = workspace({ 'in.jsonl': rows })
  const judge = await systemOne()
  const server = await batchServer(provider, {
    answer: (prompt, attempt) => answer(prompt, attempt) ?? { answer: prompt.includes('YES') },
    intercept,
  })
  const args = ['judge', 'in.jsonl', '--ask', 'Is it?', '--backend', judge.backend, '--json', ...server.flags]
  async function listYeses() {
    const yeses = await space.sql(
      "SELECT item FROM latest WHERE verdict = 'deny' AND verdict_by = 'reasoning' ORDER BY seq",
    )
    return yeses.map(({ item }) => item)
  }
  return { ...space, server, args, listYeses, judge: () => space.run(args, { env: server.env }) }
}

export const YESES = ['i0', 'i3', 'i6', 'i9']
