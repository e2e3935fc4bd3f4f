package yaml

import (
	"strings"
	"unicode"
)

// This file takes single lines of YAML apart, for files that do not parse.

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

// previous is the nearest line above that is not empty or a comment.
func (d *document) previous(line int) int {
	for n := line - 1; n >= 1; n-- {
		if text := strings.TrimSpace(d.lines[n-1]); text != "" && text[0] != '#' {
			return n
		}
	}
	return line
}

// keyColumn is how far a line's key is indented, past any list marks.
func keyColumn(line string) int {
	rest := strings.TrimLeft(line, " ")
	for strings.HasPrefix(rest, "- ") {
		rest = strings.TrimLeft(rest[1:], " ")
	}
	return len(line) - len(rest)
}

// splitLine parts a line into its indent, list marks and key, and its value.
func splitLine(line string) (head, value string) {
	start := keyColumn(line)
	key, _, found := strings.Cut(line[start:]+" ", ": ")
	notInKey := func(r rune) bool { return !unicode.IsLetter(r) && !strings.ContainsRune(" _-", r) }
	if found && !strings.ContainsFunc(key, notInKey) {
		start = len(line) - len(strings.TrimLeft(line[min(start+len(key)+1, len(line)):], " "))
	}
	return line[:start], uncommented(line[start:])
}

// strayIndent reports a key indented under a line that already has its value.
func (d *document) strayIndent(line int) bool {
	above := d.lines[d.previous(line)-1]
	_, value := splitLine(above)
	return value != "" && indentOf(d.lines[line-1]) > keyColumn(above)
}

func hasKey(line string) bool {
	head, _ := splitLine(line)
	return len(head) > keyColumn(line)
}
