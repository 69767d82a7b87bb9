import type { ItemPage, WholeItem } from '../items.ts'
import type { Query } from './address.ts'
import { drain } from './outbox.ts'
import { request, toUrl } from './requests.ts'

const READ_AHEAD = 20

/** The items that match a filter, in the order in which the user meets them. An item keeps its place once it is listed. */
export class Walk {
  readonly seqs: number[] = []
  /** How many items matched at the start, and how many of them came before the first page. */
  total = 0
  offset = 0
  /** The page of the table on which each item was listed. */
  readonly pages = new Map<number, number>()
  private page: number
  private readonly ahead = new Map<number, Promise<WholeItem | undefined>>()
  private listing: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly path: string,
    private readonly filter: Query,
  ) {
    this.page = Number(filter.page ?? 1)
  }

  /** The item at a place, or nothing past the end. The items after it are read too, so that the next key need not wait. */
  async read(at: number): Promise<WholeItem | undefined> {
    if (at >= this.seqs.length) await this.list(at)
    const seq = this.seqs[at]
    if (seq === undefined) return
    if (!this.ahead.has(seq)) this.readFrom(at)
    const reading = this.ahead.get(seq)
    const next = this.seqs.slice(at, at + READ_AHEAD / 2).findIndex((each) => !this.ahead.has(each))
    if (next > 0) this.readFrom(at + next)
    if (at + READ_AHEAD === this.seqs.length) this.list(this.seqs.length).catch(() => {})
    return reading
  }

  /** Forgets what was read, since an answer may have changed it. */
  forget(): void {
    this.ahead.clear()
  }

  private request(seqs: number[]): Promise<WholeItem[]> {
    return request(toUrl(`${this.path}/${seqs}`, { question: this.filter.question }))
  }

  private readFrom(at: number): void {
    const seqs = this.seqs.slice(at, at + READ_AHEAD)
    const items = this.request(seqs)
    for (const seq of seqs) {
      const item = items.then((all) => all.find((each) => each.seq === seq))
      this.ahead.set(seq, item)
      item.catch(() => this.ahead.delete(seq))
    }
  }

  private list(at: number): Promise<void> {
    const listed = this.listing.then(() => this.listUpTo(at))
    this.listing = listed.catch(() => {})
    return listed
  }

  /** Corrections move items up the pages, so the last two pages are read again once the corrections are stored. */
  private async listUpTo(at: number): Promise<void> {
    await drain()
    this.page = Math.max(this.page - 1, Number(this.filter.page ?? 1))
    while (at >= this.seqs.length) {
      const { rows, total, pageSize } = await request<ItemPage>(
        toUrl(this.path, { ...this.filter, page: String(this.page) }),
      )
      if (this.seqs.length === 0) Object.assign(this, { total, offset: (this.page - 1) * pageSize })
      const fresh = rows.map(({ seq }) => seq).filter((seq) => !this.seqs.includes(seq))
      this.seqs.push(...fresh)
      for (const seq of fresh) this.pages.set(seq, this.page)
      if (fresh.length > 0) continue
      if (rows.length < pageSize) break
      this.page++
    }
  }

  /** The place of an item. One that the filter leaves out is put first. */
  async locate(seq: number): Promise<number> {
    await this.list(0)
    if (!this.seqs.includes(seq)) {
      const [item] = await this.request([seq])
      if (!item) throw new Error(`This run has no item number ${seq}.`)
      this.seqs.unshift(seq)
      this.total++
    }
    return this.seqs.indexOf(seq)
  }
}
