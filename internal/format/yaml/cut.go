package yaml

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"eidolon/rules"
)

// This file compares nodes with their source, to find what YAML takes for its
// own signs where the user meant text.

// A cut is a part of a value's text that YAML drops or changes.
type cut struct {
	typed string // the whole text
	kind  cutKind
	sign  rune // the leading sign, or the letter after a backslash
}

type cutKind uint8

const (
	leadingSign   cutKind = iota // !Important
	gluedComment                 // room #4
	closeComment                 // Patient # 9
	comma                        // {text: light, shade}
	listComma                    // [“light, shade”]
	nullEntry                    // - null
	escapedLetter                // "he\they"
	escapedN                     // "ne\nem"
)

// matters reports whether the cut may lose something from a value of this field.
// After a number or a choice, a # can only start a comment.
func (c *cut) matters(v *rules.Value, f *rules.Field) bool {
	isWord := f.Type == rules.NumberField || f.Type == rules.ChoiceField || f.Type == rules.SwitchField
	switch c.kind {
	case gluedComment:
		return !isWord || v.Text == ""
	case closeComment, escapedN:
		return !isWord && f.Type != rules.ListField // a list's one entry is resolved again
	}
	return true
}

// resolve reports the cut: as a warning where YAML's reading is the likelier one.
func (c *cut) resolve(v *rules.Value, f *rules.Field) (*rules.Value, *rules.Problem) {
	if c.kind == comma && f.Type == rules.NumberField {
		return &rules.Value{Text: c.typed, At: v.At}, nil // for the message about 1,000
	}
	cause, otherwise := c.explain()
	hint := "put the text in quotes: " + quote(c.typed)
	if inCurly(c.typed) {
		cause, hint = curlyCause+"; "+cause, "type straight quotes: "+quote(trimCurly(c.typed))
	}
	m := rules.Mistake{
		Code: "cut-text", Message: fmt.Sprintf("%s would not print whole: %s", rules.Quote(c.typed), cause),
		Hint: hint + otherwise,
	}
	if c.kind != closeComment && c.kind != escapedN {
		return refuse(v, c.typed, m)
	}
	warning := m.At(v.At)
	warning.Severity = rules.Warning
	return v, &warning
}

// explain words the cause, and what to do if YAML's reading was meant.
func (c *cut) explain() (cause, otherwise string) {
	const comment = "YAML takes the # for the start of a comment, and would drop the rest"
	switch c.kind {
	case gluedComment:
		return comment, "; for a comment, put a space after the #, and two before it"
	case closeComment:
		return comment, "; for a comment, put two spaces before the #"
	case comma:
		return "between { and }, YAML ends a value at its first comma", `; for a key, put ": " and its value after it`
	case listComma:
		return "between [ and ], YAML ends a value at its first comma", ""
	case nullEntry:
		return "YAML takes it for nothing", "; for nothing, delete the entry"
	case escapedLetter, escapedN:
		return fmt.Sprintf(`between double quotes, YAML takes \%c for a code`, c.sign), ""
	}
	return fmt.Sprintf("YAML gives a leading %c a meaning of its own, and would drop it with its word", c.sign), ""
}

// from is the source from a node's start to the end of its line.
func (d *document) from(n *yaml.Node) string {
	if n.Line < 1 || n.Line > len(d.lines) {
		return ""
	}
	line := d.lines[n.Line-1]
	if len(line) > maxLine {
		return "" // written by a program, and slow to search for every value
	}
	return line[d.cursor.seek(line, n.Column):]
}

// maxLine is more bytes than a line typed by hand holds.
const maxLine = 4*rules.MaxLetters + 100

// A cursor is the position that was last sought. The next is usually near it, so a line
// of many values is not searched from its start for each.
type cursor struct {
	line            string
	letters, offset int // before the position; offset is in bytes
}

// seek gives the byte at which a column starts.
func (c *cursor) seek(line string, column int) int {
	if line != c.line {
		*c = cursor{line: line}
	}
	for c.letters < column-1 && c.offset < len(line) {
		_, size := utf8.DecodeRuneInString(line[c.offset:])
		c.letters, c.offset = c.letters+1, c.offset+size
	}
	for c.letters > max(column-1, 0) {
		_, size := utf8.DecodeLastRuneInString(line[:c.offset])
		c.letters, c.offset = c.letters-1, c.offset-size
	}
	return c.offset
}

// uncommented drops an ordinary comment: a # with a space on both sides.
func uncommented(text string) string {
	text, _, _ = strings.Cut(text, " # ")
	return strings.TrimSpace(text)
}

// commentCut judges what follows a plain scalar on its line. A comment is surely
// one only with two spaces before its # and one after.
func commentCut(text, rest string) *cut {
	comment := strings.TrimLeft(rest, " \t")
	after, ok := strings.CutPrefix(comment, "#")
	switch {
	case !ok:
	case after != "" && after[0] != ' ' && after[0] != '\t':
		return &cut{typed: strings.TrimSpace(text + " " + uncommented(comment)), kind: gluedComment}
	case text != "" && strings.HasPrefix(rest, " #"):
		return &cut{typed: text + strings.TrimRight(rest, " \t"), kind: closeComment}
	}
	return nil
}

// spell finds how a scalar was typed.
func (b *builder) spell(n *yaml.Node, v *rules.Value) spelling {
	s := spelling{null: n.Style == 0 && (n.Value == "null" || n.Value == "~"), cut: b.signCut(n)}
	switch {
	case s.cut != nil:
	case n.Style == yaml.DoubleQuotedStyle && !b.json:
		s.cut = b.escapeCut(n)
	case n.Style != 0 || n.Anchor != "":
	case n.Value == "":
		s.cut = commentCut("", strings.TrimLeft(b.from(n), ":-"))
	default:
		rest, last := b.after(n, b.from(n))
		s.cut = commentCut(n.Value, rest)
		if s.null && s.cut != nil && s.cut.kind == closeComment {
			s.cut = nil
		}
		if n.Column == indentOf(b.lines[min(n.Line, len(b.lines))-1])+1 {
			first, _ := utf8.DecodeRuneInString(n.Value)
			s.undashed = last > n.Line || strings.ContainsRune("-•–—·", first)
		} else {
			v.Unreadable = b.reportJoinedEntry(n.Line+1, last)
		}
	}
	return s
}

// reportJoinedEntry reports a list's entry among the later lines of a plain scalar.
func (b *builder) reportJoinedEntry(first, last int) bool {
	for line := first; line <= last; line++ {
		if text := b.lines[line-1]; keyColumn(text) > indentOf(text) {
			b.Fail("syntax", b.place(line, indentOf(text)+1),
				"this entry is indented too far, so YAML would join it to the text above",
				`line its "-" up with the others; if it is part of that text, move the "-" to the end of the line above`)
			b.hasErrors = true
			return true
		}
	}
	return false
}

// signCut finds a leading word that YAML takes for a tag or an anchor.
func (b *builder) signCut(n *yaml.Node) *cut {
	source := b.from(n)
	tag := strings.HasPrefix(source, "!") && !isStandardTag(source)
	anchor := n.Anchor != "" && !b.aliased[n] && n.Kind == yaml.ScalarNode
	if (tag || anchor) && source != "" {
		return &cut{typed: uncommented(source), kind: leadingSign, sign: rune(source[0])}
	}
	return nil
}

// escapeCut finds a backslash that takes the first letter of a word, or stands between two words.
func (d *document) escapeCut(n *yaml.Node) *cut {
	lines := d.quotedLines(n)
	found := func(kind cutKind, sign byte) *cut {
		return &cut{typed: rules.Clean(strings.Join(lines, " ")), kind: kind, sign: rune(sign)}
	}
	var doubt *cut
	for _, text := range lines {
		for i := indentOf(text); i+1 < len(text); i++ {
			if text[i] != '\\' {
				continue
			}
			i++
			next, _ := utf8.DecodeRuneInString(text[i+1:])
			switch code := text[i]; {
			case code == ' ' && i > indentOf(text)+1, unicode.IsLower(next) && strings.IndexByte("abefrtvLNP", code) >= 0:
				return found(escapedLetter, code)
			case code == 'n' && doubt == nil && unicode.IsLower(next) && !strings.Contains(n.Value, " "):
				doubt = found(escapedN, code)
			}
		}
	}
	return doubt
}

func isStandardTag(source string) bool {
	tag, _, _ := strings.Cut(source, " ")
	return slices.Contains([]string{"!!str", "!!int", "!!float", "!!bool", "!!null", "!!seq", "!!map"}, tag)
}

// after is what follows a plain scalar on its last line, and that line's number.
func (d *document) after(n *yaml.Node, source string) (rest string, line int) {
	left := n.Value
	for line = n.Line; ; line++ {
		if rest, ok := strings.CutPrefix(source, left); ok {
			return rest, line
		}
		rest, ok := strings.CutPrefix(left, strings.TrimSpace(source))
		if !ok || line >= len(d.lines) {
			return "", n.Line
		}
		left, source = strings.TrimLeft(rest, " \n"), strings.TrimLeft(d.lines[line], " \t")
	}
}

// sentence is the text of a list item such as "- She said: never", which YAML
// reads as a key and a value. It is empty for any other mapping.
func (d *document) sentence(n *yaml.Node) string {
	if len(n.Content) != 2 || n.Style&yaml.FlowStyle != 0 {
		return ""
	}
	key, value := n.Content[0], n.Content[1]
	switch {
	case key.Kind != yaml.ScalarNode || value.Kind != yaml.ScalarNode:
		return ""
	case strings.HasPrefix(d.from(n)+" ", "? "):
		return uncommented(d.from(n))
	case value.Line == key.Line && value.Style == 0 && value.Value != "":
		source := d.from(key)
		return source[:len(source)-len(d.from(value))] + value.Value
	case value.Line == key.Line && strings.HasSuffix(uncommented(d.from(value)), `"`) &&
		value.Style == yaml.DoubleQuotedStyle:
		return uncommented(d.from(key))
	case value.Style == yaml.SingleQuotedStyle:
		return key.Value + ": '" + value.Value + "'"
	}
	return strings.TrimSpace(key.Value + ": " + value.Value)
}
