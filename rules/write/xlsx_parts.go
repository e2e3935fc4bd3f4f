package write

// The parts of a workbook that are always the same.

const (
	spreadsheetML = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
	linkTypes     = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	linksOpen     = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
	partType      = "application/vnd.openxmlformats-officedocument.spreadsheetml."
)

const contentTypes = `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="` + partType + `sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="` + partType + `worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="` + partType + `styles+xml"/>
</Types>`

const packageLinks = linksOpen + `
<Relationship Id="rId1" Type="` + linkTypes + `/officeDocument" Target="xl/workbook.xml"/>
</Relationships>`

const workbook = `<workbook xmlns="` + spreadsheetML + `" xmlns:r="` + linkTypes + `">
<bookViews><workbookView/></bookViews>
<sheets><sheet name="Roster" sheetId="1" r:id="rId1"/></sheets>
</workbook>`

const workbookLinks = linksOpen + `
<Relationship Id="rId1" Type="` + linkTypes + `/worksheet" Target="worksheets/sheet1.xml"/>
<Relationship Id="rId2" Type="` + linkTypes + `/styles" Target="styles.xml"/>
</Relationships>`

// The styles, by their place in cellXfs.
const (
	headingStyle = 1 + iota
	textStyle
	numberStyle
)

// Number format 49 is Text.
const styles = `<styleSheet xmlns="` + spreadsheetML + `">
<fonts count="2">
<font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font>
</fonts>
<fills count="3">
<fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFE7E6E6"/></patternFill></fill>
</fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="4">
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="49" fontId="1" fillId="2" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1" applyAlignment="1"><alignment vertical="bottom" wrapText="1"/></xf>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0" applyAlignment="1"><alignment horizontal="left" vertical="top"/></xf>
</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`
