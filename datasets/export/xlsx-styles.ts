/** The styles that every workbook has. Text that is `quoted` stays text even when its cell is edited. */
export const STYLE = { plain: 0, header: 1, quoted: 2 }

const FIXED_STYLES = [
  'numFmtId="0" fontId="0"',
  'numFmtId="0" fontId="1" applyFont="1" quotePrefix="1"',
  'numFmtId="0" fontId="0" quotePrefix="1"',
]
/** Lower ids are Excel's own formats. */
const FIRST_FORMAT_ID = 164

/** Collects the number formats that a sheet's cells use. */
export class Styles {
  private readonly formats = new Map<string, number>()

  /** Gives the style that has this number format. */
  findFormat(code: string): number {
    if (!this.formats.has(code)) this.formats.set(code, this.formats.size)
    return FIXED_STYLES.length + (this.formats.get(code) as number)
  }

  /** The content of `styleSheet`. */
  toXml(): string {
    const codes = [...this.formats.keys()].map((code) => code.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`))
    const formats = codes.map((code, at) => `<numFmt numFmtId="${FIRST_FORMAT_ID + at}" formatCode="${code}"/>`)
    const numbered = codes.map((_, at) => `numFmtId="${FIRST_FORMAT_ID + at}" fontId="0" applyNumberFormat="1"`)
    const styles = [...FIXED_STYLES, ...numbered].map((each) => `<xf ${each} fillId="0" borderId="0" xfId="0"/>`)
    const font = '<sz val="11"/><name val="Calibri"/>'
    const fills = ['none', 'gray125'].map((pattern) => `<fill><patternFill patternType="${pattern}"/></fill>`)
    return [
      formatList('numFmts', formats),
      formatList('fonts', [`<font>${font}</font>`, `<font><b/>${font}</font>`]),
      formatList('fills', fills),
      formatList('borders', ['<border><left/><right/><top/><bottom/><diagonal/></border>']),
      formatList('cellStyleXfs', ['<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>']),
      formatList('cellXfs', styles),
      formatList('cellStyles', ['<cellStyle name="Normal" xfId="0" builtinId="0"/>']),
    ].join('')
  }
}

function formatList(name: string, elements: string[]): string {
  return elements.length === 0 ? '' : `<${name} count="${elements.length}">${elements.join('')}</${name}>`
}
