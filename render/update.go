package render

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"slices"
	"strconv"
)

// An update adds objects to the end of a PDF from fpdf, as the format's
// incremental update.
type update struct {
	pdf              *bytes.Buffer
	size, root, info int // from the old trailer
	oldTable         int
	offsets          []int    // of the new objects
	amended          [][2]int // the numbers of old objects, and their new offsets
	packer           *zlib.Writer
}

// How a file ends, as fpdf leaves it and after an update.
const (
	firstTrailer  = "trailer\n<<\n/Size %d\n/Root %d 0 R\n/Info %d 0 R\n>>\nstartxref\n%d\n%%%%EOF\n"
	updateTrailer = "trailer\n<</Size %d/Root %d 0 R/Info %d 0 R/Prev %d>>\nstartxref\n%d\n%%%%EOF\n"
)

// lastTrailer is the end of a file, from its last trailer on.
func lastTrailer(pdf []byte) string {
	return string(pdf[max(bytes.LastIndex(pdf, []byte("trailer")), 0):])
}

func newUpdate(pdf *bytes.Buffer) (*update, error) {
	u := &update{pdf: pdf}
	_, err := fmt.Sscanf(lastTrailer(pdf.Bytes()), firstTrailer, &u.size, &u.root, &u.info, &u.oldTable)
	if err != nil {
		return nil, fmt.Errorf("reading the PDF's trailer: %w", err)
	}
	u.packer, err = zlib.NewWriterLevel(nil, zlib.BestSpeed)
	return u, err
}

// next is the number that the next object will have.
func (u *update) next() int { return u.size + len(u.offsets) }

// object adds an object and returns its number.
func (u *update) object(format string, args ...any) int {
	number := u.next()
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

// old is the text of one of fpdf's objects, up to its "endobj".
func (u *update) old(number int) []byte {
	// Each line of fpdf's table has 20 bytes.
	table := u.pdf.Bytes()[u.oldTable+len(fmt.Sprintf("xref\n0 %d\n", u.size)):]
	start, _ := strconv.Atoi(string(table[20*number:][:10]))
	text, _, _ := bytes.Cut(u.pdf.Bytes()[start:], []byte("endobj"))
	return text
}

// amend writes one of fpdf's objects again, with entries added after a mark.
func (u *update) amend(number int, mark, format string, args ...any) {
	u.amended = append(u.amended, [2]int{number, u.pdf.Len()})
	u.pdf.Write(bytes.Replace(u.old(number), []byte(mark), fmt.Appendf([]byte(mark), format, args...), 1))
	u.pdf.WriteString("endobj\n")
}

// finish ends the file.
func (u *update) finish() {
	newTable := u.pdf.Len()
	u.pdf.WriteString("xref\n0 1\n0000000000 65535 f \n")
	slices.SortFunc(u.amended, func(a, b [2]int) int { return a[0] - b[0] })
	for _, object := range u.amended {
		fmt.Fprintf(u.pdf, "%d 1\n%010d 00000 n \n", object[0], object[1])
	}
	fmt.Fprintf(u.pdf, "%d %d\n", u.size, len(u.offsets))
	for _, offset := range u.offsets {
		fmt.Fprintf(u.pdf, "%010d 00000 n \n", offset)
	}
	fmt.Fprintf(u.pdf, updateTrailer, u.next(), u.root, u.info, u.oldTable, newTable)
}
