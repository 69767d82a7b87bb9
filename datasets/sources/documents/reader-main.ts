// The entry point of the process that reader-process.ts starts.
import { Worker } from 'node:worker_threads'
import { LARGEST_RECORD } from '../input.ts'
import { type DocumentReply, type DocumentRequest, type DocumentText, MEMORY_LIMIT } from './messages.ts'

const EXTRACTORS = {
  pdf: async () => (await import('./pdf.ts')).extractPdf,
  docx: async () => (await import('./docx.ts')).extractDocx,
  html: async () => (await import('./html.ts')).extractHtml,
}

/** Node's heap limit does not count buffers, so a second thread ends the process at the limit, or when its run has gone. */
const WATCHDOG = `setInterval(() => {
  const isOver = process.memoryUsage.rss() > ${MEMORY_LIMIT * 2 ** 20}
  if (isOver || process.ppid !== ${process.ppid}) process.kill(process.pid, 'SIGKILL')
}, 20)`

async function extract(request: DocumentRequest): Promise<DocumentText> {
  const extracted = await (await EXTRACTORS[request.format]())(request)
  // One character past the limit is enough for the run to refuse it.
  return { ...extracted, text: extracted.text.slice(0, LARGEST_RECORD + 1) }
}

new Worker(WATCHDOG, { eval: true }).unref()
// Ctrl-C reaches this process too, and the run decides what happens then.
process.on('SIGINT', () => {})
// PDF.js leaves promises of its own rejected after an error that it has also thrown.
process.on('unhandledRejection', () => {})
process.on('message', async (request: DocumentRequest) => {
  const result = await extract(request).catch((error: Error) => ({ error: error.message }))
  process.send?.({ ...result, memory: process.memoryUsage.rss() / 2 ** 20 } satisfies DocumentReply)
})
