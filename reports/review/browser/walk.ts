import type { ItemPage } from '../items.ts'
import type { Query } from './address.ts'
import { request, toUrl } from './requests.ts'

/** The items that match a filter, in the order in which the user meets them. An item keeps its place once it is listed. */
export class Walk {
  readonly seqs: number[] = []
  /** How many items matched at the start, and how many of them came before the first page. */
  total = 0
  offset = 0
  private page: number

  constructor(
    private readonly path: string,
    private readonly filter: Query,
  ) {
    this.page = Number(filter.page ?? 1)
  }

  /** The item at a place, or nothing past the end. A correction can move items up a page, so the last page is read again. */
  async find(at: number): Promise<number | undefined> {
    while (at >= this.seqs.length) {
      const { rows, total, pageSize } = await request<ItemPage>(
        toUrl(this.path, { ...this.filter, page: String(this.page) }),
      )
      if (this.seqs.length === 0) Object.assign(this, { total, offset: (this.page - 1) * pageSize })
      const fresh = rows.map(({ seq }) => seq).filter((seq) => !this.seqs.includes(seq))
      this.seqs.push(...fresh)
      if (fresh.length > 0) continue
      if (rows.length < pageSize) break
      this.page++
    }
    return this.seqs[at]
  }

  /** The place of an item. One that the filter leaves out is put first. */
  async locate(seq: number): Promise<number> {
    await this.find(0)
    if (!this.seqs.includes(seq)) {
      this.seqs.unshift(seq)
      this.total++
    }
    return this.seqs.indexOf(seq)
  }
}
