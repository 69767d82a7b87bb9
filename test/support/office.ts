import JSZip from 'jszip'

export function zip(files, compression = 'DEFLATE') {
  const archive = new JSZip()
  for (const [name, content] of Object.entries(files)) archive.file(name, content)
  return archive.generateAsync({ type: 'nodebuffer', compression })
}

const TYPES = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'

function relations(targets) {
  const links = targets.map(
    ([type, path], at) => `<Relationship Id="r${at}" Type="${TYPES}/${type}" Target="${path}"/>`,
  )
  return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${links.join('')}</Relationships>`
}

/** A cell is a number, a text, its own XML, or null. */
function toCell(value) {
  if (value === null) return '<c/>'
  if (typeof value === 'number') return `<c><v>${value}</v></c>`
  return value.startsWith('<c') ? value : `<c t="inlineStr"><is><t>${value}</t></is></c>`
}

/** `sheets` has the rows of each sheet by its name. Style 1 has the first of `formats`, each a code or a built-in id. */
export function xlsx(sheets, { formats = [], shared = [], hidden = [], properties = '', calculation = '' } = {}) {
  const names = Object.keys(sheets)
  const tabs = names.map(
    (name, at) => `<sheet name="${name}" r:id="r${at}" state="${hidden.includes(name) ? 'hidden' : 'visible'}"/>`,
  )
  const codes = formats.map((code, at) => `<numFmt numFmtId="${200 + at}" formatCode="${code}"/>`)
  const styles = formats.map((code, at) => `<xf numFmtId="${typeof code === 'number' ? code : 200 + at}"/>`)
  const toSheet = (rows) =>
    `<worksheet><sheetData>${rows.map((cells) => `<row>${cells.map(toCell).join('')}</row>`).join('')}</sheetData></worksheet>`
  return zip({
    '_rels/.rels': relations([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<x:workbook><x:workbookPr ${properties}/><x:sheets>${tabs.join('')}</x:sheets><x:calcPr ${calculation}/></x:workbook>`,
    'xl/_rels/workbook.xml.rels': relations([
      ...names.map((_, at) => ['worksheet', `/xl/worksheets/${at}.xml`]),
      ['styles', 'styles.xml'],
      ['sharedStrings', 'sharedStrings.xml'],
    ]),
    'xl/styles.xml': `<styleSheet><numFmts>${codes.join('')}</numFmts><cellXfs><xf/>${styles.join('')}</cellXfs></styleSheet>`,
    'xl/sharedStrings.xml': `<sst>${shared.map((text) => `<si>${text}</si>`).join('')}</sst>`,
    ...Object.fromEntries(names.map((name, at) => [`xl/worksheets/${at}.xml`, toSheet(sheets[name])])),
  })
}

export function docx(body, otherParts = {}) {
  const word = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
  return zip({
    '_rels/.rels': relations([['officeDocument', 'word/document.xml']]),
    'word/document.xml': `<w:document ${word}><w:body>${body}</w:body></w:document>`,
    ...otherParts,
  })
}

/** Makes the archive declare another unpacked size for its last file. */
export function declareSize(archive, size) {
  const changed = Buffer.from(archive)
  changed.writeUInt32LE(size, changed.lastIndexOf('PK\x01\x02') + 24)
  return changed
}
