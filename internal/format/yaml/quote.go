package yaml

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// quote is text as YAML needs it to be taken literally.
func quote(text string) string {
	if strings.ContainsAny(text, `"\`) {
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return `"` + text + `"`
}

// curlyQuotes are what phones and word processors type for " and '. To YAML they are letters.
const curlyQuotes = "“”„‘’‚«»"

// curlyCause explains why text in curly quotes is read as if it had none.
const curlyCause = "curly quotes are not quotes to YAML"

func startsCurly(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return strings.ContainsRune(curlyQuotes, first)
}

// inCurly reports whether text starts and ends with a curly quote.
func inCurly(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return startsCurly(text) && strings.ContainsRune(curlyQuotes, last)
}

func trimCurly(text string) string { return strings.Trim(text, curlyQuotes) }

// closingQuote is the index of the quote that ends a quoted text, or -1. Text starts after the opening one.
func closingQuote(text string, mark byte) int {
	for i := 0; i < len(text); i++ {
		switch {
		case mark == '"' && text[i] == '\\', mark == '\'' && strings.HasPrefix(text[i:], "''"):
			i++
		case text[i] == mark:
			return i
		}
	}
	return -1
}

// quotedLines are the lines of a quoted scalar as they were typed, without the quotes.
func (d *document) quotedLines(n *yaml.Node) (lines []string) {
	text := d.from(n)
	start := strings.IndexAny(text, `"'`) // after any anchor or tag
	if start < 0 {
		return nil
	}
	mark, text := text[start], text[start+1:]
	for next := n.Line; next < len(d.lines) && closingQuote(text, mark) < 0; next++ {
		lines, text = append(lines, text), d.lines[next]
	}
	return append(lines, text[:max(closingQuote(text, mark), 0)])
}

// strayQuote finds a quote that the parser pairs with one on a later line, though a key
// or an entry lies between them. Outer is the indent of what holds n; text that goes on
// over several lines is indented further than that.
func (d *document) strayQuote(n *yaml.Node, outer int) (slip, bool) {
	if n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 && strings.ContainsAny(n.Value, ":-") {
		for i, text := range d.quotedLines(n) {
			if i > 0 && indentOf(text) <= outer && (hasKey(text) || keyColumn(text) > indentOf(text)) {
				return d.swallowed(n, n.Line+i), true
			}
		}
	}
	if n.Style&yaml.FlowStyle == 0 {
		outer = n.Column - 1
	}
	for _, child := range n.Content {
		if s, ok := d.strayQuote(child, outer); ok {
			return s, true
		}
	}
	return slip{}, false
}

func (d *document) swallowed(n *yaml.Node, line int) slip {
	rest := d.from(n)
	head, text := strings.TrimSuffix(d.lines[n.Line-1], rest), uncommented(rest)
	mended := head + quote(text)
	return slip{
		line: n.Line, column: n.Column, mended: mended,
		message: fmt.Sprintf("YAML takes this %c for a quote, which is not closed here and swallows line %d",
			text[0], d.first+line-1),
		hint: fmt.Sprintf("add the closing %c; if it is part of the text, write %s", text[0], strings.TrimSpace(mended)),
	}
}
