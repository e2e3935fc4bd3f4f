package pdf

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
)

// A ref is an object's number. It prints as a reference, and a []ref as an array of them.
type ref int

func (r ref) String() string { return strconv.Itoa(int(r)) + " 0 R" }

// refsIn lists the references in a value that is one, or an array that starts with some.
func refsIn(value string) (refs []ref) {
	for words := strings.Fields(strings.Trim(value, "[]")); len(words) >= 3 && words[2] == "R"; words = words[3:] {
		number, _ := strconv.Atoi(words[0])
		refs = append(refs, ref(number))
	}
	return refs
}

// firstRef returns the reference that a value starts with, or 0.
func firstRef(value string) ref {
	number, rest, _ := strings.Cut(strings.TrimLeft(value, "[ \n"), " ")
	if !strings.HasPrefix(rest, "0 R") {
		return 0
	}
	n, _ := strconv.Atoi(number)
	return ref(n)
}

// A dict is a PDF dictionary, in its written order.
type dict []entry

// An entry has its key, slash included, and its value as they are written.
type entry struct{ key, value string }

func (d dict) index(key string) int {
	return slices.IndexFunc(d, func(e entry) bool { return e.key == key })
}

// get returns a key's value, or "" if it has none.
func (d dict) get(key string) string {
	if i := d.index(key); i >= 0 {
		return d[i].value
	}
	return ""
}

// ref returns the object that a key refers to, or 0 if there is none.
func (d dict) ref(key string) ref { return firstRef(d.get(key)) }

// merge adds entries, in place of any with the same keys. As in PDF, a null value means no entry.
func (d dict) merge(entries dict) dict {
	for _, e := range entries {
		if i := d.index(e.key); i >= 0 {
			d[i] = e
		} else {
			d = append(d, e)
		}
	}
	return slices.DeleteFunc(d, func(e entry) bool { return e.value == "null" })
}

func (d dict) String() string {
	b := append(make([]byte, 0, 512), "<<"...)
	for _, e := range d {
		b = append(append(append(b, e.key...), ' '), e.value...)
	}
	return string(append(b, ">>"...))
}

func isSpace(c byte) bool { return c == ' ' || c == '\n' || c == '\r' || c == '\t' }

func skipSpace(text []byte, at int) int {
	for at < len(text) && isSpace(text[at]) {
		at++
	}
	return at
}

// parseDict reads the dictionary at the start of text, and returns what follows
// it. It is for what fpdf and this package write: it knows no comments.
func parseDict(text []byte) (d dict, rest []byte, ok bool) {
	at := skipSpace(text, 0)
	if !bytes.HasPrefix(text[at:], []byte("<<")) {
		return nil, nil, false
	}
	const usual = 16
	spans := make([][4]int, 0, usual) // where each key and value starts and ends
	for at = skipSpace(text, at+2); at < len(text) && text[at] == '/'; {
		keyEnd := at + 1
		for keyEnd < len(text) && !isSpace(text[keyEnd]) && strings.IndexByte("/<[(", text[keyEnd]) < 0 {
			keyEnd++
		}
		value := skipSpace(text, keyEnd)
		next := value + valueLength(text[value:])
		valueEnd := next
		for valueEnd > value && isSpace(text[valueEnd-1]) {
			valueEnd--
		}
		spans, at = append(spans, [4]int{at, keyEnd, value, valueEnd}), next
	}
	if !bytes.HasPrefix(text[at:], []byte(">>")) {
		return nil, nil, false
	}
	whole := string(text[:at])
	d = make(dict, len(spans), len(spans)+2) // with room for what is merged in
	for i, span := range spans {
		d[i] = entry{whole[span[0]:span[1]], whole[span[2]:span[3]]}
	}
	return d, text[at+2:], true
}

// valueLength counts the bytes up to the next key, or the end of the dictionary.
func valueLength(text []byte) int {
	brackets, parentheses := 0, 0
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '(':
			parentheses++
		case c == ')':
			parentheses--
		case c == '\\':
			i++
		case parentheses > 0: // in a string
		case c == '<' || c == '[':
			brackets++
		case brackets == 0 && (c == '>' || c == '/' && i > 0):
			return i
		case c == '>' || c == ']':
			brackets--
		}
	}
	return len(text)
}

// literal writes text as a PDF string.
func literal(text string) string {
	special := func(r rune) bool { return r < ' ' || r > unicode.MaxASCII || r == '(' || r == ')' || r == '\\' }
	if strings.ContainsFunc(text, special) {
		return fmt.Sprintf("<%X>", textString(text))
	}
	return "(" + text + ")"
}

// textString encodes text as UTF-16BE with its byte-order mark.
func textString(text string) string { return string(appendUTF16([]byte{0xFE, 0xFF}, []rune(text)...)) }

func appendUTF16(b []byte, runes ...rune) []byte {
	for _, unit := range utf16.Encode(runes) {
		b = append(b, byte(unit>>8), byte(unit))
	}
	return b
}
