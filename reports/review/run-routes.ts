import { createReadStream, rmSync } from 'node:fs'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import type { DuckDBConnection } from '@duckdb/node-api'
import { type Context, Hono } from 'hono'
import { HTTPException } from 'hono/http-exception'
import * as z from 'zod'
import { prependBom } from '../../datasets/export/formats.ts'
import { writeStoredRun } from '../../datasets/export/stored-run.ts'
import { recordLabels } from '../../datasets/labels/labelling.ts'
import { readWhole } from '../../datasets/store/read-whole.ts'
import { findStoredRun, type StoredRun } from '../../datasets/store/recording.ts'
import type { Store } from '../../datasets/store/store.ts'
import { listSpellings } from '../../engine/calibrate/scoring/columns.ts'
import type { Price, Question } from '../../policy/types.ts'
import { makeUniqueName } from '../../util/owner.ts'
import { writeWholeFile } from '../../util/whole-file.ts'
import { readRunData } from '../html/data.ts'
import { compareSideBySide } from './comparison.ts'
import { FILTER, readItems, readPage } from './items.ts'
import { describeRun, listRunsWithProgress } from './runs.ts'
import { readSlowly } from './slow-read.ts'

const SEQ = z.coerce.number().int().nonnegative()
const SEQS = z.array(SEQ).max(50)
const DOWNLOAD = z.object({ format: z.enum(['csv', 'xlsx']) })
const CORRECTION = z.object({ question: z.string(), label: z.string().nullable() })

/** The plots style themselves inline, so they get a frame of their own, in which no script runs. */
const PLOTS_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'"

/** The routes that read stored runs, and the one that corrects an answer. */
export function createRunRoutes(store: Store, loadPrices: () => Record<string, Price>): Hono {
  const read = <T>(use: (db: DuckDBConnection) => Promise<T>): Promise<T> => readWhole(store, use, { failIfHeld: true })
  const readRun = <T>(c: Context, use: (db: DuckDBConnection, run: StoredRun) => Promise<T>): Promise<T> =>
    read(async (db) => use(db, await findRun(db, c.req.param('run'))))
  async function readAllOfRun<T>(c: Context, use: (db: DuckDBConnection, run: StoredRun) => Promise<T>): Promise<T> {
    const run = await readRun(c, async (_, found) => found)
    return readSlowly(store, run.run_id, (db) => use(db, run))
  }

  return new Hono()
    .get('/', async (c) => c.json(await read((db) => listRunsWithProgress(db, store))))
    .get('/:run', async (c) => c.json(await readRun(c, (db, run) => describeRun(db, store, run))))
    .get('/:run/plots', async (c) => {
      const data = await readAllOfRun(c, (db, run) => readRunData(db, run, loadPrices))
      const { renderPlots } = await import('../html/page.ts')
      return c.html(renderPlots(data), 200, { 'Content-Security-Policy': PLOTS_POLICY })
    })
    .get('/:run/items', async (c) => {
      const filter = FILTER.parse(c.req.query())
      return c.json(await readRun(c, (db, run) => readPage(db, run, findQuestion(run, filter.question), filter)))
    })
    .get('/:run/items/:seqs', async (c) => {
      const seqs = SEQS.parse(c.req.param('seqs').split(','))
      return c.json(await readRun(c, (db, run) => readItems(db, run, findQuestion(run, c.req.query('question')), seqs)))
    })
    .post('/:run/items/:seq', async (c) => {
      const { question, label } = CORRECTION.parse(await c.req.json())
      const [run, { seq, item, state, person }] = await readRun(
        c,
        async (db, run) => [run, await findItem(db, run, c)] as const,
      )
      const labels = listSpellings(run.set.questions[findQuestion(run, question)] as Question).map(([each]) => each)
      if (label !== null && !labels.includes(label)) refuse(400, `"${label}" is no answer to "${question}".`)
      if (state === null) refuse(400, 'This item has no stored text, so a correction has nothing to belong to.')
      const given = { run_id: run.run_id, seq, item, question, state, label, picked: 'review' as const }
      await recordLabels(store, run.set, (record) => record(given), { leavesFoldToReader: true })
      return c.json({ replaced: person })
    })
    .get('/:run/table', async (c) => {
      const { format } = DOWNLOAD.parse(c.req.query())
      // The table goes to a file first, so that a slow download does not hold the store.
      const path = join(store.scratch, makeUniqueName('table'))
      await readAllOfRun(c, (db, run) => {
        const chunks = writeStoredRun(db, run, format, store.scratch)
        return writeWholeFile(path, format === 'csv' ? prependBom(chunks) : chunks, 0o600)
      })
      const file = createReadStream(path).on('close', () => rmSync(path, { force: true }))
      c.header('Content-Type', 'application/octet-stream')
      c.header('Content-Disposition', `attachment; filename="results.${format}"`)
      return c.body(Readable.toWeb(file) as ReadableStream)
    })
    .get('/:run/compare/:later', async (c) =>
      c.json(
        await readAllOfRun(c, async (db, run) => compareSideBySide(db, run, await findRun(db, c.req.param('later')))),
      ),
    )
}

function refuse(status: 400 | 404, message: string): never {
  throw new HTTPException(status, { message })
}

function findRun(db: DuckDBConnection, name = ''): Promise<StoredRun> {
  return findStoredRun(db, name).catch((error: Error) => refuse(404, error.message))
}

function findQuestion({ set }: StoredRun, name = Object.keys(set.questions)[0] ?? ''): string {
  return Object.hasOwn(set.questions, name) ? name : refuse(404, `This run has no question "${name}".`)
}

async function findItem(db: DuckDBConnection, run: StoredRun, c: Context) {
  const seq = SEQ.parse(c.req.param('seq'))
  const [item] = await readItems(db, run, findQuestion(run, c.req.query('question')), [seq])
  return item ?? refuse(404, `This run has no item number ${seq}.`)
}
