package yaml

import (
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"eidolon/rules"
)

// This file compares nodes with their source, to find what YAML takes for its
// own signs where the user meant text.

// from is the source from a node's start to the end of its line.
func (d *document) from(n *yaml.Node) string {
	if n.Line < 1 || n.Line > len(d.lines) {
		return ""
	}
	line := d.lines[n.Line-1]
	if len(line) > maxLine {
		return "" // written by a program, and slow to search for every value
	}
	return line[offset(line, n.Column):]
}

// maxLine is more bytes than a line typed by hand holds.
const maxLine = 4*rules.MaxLetters + 100

// offset is the byte at which a column starts.
func offset(line string, column int) int {
	for i := range line {
		if column--; column <= 0 {
			return i
		}
	}
	return len(line)
}

// uncommented drops an ordinary comment: a # with a space on both sides.
func uncommented(text string) string {
	text, _, _ = strings.Cut(text, " # ")
	return strings.TrimSpace(text)
}

// gluedComment returns text if it is a comment with no space after its #.
func gluedComment(text string) string {
	text = strings.TrimLeft(text, " \t")
	if after, ok := strings.CutPrefix(text, "#"); !ok || after != "" && (after[0] == ' ' || after[0] == '\t') {
		return ""
	}
	return uncommented(text)
}

// findCut notes text that YAML drops from a scalar.
func (b *builder) findCut(n *yaml.Node, v *rules.Value) {
	source := b.from(n)
	switch {
	case b.findCutMark(n, v):
	case n.Style != 0 || n.Anchor != "":
	case n.Value == "":
		v.RawText, v.OnlyComment = gluedComment(strings.TrimLeft(source, ":-")), true
	default:
		rest, last := b.after(n, source)
		if comment := gluedComment(rest); comment != "" {
			v.RawText, v.OnlyComment = n.Value+" "+comment, true
		}
		b.findJoin(n, v, last)
	}
}

// findJoin notes lines that YAML runs together as one text, though they may be
// meant as a list's entries.
func (b *builder) findJoin(n *yaml.Node, v *rules.Value, last int) {
	if n.Column == indentOf(b.lines[min(n.Line, len(b.lines))-1])+1 {
		first, _ := utf8.DecodeRuneInString(n.Value)
		v.Undashed = last > n.Line || strings.ContainsRune("-•–—·", first)
		return
	}
	for line := n.Line + 1; line <= last && !v.Unreadable; line++ {
		if text := b.lines[line-1]; keyColumn(text) > indentOf(text) {
			b.Fail("syntax", b.place(line, indentOf(text)+1), "this entry is indented too far, so YAML would join it to the text above",
				`line its "-" up with the others; if it is part of that text, move the "-" to the end of the line above`)
			v.Unreadable, b.spoilt = true, true
		}
	}
}

// findCutMark notes a leading word that YAML takes for a tag or an anchor.
func (b *builder) findCutMark(n *yaml.Node, v *rules.Value) bool {
	source := b.from(n)
	tag := strings.HasPrefix(source, "!") && !isStandardTag(source)
	anchor := n.Anchor != "" && !b.aliased[n] && n.Kind == yaml.ScalarNode
	if (tag || anchor) && source != "" {
		v.RawText = uncommented(source)
	}
	return v.RawText != ""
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
	case strings.HasPrefix(d.from(n), "? "):
		return uncommented(d.from(n))
	case value.Line == key.Line && value.Style == 0 && value.Value != "":
		source := d.from(key)
		return source[:len(source)-len(d.from(value))] + value.Value
	case value.Line == key.Line && strings.HasSuffix(uncommented(d.from(value)), `"`) && value.Style == yaml.DoubleQuotedStyle:
		return uncommented(d.from(key))
	case value.Style == yaml.SingleQuotedStyle:
		return key.Value + ": '" + value.Value + "'"
	}
	return strings.TrimSpace(key.Value + ": " + value.Value)
}
