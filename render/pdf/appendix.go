package pdf

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"strconv"
	"sync"
)

// An appendix adds what fpdf has no call for to the end of its PDF: art that was
// compressed ahead, the font of shaped letters, and form fields.
type appendix struct {
	body       []byte       // fpdf's, without its table and trailer
	added      bytes.Buffer // kept apart, so that a large body is not copied to make room
	table      []byte       // a line for each object
	root, info int
}

const (
	tableHead = "xref\n0 %d\n"
	tableLine = "%010d 00000 n \n"
	lineSize  = 20
	trailer   = "trailer\n<<\n/Size %d\n/Root %d 0 R\n/Info %d 0 R\n>>\nstartxref\n%d\n%%%%EOF\n"
)

// lastTrailer is the end of a file, from its last trailer on.
func lastTrailer(pdf []byte) string {
	return string(pdf[max(bytes.LastIndex(pdf, []byte("trailer")), 0):])
}

func newAppendix(pdf []byte) (*appendix, error) {
	a := new(appendix)
	var size, start int
	if _, err := fmt.Sscanf(lastTrailer(pdf), trailer, &size, &a.root, &a.info, &start); err != nil {
		return nil, fmt.Errorf("reading the PDF's trailer: %w", err)
	}
	a.body, a.table = pdf[:start], pdf[start+len(fmt.Sprintf(tableHead, size)):][:size*lineSize]
	a.added.Grow(48 << 10)
	return a, nil
}

// offset is where the next byte goes.
func (a *appendix) offset() int { return len(a.body) + a.added.Len() }

// next is the number that the next object will have.
func (a *appendix) next() int { return len(a.table) / lineSize }

// object adds an object and returns its number.
func (a *appendix) object(format string, args ...any) int {
	number := a.begin()
	fmt.Fprintf(&a.added, format, args...)
	a.added.WriteString("\nendobj\n")
	return number
}

// stream adds data from pack, with any further entries for its dictionary.
func (a *appendix) stream(entries string, packed []byte) int {
	number := a.begin()
	fmt.Fprintf(&a.added, "<</Filter/FlateDecode/Length %d%s>>\nstream\n", len(packed), entries)
	a.added.Write(packed)
	a.added.WriteString("\nendstream\nendobj\n")
	return number
}

func (a *appendix) begin() int {
	number := a.next()
	a.table = fmt.Appendf(a.table, tableLine, a.offset())
	fmt.Fprintf(&a.added, "%d 0 obj\n", number)
	return number
}

// old is the text of one of fpdf's objects.
func (a *appendix) old(number int) []byte {
	start, _ := strconv.Atoi(string(a.table[number*lineSize:][:10]))
	_, text, _ := bytes.Cut(a.body[start:], []byte("obj\n"))
	text, _, _ = bytes.Cut(text, []byte("\nendobj"))
	return text
}

// replace gives one of fpdf's objects a new text.
func (a *appendix) replace(number int, text []byte) {
	copy(a.table[number*lineSize:], fmt.Sprintf(tableLine, a.offset()))
	fmt.Fprintf(&a.added, "%d 0 obj\n%s\nendobj\n", number, text)
}

// amend adds entries to one of fpdf's objects, after a mark.
func (a *appendix) amend(number int, mark, format string, args ...any) {
	a.replace(number, bytes.Replace(a.old(number), []byte(mark), fmt.Appendf([]byte(mark), format, args...), 1))
}

// finish writes the whole file.
func (a *appendix) finish(w io.Writer) error {
	start := a.offset()
	fmt.Fprintf(&a.added, tableHead+"%s"+trailer, a.next(), a.table, a.next(), a.root, a.info, start)
	if _, err := w.Write(a.body); err != nil {
		return err
	}
	_, err := a.added.WriteTo(w)
	return err
}

// Huffman codes alone halve a path's digits. Looking for repeats would save a
// little more, and add a fifth to the time of one sheet.
var packers = sync.Pool{New: func() any {
	packer, _ := zlib.NewWriterLevel(nil, zlib.HuffmanOnly)
	return packer
}}

// pack compresses a stream.
func pack(data []byte) []byte {
	packer := packers.Get().(*zlib.Writer)
	defer packers.Put(packer)
	packed := bytes.NewBuffer(make([]byte, 0, len(data)*2/3+32))
	packer.Reset(packed)
	_, _ = packer.Write(data) // a buffer cannot fail
	_ = packer.Close()
	return packed.Bytes()
}
