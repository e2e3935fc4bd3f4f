package yaml

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// maxMended is how many bytes of a document are parsed again in search of more
// mistakes, so that a huge broken file is still refused quickly.
const maxMended = 1 << 20

// A slip is a syntax error, explained from the line itself.
type slip struct {
	line, column  int
	message, hint string
	mended        string // the line as it was surely meant, if that is clear
	code          string // "syntax" if empty
	outOfLine     bool   // its indent is wrong
}

// parseOrMend reports each syntax error. Where the line's meaning is clear it
// parses on with the line mended, so that one slip does not hide the rest.
func (d *document) parseOrMend() ([]*yaml.Node, bool) {
	size := 0
	for _, line := range d.lines {
		size += len(line) + 1
	}
	for spent := 0; ; spent += size {
		roots, s := d.parseOrExplain()
		if s == nil {
			return roots, true
		}
		if _, again := d.typed[s.line]; again {
			return nil, false
		}
		// Lines that only follow the one above out of line are part of its mistake.
		if _, follows := d.typed[d.previous(s.line)]; !follows || !s.outOfLine {
			d.Fail(cmp.Or(s.code, "syntax"), d.place(s.line, s.column), s.message, s.hint)
		}
		if s.mended == "" || spent > maxMended {
			return nil, false
		}
		if d.typed == nil {
			d.typed, d.lines = map[int]string{}, slices.Clone(d.lines)
		}
		d.typed[s.line], d.lines[s.line-1] = d.lines[s.line-1], s.mended
	}
}

// parseOrExplain returns the document's roots, or its first slip.
func (d *document) parseOrExplain() ([]*yaml.Node, *slip) {
	roots, err := d.parse()
	if err != nil {
		s := d.explain(err)
		return nil, &s
	}
	for i := 0; i < len(roots) && !d.json; i++ {
		if s, ok := d.strayQuote(roots[i], 0); ok {
			return nil, &s
		}
	}
	return roots, nil
}

func (d *document) explain(err error) slip {
	e := &yaml.LoadError{Message: err.Error()}
	errors.As(err, &e)
	if s, ok := d.controlCharacter(); ok {
		return s
	}
	clamp := func(line int) int { return min(max(line, 1), len(d.lines)) }
	at, context := clamp(e.Mark.Line), clamp(cmp.Or(e.ContextMark.Line, e.Mark.Line))
	if tooDeep(d.lines[at-1]) {
		return slip{
			line: at, column: 1, code: "too-large",
			message: "this is nested far deeper than any character needs", hint: "write out each value where it belongs",
		}
	}
	for line := 1; line <= at; line++ {
		if s, ok := d.openQuote(line); ok {
			return s
		}
	}
	// The parser notices a slip at or after its line. The context mark, where
	// the unfinished part began, is the useful one for a quote or bracket.
	for _, line := range []int{at, context, d.previous(at)} {
		for _, explain := range []func(int) (slip, bool){d.tab, d.unquoted, d.noSpace} {
			if s, ok := explain(line); ok {
				return s
			}
		}
	}
	if e.Mark.Line > len(d.lines) && e.ContextMark.Line > len(d.lines) {
		// The file ended where a value was due: just after an opening bracket.
		last := d.previous(len(d.lines) + 1)
		head, _ := splitLine(d.lines[min(last, len(d.lines))-1])
		e.ContextMark = yaml.Mark{Line: last, Column: utf8.RuneCountInString(head) + 1}
	}
	if s, ok := d.unclosed(e.ContextMark); ok {
		return s
	}
	head, _ := splitLine(d.lines[context-1])
	if context < at && e.ContextMark.Column == indentOf(d.lines[context-1])+1 && strings.TrimSpace(head) == "" {
		return slip{
			line: context, column: e.ContextMark.Column, message: "this line has no key",
			hint: `start it with "key: ", with "- " in a list, or with "# " for a comment`,
		}
	}
	if line := d.lines[at-1]; e.Mark.Column <= len(line)-len(strings.TrimLeft(line, " -"))+1 || d.strayIndent(at) {
		return slip{
			line: at, column: indentOf(line) + 1, outOfLine: true, mended: d.linedUp(at),
			message: "this line does not line up with the ones above it",
			hint:    `indent it as far as the others of its kind; every entry of a list starts with "- "`,
		}
	}
	return slip{
		line: at, column: e.Mark.Column, message: "this cannot be read as YAML (" + e.Message + ")",
		hint: "look for a missing comma, bracket or quote, and put text that has signs in it in quotes",
	}
}

func tooDeep(line string) bool {
	open := strings.Count(line, "[") + strings.Count(line, "{") - strings.Count(line, "]") - strings.Count(line, "}")
	return indentOf(line) > maxDepth*8 || open > maxDepth ||
		strings.Contains(line, strings.Repeat("[", maxDepth)) || strings.Contains(line, strings.Repeat("- ", maxDepth))
}

// linedUp moves a key under the one above, if it is only a little out.
func (d *document) linedUp(n int) string {
	line, above := d.lines[n-1], d.lines[d.previous(n)-1]
	_, value := splitLine(above)
	have, want := indentOf(line), keyColumn(above)
	if !hasKey(line) || !hasKey(above) || value == "" || keyColumn(line) != have ||
		max(have-want, want-have) > 2 || have < min(want, 2) {
		return ""
	}
	return strings.Repeat(" ", want) + line[have:]
}

// openQuote explains a quote that its line leaves open, where the next line is no more of its text.
func (d *document) openQuote(n int) (slip, bool) {
	head, value := splitLine(d.lines[n-1])
	if strings.TrimSpace(head) == "" || value == "" || value[0] != '"' && value[0] != '\'' ||
		strings.Contains(d.lines[n-1][len(head)+1:], value[:1]) {
		return slip{}, false
	}
	for _, next := range d.lines[n:] {
		if strings.TrimSpace(next) == "" {
			continue
		}
		if indentOf(next) > keyColumn(head) || !hasKey(next) && keyColumn(next) == indentOf(next) {
			return slip{}, false
		}
		break
	}
	s, _ := d.unclosed(yaml.Mark{Line: n, Column: utf8.RuneCountInString(head) + 1})
	s.mended = head + quote(value[1:])
	return s, true
}

func (d *document) controlCharacter() (slip, bool) {
	isControl := func(r rune) bool { return r != '\t' && unicode.IsControl(r) || r == 0xFFFE || r == 0xFFFF }
	for i, line := range d.lines {
		if at := strings.IndexFunc(line, isControl); at >= 0 {
			r, _ := utf8.DecodeRuneInString(line[at:])
			return slip{
				line: i + 1, column: utf8.RuneCountInString(line[:at]) + 1,
				message: fmt.Sprintf("there is an invisible control character here, %U", r),
				hint:    "delete it, or type the line again",
			}, true
		}
	}
	return slip{}, false
}

func (d *document) tab(n int) (slip, bool) {
	line := d.lines[n-1]
	column := strings.IndexByte(line, '\t')
	if column < 0 || strings.Trim(line[:column], " -") != "" {
		return slip{}, false
	}
	s := slip{line: n, column: column + 1, message: "this line is indented with a tab, which YAML does not allow",
		hint: "replace every tab with spaces, so that the line starts under the others of its kind"}
	// A key after another key's value can only be meant to line up with it.
	above, text := d.lines[d.previous(n)-1], strings.TrimLeft(line, " \t")
	if _, value := splitLine(above); value != "" && !strings.HasPrefix(text, "-") {
		s.mended = strings.Repeat(" ", keyColumn(above)) + text
	}
	return s, true
}

// parses reports whether a line is YAML by itself.
func parses(line string) bool {
	_, err := (&document{lines: []string{line}}).parse()
	return err == nil
}

// unquoted explains text with a sign in it that YAML takes for its own.
func (d *document) unquoted(n int) (slip, bool) {
	head, value := splitLine(d.lines[n-1])
	if value == "" || strings.TrimSpace(head) == "" || parses(d.lines[n-1]) {
		return slip{}, false
	}
	s := slip{line: n, column: utf8.RuneCountInString(head) + 1, mended: head + quote(value)}
	if start := keyColumn(head); d.isSentence(n) && start < len(head) {
		s.mended = head[:start] + quote(head[start:]+value)
	}
	s.hint = "put the text in quotes: " + strings.TrimSpace(s.mended)
	first, _ := utf8.DecodeRuneInString(value)
	switch colon := strings.Index(value+" ", ": "); {
	case inCurly(value):
		s.message = curlyCause + ", so it takes a sign in this text for its own"
		s.mended = head + quote(trimCurly(value))
		s.hint = "type straight quotes: " + strings.TrimSpace(s.mended)
	case first == '"' && strings.Count(value, `"`) == 2 && strings.HasSuffix(value, `"`) && strings.Contains(value, `\`):
		s.message = `between double quotes, YAML takes a \ for the start of a code`
		s.mended = head + quote(value[1:len(value)-1])
		s.hint = "use single quotes: " + strings.TrimSpace(s.mended)
	case (first == '"' || first == '\'') && !strings.ContainsRune(value[1:], first),
		first == '{' && (!strings.Contains(value, "}") || strings.Contains(value, ": ")),
		first == '[' && !strings.Contains(value, "]"):
		return slip{}, false // not closed on this line
	case first == '*' && d.anchors(value[1:]):
		return slip{}, false
	case !unicode.IsLetter(first) && !unicode.IsDigit(first) && first < unicode.MaxASCII &&
		!strings.ContainsRune("(<+./", first):
		s.message = fmt.Sprintf("YAML gives a leading %c a meaning of its own, so this text needs quotes around it", first)
	case colon >= 0:
		s.column += utf8.RuneCountInString(value[:colon])
		s.message = "YAML takes this colon for the start of another value, so this text needs quotes around it"
	default:
		return slip{}, false
	}
	return s, true
}

// isSentence reports a list's entry of one line, whose start does not look like a key.
func (d *document) isSentence(n int) bool {
	line := d.lines[n-1]
	start := keyColumn(line)
	key, _, _ := strings.Cut(line[start:], ":")
	return start > indentOf(line) && (n == len(d.lines) || indentOf(d.lines[n]) < start) &&
		(key != strings.ToLower(key) || strings.Contains(key, " "))
}

// anchors reports whether the document gives some value this name.
func (d *document) anchors(name string) bool {
	return slices.ContainsFunc(d.lines, func(line string) bool { return strings.Contains(line, "&"+name) })
}

// noSpace explains "rating:3" and "-text".
func (d *document) noSpace(n int) (slip, bool) {
	line := d.lines[n-1]
	start := keyColumn(line)
	text := line[start:]
	at := strings.IndexFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && r != '_' })
	glued := at > 0 && text[at] == ':' || at == 0 && text[0] == '-' && !strings.HasPrefix(text, "--")
	if !glued || at+1 == len(text) || text[at+1] == ' ' || text[at+1] == '\t' {
		return slip{}, false
	}
	mended := line[:start+at+1] + " " + text[at+1:]
	return slip{
		line: n, column: utf8.RuneCountInString(line[:start+at]) + 1, mended: mended,
		message: fmt.Sprintf(`YAML needs a space after this "%c"`, text[at]), hint: "write " + strings.TrimSpace(mended),
	}, true
}

// unclosed explains a quote or bracket that the parser never saw the end of.
func (d *document) unclosed(mark yaml.Mark) (slip, bool) {
	opener := strings.TrimSpace(d.from(&yaml.Node{Line: mark.Line, Column: mark.Column}))
	if opener == "" {
		return slip{}, false
	}
	closer, ok := map[byte]string{'"': `"`, '\'': "'", '{': "}", '[': "]"}[opener[0]]
	if !ok {
		return slip{}, false
	}
	s := slip{line: mark.Line, column: mark.Column, message: fmt.Sprintf("this %c is never closed", opener[0])}
	s.hint = fmt.Sprintf("add the closing %s; if the %c is part of the text, put quotes around the whole text",
		closer, opener[0])
	if strings.Contains(opener[1:], closer) {
		s.message = fmt.Sprintf("what is between this %c and its %s cannot be read", opener[0], closer)
		s.hint = "put a comma between the parts, and quotes around any text that has a comma, colon, # or bracket in it"
	}
	if strings.ContainsAny(opener, `“”„`) {
		s.message += " (" + curlyCause + ")"
	}
	return s, true
}
