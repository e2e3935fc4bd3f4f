package render

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"strconv"
)

// An update adds objects to the end of a PDF from fpdf, as the format's
// incremental update.
type update struct {
	pdf              *bytes.Buffer
	size, root, info int // from the old trailer
	oldTable         int
	offsets          []int // of the new objects
	packer           *zlib.Writer
}

func newUpdate(pdf *bytes.Buffer) (*update, error) {
	u := &update{pdf: pdf}
	trailer := pdf.Bytes()[max(bytes.LastIndex(pdf.Bytes(), []byte("trailer")), 0):]
	_, err := fmt.Sscanf(string(trailer), "trailer\n<<\n/Size %d\n/Root %d 0 R\n/Info %d 0 R\n>>\nstartxref\n%d", &u.size, &u.root, &u.info, &u.oldTable)
	if err != nil {
		return nil, fmt.Errorf("reading the PDF's trailer: %w", err)
	}
	u.packer, err = zlib.NewWriterLevel(nil, zlib.BestSpeed)
	return u, err
}

// object adds an object and returns its number.
func (u *update) object(format string, args ...any) int {
	number := u.size + len(u.offsets)
	u.offsets = append(u.offsets, u.pdf.Len())
	fmt.Fprintf(u.pdf, "%d 0 obj\n%s\nendobj\n", number, fmt.Sprintf(format, args...))
	return number
}

// stream adds compressed data, with any further entries for its dictionary.
func (u *update) stream(entries string, data []byte) int {
	var packed bytes.Buffer
	u.packer.Reset(&packed)
	_, _ = u.packer.Write(data) // a buffer cannot fail
	_ = u.packer.Close()
	return u.object("<</Filter/FlateDecode/Length %d%s>>\nstream\n%s\nendstream", packed.Len(), entries, packed.Bytes())
}

// finish gives the pages one more font, and ends the file.
func (u *update) finish(name string, font int) {
	// fpdf's pages all share object 2, and each line of its table has 20 bytes.
	const resources = 2
	table := u.pdf.Bytes()[u.oldTable+len(fmt.Sprintf("xref\n0 %d\n", u.size)):]
	start, _ := strconv.Atoi(string(table[20*resources:][:10]))
	old, _, _ := bytes.Cut(u.pdf.Bytes()[start:], []byte("endobj"))
	start = u.pdf.Len()
	u.pdf.Write(bytes.Replace(old, []byte("/Font <<"), fmt.Appendf(nil, "/Font <<%s %d 0 R", name, font), 1))
	u.pdf.WriteString("endobj\n")

	newTable := u.pdf.Len()
	fmt.Fprintf(u.pdf, "xref\n0 1\n0000000000 65535 f \n%d 1\n%010d 00000 n \n%d %d\n", resources, start, u.size, len(u.offsets))
	for _, offset := range u.offsets {
		fmt.Fprintf(u.pdf, "%010d 00000 n \n", offset)
	}
	fmt.Fprintf(u.pdf, "trailer\n<</Size %d/Root %d 0 R/Info %d 0 R/Prev %d>>\nstartxref\n%d\n%%%%EOF\n",
		u.size+len(u.offsets), u.root, u.info, u.oldTable, newTable)
}
