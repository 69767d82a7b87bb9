// The entry point of the model's own thread. It answers each message in turn, and null closes it.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads'
import { loadSession } from './runtime.ts'

export type ThreadMessage = { note: string } | { logits: number[][] } | { error: string }

const port = parentPort as MessagePort
const say = (said: ThreadMessage): void => port.postMessage(said)
const loading = loadSession(workerData, (note) => say({ note }))
// A failure to load is reported in the reply to the first message.
loading.catch(() => {})

port.on('message', async (rows: number[][] | null) => {
  try {
    const session = await loading
    if (rows) say({ logits: rows.length > 0 ? await session.run(rows) : [] })
    else await session.close()
  } catch (error) {
    say({ error: (error as Error).message })
  }
  if (!rows) port.close()
})
