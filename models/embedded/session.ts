import { Worker } from 'node:worker_threads'
import { builtPath } from '../../policy/locate.ts'
import { isDebertaV3 } from './deberta.ts'
import type { ModelFiles } from './files.ts'
import type { ModelSession, ModelSource } from './runtime.ts'
import type { ThreadMessage } from './thread.ts'

/** The model on a thread of its own, so that reading, journalling and signals go on while it works. One batch at a time. */
export async function startModelThread(
  files: ModelFiles,
  config: Record<string, unknown>,
  say?: (text: string) => void,
  { file, threads }: { file?: string; threads?: number } = {},
): Promise<ModelSession> {
  // The names are looked up together, so that a cached file is found without a request for the others.
  const path = await (file
    ? files(file)
    : files(...(isDebertaV3(config) ? ['model.safetensors'] : []), 'onnx/model.onnx', 'model.onnx'))
  if (!path) throw new Error('it has no model.onnx, and is not a DeBERTa-v3 with model.safetensors')
  const thread = new Worker(builtPath('model-thread.cjs'), {
    workerData: { path, config, threads } satisfies ModelSource,
  })
  let waiter: { resolve(logits: number[][]): void; reject(error: Error): void } | undefined
  let ended: Error | undefined
  thread.on('message', (said: ThreadMessage) => {
    if ('note' in said) say?.(said.note)
    else if ('error' in said) waiter?.reject(new Error(said.error))
    else waiter?.resolve(said.logits)
  })
  thread.on('error', (error) => {
    ended = error
  })
  const exit = new Promise<void>((resolve) =>
    thread.on('exit', () => {
      ended ??= new Error("the model's thread has ended")
      resolve(waiter?.reject(ended))
    }),
  )

  const session: ModelSession = {
    run: (rows) =>
      new Promise((resolve, reject) => {
        if (ended) throw ended
        waiter = { resolve, reject }
        thread.postMessage(rows)
      }),
    close(): Promise<void> {
      thread.postMessage(null)
      return exit
    },
  }
  await session.run([]).catch((error) => session.close().then(() => Promise.reject(error)))
  return session
}
