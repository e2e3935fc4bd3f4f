package pdf

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strconv"
	"sync"
)

// A file is fpdf's finished output, split into objects so that what fpdf has no
// call for can be added. Objects are found by following references from the
// trailer, never by their numbers. After a failure its methods do no harm, and
// write returns the first error.
type file struct {
	objects    []object // by number; the first is unused
	root, info ref
	err        error
}

// An object is the text between "obj" and "endobj". It has parts, so that a
// stream is not copied when its dictionary is written or changed.
type object [3][]byte

const (
	header      = "%PDF-1.7\n%µ¶\n" // the print presets need 1.7
	objectStart = " 0 obj\n"
	objectEnd   = "\nendobj\n"
	fileEnd     = "\nstartxref\n%d\n%%%%EOF\n"
	xrefLine    = "0000000000 00000 n \n"
)

var streamEnd = []byte("\nendstream")

var errMalformed = errors.New("fpdf wrote a PDF in a form that this program does not know")

// readXref returns the offset of each object, the trailer, and where the cross-reference table starts.
func readXref(data []byte) (offsets []int, trailer dict, start int, ok bool) {
	const tailSize = 40
	tail := data[max(len(data)-tailSize, 0):]
	_, tail, _ = bytes.Cut(tail, []byte("startxref\n"))
	start, err := strconv.Atoi(string(bytes.TrimSuffix(tail, []byte("\n%%EOF\n"))))
	if err != nil || start < 0 || start > len(data) {
		return nil, nil, 0, false
	}
	table, ok := bytes.CutPrefix(data[start:], []byte("xref\n"))
	_, table, _ = bytes.Cut(table, []byte("\n"))
	table, rest, _ := bytes.Cut(table, []byte("trailer"))
	for ; ok && len(table) >= len(xrefLine); table = table[len(xrefLine):] {
		offset, err := strconv.Atoi(string(table[:10]))
		offsets, ok = append(offsets, offset), err == nil && 0 <= offset && offset < start
	}
	trailer, rest, _ = parseDict(rest)
	return offsets, trailer, start, ok && len(offsets) > 0 && string(rest) == fmt.Sprintf(fileEnd, start)
}

// parseFile splits a PDF that has one cross-reference table. The file shares data.
func parseFile(data []byte) (*file, error) {
	offsets, trailer, xref, ok := readXref(data)
	if !ok {
		return nil, errMalformed
	}
	f := &file{objects: make([]object, len(offsets)), root: trailer.ref("/Root"), info: trailer.ref("/Info")}
	starts := append(slices.Sorted(slices.Values(offsets)), xref)
	for number, start := range offsets[1:] {
		next, _ := slices.BinarySearch(starts, start+1)
		_, text, _ := bytes.Cut(data[start:starts[next]], []byte(objectStart))
		f.objects[number+1][0], ok = bytes.CutSuffix(text, []byte(objectEnd))
		if !ok {
			return nil, errMalformed
		}
	}
	return f, nil
}

// parse returns an object's dictionary, and the text after it in the same part.
func (f *file) parse(r ref) (d dict, rest []byte, ok bool) {
	if 0 < r && int(r) < len(f.objects) {
		d, rest, ok = parseDict(f.objects[r][0])
	}
	if !ok {
		f.err = cmp.Or(f.err, fmt.Errorf("%w: object %d is not a dictionary", errMalformed, r))
	}
	return d, rest, ok
}

// text returns an object that is no stream.
func (f *file) text(r ref) string {
	if r <= 0 || int(r) >= len(f.objects) {
		f.err = cmp.Or(f.err, fmt.Errorf("%w: there is no object %d", errMalformed, r))
		return ""
	}
	return string(f.objects[r][0])
}

func (f *file) firstPage() dict { return f.dict(f.child(f.dict(f.root), "/Pages").ref("/Kids")) }

// dict returns an object's dictionary.
func (f *file) dict(r ref) dict {
	d, _, _ := f.parse(r)
	return d
}

// child returns the dictionary that is a key's value, or that the value refers to.
func (f *file) child(parent dict, key string) dict {
	if d, _, ok := parseDict([]byte(parent.get(key))); ok {
		return d
	}
	return f.dict(parent.ref(key))
}

// merge adds entries to an object's dictionary, as dict.merge does.
func (f *file) merge(r ref, entries dict) {
	d, rest, ok := f.parse(r)
	if !ok {
		return
	}
	o := &f.objects[r]
	o[0] = []byte(d.merge(entries).String())
	if len(rest) > 0 {
		o[1] = rest
	}
}

// setStream replaces the data of a stream object.
func (f *file) setStream(r ref, data []byte) {
	if d, _, ok := f.parse(r); ok {
		d = d.merge(dict{{"/Length", strconv.Itoa(len(data))}})
		f.objects[r] = object{[]byte(d.String() + "\nstream\n"), data, streamEnd}
	}
}

// next is the reference that the next object will have.
func (f *file) next() ref { return ref(len(f.objects)) }

// add adds an object.
func (f *file) add(format string, args ...any) ref {
	f.objects = append(f.objects, object{fmt.Appendf(nil, format, args...)})
	return f.next() - 1
}

// addDict adds a dictionary with some more entries.
func (f *file) addDict(d dict, more ...entry) ref {
	f.objects = append(f.objects, object{[]byte(slices.Concat(d, more).String())})
	return f.next() - 1
}

// addStream adds the output of deflate, with any further entries for its dictionary.
func (f *file) addStream(entries string, deflated []byte) ref {
	start := "<</Filter/FlateDecode/Length " + strconv.Itoa(len(deflated)) + entries + ">>\nstream\n"
	f.objects = append(f.objects, object{[]byte(start), deflated, streamEnd})
	return f.next() - 1
}

// writers hold a whole sheet, so that it takes one system call.
var writers = sync.Pool{New: func() any { return bufio.NewWriterSize(nil, 128<<10) }}

// write writes the whole PDF. The catalog comes first, so that a file that was
// cut short still shows whether it was a form.
func (f *file) write(w io.Writer) error {
	if f.err != nil {
		return f.err
	}
	out := writers.Get().(*bufio.Writer)
	defer writers.Put(out)
	defer out.Reset(nil)
	out.Reset(w)
	var size int
	var sum uint32
	put := func(text []byte) {
		size, sum = size+len(text), crc32.Update(sum, crc32.IEEETable, text)
		_, _ = out.Write(text) // Flush returns the error
	}
	table, line, end := bytes.Repeat([]byte(xrefLine), len(f.objects)), []byte(nil), []byte(objectEnd)
	putObject := func(r ref) {
		line = strconv.AppendInt(line[:0], int64(size), 10)
		copy(table[int(r)*len(xrefLine)+10-len(line):], line)
		line = append(strconv.AppendInt(line[:0], int64(r), 10), objectStart...)
		put(line)
		for _, part := range f.objects[r] {
			put(part)
		}
		put(end)
	}
	put([]byte(header))
	putObject(f.root)
	for r := ref(1); r < f.next(); r++ {
		if r != f.root {
			putObject(r)
		}
	}
	copy(table, "0000000000 65535 f")
	fmt.Fprintf(out, "xref\n0 %d\n%strailer\n<</Size %[1]d/Root %[3]v/Info %v/ID%s>>"+fileEnd,
		len(f.objects), table, f.root, f.info, fileID(sum, size), size)
	return out.Flush()
}
