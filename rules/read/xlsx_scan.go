package read

import (
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"
)

// A scanner reads one XML part. After an error it gives no more tokens.
type scanner struct {
	decoder *xml.Decoder
	input   io.LimitedReader
	depth   int
	buffer  []byte
	err     error
}

// scan visits each opening tag of a part.
func (b *workbook) scan(part string, visit func(*scanner, xml.StartElement) error) error {
	f := b.parts[part]
	if f == nil {
		return errDamaged
	}
	// Many worksheets may name one part.
	if b.unpacked += f.UncompressedSize64; b.unpacked > MaxFile {
		return errUnpacked
	}
	input, err := f.Open()
	if err != nil {
		return err
	}
	s := &scanner{input: io.LimitedReader{R: input}}
	s.decoder = xml.NewDecoder(&s.input)
	for s.err == nil {
		if tag, ok := s.next().(xml.StartElement); ok {
			if err := visit(s, tag); err != nil {
				s.err = err
			}
		}
	}
	if errors.Is(s.err, io.EOF) && s.depth == 0 {
		return input.Close()
	}
	return s.err
}

func (s *scanner) next() (token xml.Token) {
	if s.err != nil {
		return nil
	}
	s.input.N = maxToken
	if token, s.err = s.decoder.RawToken(); s.input.N <= 0 {
		s.err = tooLarge("a cell of this workbook is far longer than any spreadsheet allows")
	}
	switch token.(type) {
	case xml.StartElement:
		if s.depth++; s.depth > maxNesting {
			s.err = errDamaged
		}
	case xml.EndElement:
		s.depth--
	}
	return token
}

// children visits the tags inside the one just opened, up to its end.
func (s *scanner) children(visit func(xml.StartElement)) {
	for depth := s.depth; s.err == nil && s.depth >= depth; {
		if tag, ok := s.next().(xml.StartElement); ok {
			visit(tag)
		}
	}
}

// text reads to the end of the tag just opened: a value, or runs of rich text
// without their guides to pronunciation.
func (s *scanner) text() string {
	s.buffer = s.buffer[:0]
	wanted := true // space before the first run does no harm
	for depth := s.depth; s.err == nil && s.depth >= depth; {
		switch token := s.next().(type) {
		case xml.StartElement:
			wanted = token.Name.Local == "t"
			if token.Name.Local == "rPh" {
				s.children(func(xml.StartElement) {})
			}
		case xml.EndElement:
			wanted = false
		case xml.CharData:
			if wanted {
				s.buffer = append(s.buffer, token...)
			}
		}
	}
	return unescape(string(s.buffer))
}

// unescape reads _x000D_, which is how a workbook spells what XML cannot hold.
func unescape(text string) string {
	var b strings.Builder
	for {
		before, after, found := strings.Cut(text, "_x")
		if !found && b.Len() == 0 {
			return text
		}
		if b.WriteString(before); !found {
			return b.String()
		}
		code, err := strconv.ParseUint(after[:min(4, len(after))], 16, 16)
		if text = after; err == nil && len(after) > 4 && after[4] == '_' {
			b.WriteRune(rune(code))
			text = after[5:]
		} else {
			b.WriteString("_x")
		}
	}
}

func attribute(tag xml.StartElement, name string) string {
	for _, a := range tag.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
