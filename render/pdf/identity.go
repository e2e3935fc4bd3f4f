package pdf

import (
	"fmt"
	"hash/crc32"
)

// Creator is the /Creator in the metadata of every PDF that this package writes.
// Most programs keep it when they save the file again.
const Creator = "Eidolon Sheets"

// fileID is the trailer's /ID: the CRC-32 and the size of all that comes before
// the cross-reference table. It shows changes, but proves nothing against a forger.
func fileID(sum uint32, size int) string {
	return fmt.Sprintf("[<%08X%024X><%08[1]X%024X>]", sum, size)
}

// Unchanged reports whether data is a PDF from this package that no program has
// since added to or saved again. It unpacks nothing, and so is quick.
func Unchanged(data []byte) bool {
	_, trailer, xref, ok := readXref(data)
	return ok && trailer.get("/ID") == fileID(crc32.ChecksumIEEE(data[:xref]), xref)
}
