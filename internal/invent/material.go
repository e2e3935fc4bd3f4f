package invent

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"eidolon/rules"
)

// files has a folder for each game. docs/invent.md describes the format.
//
//go:embed material
var files embed.FS

// A line is "key: part | part".
type line struct {
	file   string
	number int
	key    string
	parts  []string
	uses   int // in this run
}

func (l *line) text() string { return l.parts[0] }

func (l *line) errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", l.file, l.number, fmt.Sprintf(format, args...))
}

// A life is a "life" line, with the lines under it by key. Any of them may go with any other.
type life struct {
	*line
	lines map[string][]*line
	named []name // all its names, once one is needed
}

// A material is all that is written for one game.
type material struct {
	lives []*life
	ties  []*line // fit any life
}

// A key declares one kind of line.
type key struct {
	name  string
	least int // lines in each life
	parts []part
}

// A part is what stands between two bars.
type part struct {
	name     string
	choices  []string // nil for any text
	list     bool     // of choices, with commas between
	optional bool     // as are all after it
}

// texts are required parts that take any text.
func texts(names ...string) []part {
	parts := make([]part, len(names))
	for i, name := range names {
		parts[i].name = name
	}
	return parts
}

// commonKeys are those of every game.
func commonKeys() []key {
	keys := []key{
		{"life", 0, texts("concept")}, {"tie", 0, texts("text")}, {"called", 1, texts("patterns")},
		{"note", 2, texts("text")},
	}
	for _, p := range pronouns {
		keys = append(keys, key{p.key, 0, texts("names")})
	}
	return keys
}

// readMaterial reads a game's folder, and reports every mistake in it.
func readMaterial(fsys fs.FS, folder string, own []key) (*material, error) {
	names, _ := fs.Glob(fsys, folder+"/*.txt")
	m, keys := new(material), append(commonKeys(), own...)
	var mistakes []error
	for _, name := range names {
		data, err := fs.ReadFile(fsys, name)
		mistakes = append(mistakes, err, m.addFile(name, string(data), keys))
	}
	if err := errors.Join(mistakes...); err != nil {
		return nil, err // a misspelt line would be reported again as missing
	}
	for _, l := range m.lives {
		for _, k := range keys {
			if n := len(l.lines[k.name]); n < k.least {
				mistakes = append(mistakes, l.errorf("this life has %d of the %d %q lines that it needs", n, k.least, k.name))
			}
		}
		mistakes = append(mistakes, l.checkNames())
	}
	return m, errors.Join(mistakes...)
}

func (m *material) addFile(name, text string, keys []key) error {
	var mistakes []error
	var current *life
	for i, typed := range strings.Split(strings.TrimPrefix(text, "\uFEFF"), "\n") {
		typed = strings.TrimSpace(typed)
		if typed == "" || typed[0] == '#' {
			continue
		}
		head, rest, _ := strings.Cut(typed, ":")
		l := &line{file: name, number: i + 1, key: head, parts: split(rest, "|")}
		mistakes = append(mistakes, l.check(keys))
		switch {
		case l.key == "life":
			current = &life{line: l, lines: map[string][]*line{}}
			m.lives = append(m.lives, current)
		case l.key == "tie":
			m.ties = append(m.ties, l)
		case current == nil:
			mistakes = append(mistakes, l.errorf(`this line needs a "life" line above it`))
		default:
			current.lines[l.key] = append(current.lines[l.key], l)
		}
	}
	return errors.Join(mistakes...)
}

// check holds a line to its key, and fills optional parts that were left out with "".
func (l *line) check(keys []key) error {
	i := slices.IndexFunc(keys, func(k key) bool { return k.name == l.key })
	if i < 0 {
		return l.errorf("%s is not a key; start the line with one of these and a colon: %s",
			rules.Quote(l.key), strings.Join(mapped(keys, func(k key) string { return k.name }), ", "))
	}
	parts := keys[i].parts
	for len(l.parts) < len(parts) {
		l.parts = append(l.parts, "")
	}
	for i, text := range l.parts {
		if i >= len(parts) || text == "" && !parts[i].optional {
			names := mapped(parts, func(p part) string { return p.name })
			return l.errorf(`write this line as "%s: %s"`, l.key, strings.Join(names, " | "))
		}
		p, words := parts[i], []string{text}
		if p.list {
			words = split(text, ",")
		}
		for _, word := range words {
			if p.choices != nil && text != "" && !slices.Contains(p.choices, word) {
				return l.errorf("%s is no %s; choose %s", rules.Quote(word), p.name, rules.Or(p.choices))
			}
		}
	}
	return nil
}

func split(text, separator string) []string {
	return mapped(strings.Split(text, separator), strings.TrimSpace)
}

func mapped[T, U any](list []T, to func(T) U) []U {
	var out []U
	for _, item := range list {
		out = append(out, to(item))
	}
	return out
}
