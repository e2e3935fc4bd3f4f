// Package yaml reads and writes character files.
package yaml

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"

	"eidolon/internal/format"
	"eidolon/rules"
)

// Limits that no real character comes near.
const (
	maxDepth  = 20
	maxValues = 50_000 // in one character, with aliases expanded
	maxKeys   = rules.MaxEntries
	maxPieces = 400_000 // lines and commas in a document: parsing more takes seconds
)

// Format reads character files. It takes any text, so it is tried last.
var Format = format.Format{Matches: matches, Read: readYAML}

func matches(string, []byte, format.Options) bool { return true }

func readYAML(name string, data []byte, options format.Options) (r format.Result) {
	size := sizeWithoutPictures(data)
	if !r.Fits(name, size, format.MaxYAML) || !r.Fits(name, len(data), format.MaxFile) {
		return r
	}
	text, ok := r.Text(name, data, options)
	if !ok {
		return r
	}
	if strings.HasPrefix(text, `{\rtf`) {
		r.Fail("syntax", rules.Place{File: name}, "this file was saved as rich text, with its formatting",
			"save it as plain text (in TextEdit: Format, Make Plain Text)")
		return r
	}
	isJSON := json.Valid([]byte(text))
	if isJSON {
		text = joinSurrogates(text)
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	// Text pasted from a web page is often indented with no-break spaces.
	lines := strings.Split(rules.PlainSpaces(text), "\n")
	for i, line := range lines {
		// A fence is copied with the example inside it. YAML's version changes nothing, as every value is read as text.
		if strings.HasPrefix(line, "```") || strings.HasPrefix(line, "%YAML ") {
			lines[i] = ""
		}
	}

	// Each document is parsed by itself, so that a slip in one hides nothing in the next.
	start, started, budget := 0, false, maxValues+size
	for i := 0; i <= len(lines) && len(r.Characters) <= rules.MaxCharacters && budget > 0; i++ {
		if i == len(lines) || isSeparator(lines[i]) && started {
			doc := document{Result: &r, file: name, lines: lines[start:i], first: start + 1, budget: &budget, json: isJSON}
			if started {
				doc.read()
			}
			start, started = i, false
		}
		if i < len(lines) {
			line := strings.TrimSpace(strings.TrimPrefix(lines[i], "---"))
			started = started || line != "" && line[0] != '#' && line[0] != '%'
		}
	}
	return r
}

// sizeWithoutPictures leaves out the base64 of data URIs, so that a whole cast with
// its portraits fits one file.
func sizeWithoutPictures(data []byte) int {
	const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	size := 0
	for {
		before, after, found := bytes.Cut(data, []byte(";base64,"))
		if !found {
			return size + len(before)
		}
		size, data = size+len(before)+len(";base64,"), bytes.TrimLeft(after, digits)
	}
}

// joinSurrogates spells out the emoji that JSON writes as two escapes, which
// YAML lacks.
func joinSurrogates(text string) string {
	if !strings.Contains(text, `\ud`) && !strings.Contains(text, `\uD`) {
		return text
	}
	return regexp.MustCompile(`(?i)\\\\|\\ud[89ab]..\\ud[c-f]..`).ReplaceAllStringFunc(text, func(escape string) string {
		var letter string
		if escape == `\\` || json.Unmarshal([]byte(`"`+escape+`"`), &letter) != nil {
			return escape
		}
		return letter
	})
}

func isSeparator(line string) bool {
	rest, ok := strings.CutPrefix(line, "---")
	return ok && (rest == "" || rest[0] == ' ' || rest[0] == '\t')
}

// A document is one part of a YAML file, between lines of "---".
type document struct {
	*format.Result
	file   string
	lines  []string       // as they are parsed
	typed  map[int]string // by line number, those that were mended to parse on
	first  int            // the number of lines[0] in the file
	budget *int           // values left to the whole file
	json   bool           // the file is JSON, so its nulls and escapes are meant

	aliased map[*yaml.Node]bool
	cursor  cursor
}

// place is a position given as the parser counts, from the top of the document.
func (d *document) place(line, column int) rules.Place {
	line = min(max(line, 1), len(d.lines))
	quote, mended := d.typed[line]
	if !mended {
		quote = d.lines[line-1]
	}
	return rules.Place{File: d.file, Line: d.first + line - 1, Column: max(column, 1), Quote: quote}
}

func (d *document) parse() ([]*yaml.Node, error) {
	loader, err := yaml.NewLoader(strings.NewReader(strings.Join(d.lines, "\n") + "\n"))
	var roots []*yaml.Node
	for err == nil {
		root := new(yaml.Node)
		err = loader.Load(root)
		if err == nil {
			roots = append(roots, root.Content...)
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return roots, err
}

// crowded reports a document with too many values to be worth parsing.
func (d *document) crowded() bool {
	pieces := 0
	for _, line := range d.lines {
		pieces += min(len(line), 1) + strings.Count(line, ",")
	}
	if pieces > maxPieces {
		d.Fail("too-large", d.place(1, 1), "this has far more values than any characters need",
			"shorten its lists, or split it into several files")
	}
	return pieces > maxPieces
}

func (d *document) read() {
	var roots []*yaml.Node
	first := len(d.Problems)
	ok := !d.crowded()
	if ok {
		roots, ok = d.parseOrMend()
	}
	if !ok {
		d.Add(&rules.Value{Unreadable: true, At: d.place(1, 1)}, first)
		return
	}
	for _, root := range roots {
		d.aliased = nil
		d.findAliases(root)
		characters := []*yaml.Node{root}
		if root.Kind == yaml.SequenceNode {
			characters = root.Content
		}
		for _, node := range characters {
			if len(roots) > 1 || len(characters) > 1 {
				first = len(d.Problems) // a slip in the syntax belongs to no one of several
			}
			d.character(node, first)
		}
	}
}

func (d *document) findAliases(n *yaml.Node) {
	if n.Alias != nil {
		if d.aliased == nil {
			d.aliased = map[*yaml.Node]bool{}
		}
		d.aliased[n.Alias] = true
	}
	for _, child := range n.Content {
		d.findAliases(child)
	}
}

// character adds a character, whose own problems start at index first.
func (d *document) character(n *yaml.Node, first int) {
	if *d.budget <= 0 || len(d.Characters) > rules.MaxCharacters {
		return
	}
	b := builder{document: d, left: min(maxValues, *d.budget)}
	before := b.left
	v := b.value(n, 0)
	*d.budget -= before - b.left
	switch {
	case b.left <= 0:
		d.Fail("too-large", v.At, "this character has far more values, nesting or aliases than any character needs",
			"write out each value where it belongs")
		v = &rules.Value{Unreadable: true, At: v.At}
	case v.Kind == rules.Scalar && (v.Text == "" || spellingOf(v).null):
		return
	case v.Kind != rules.Map:
		d.Report(v.At, rules.Mistake{
			Code: "syntax", Message: `this is not a character: it has no "key: value" lines`,
			Hint: `put a space after each colon, as in "name: Maud"`, Remedy: rules.StartFile,
		})
		v = &rules.Value{Unreadable: true, At: v.At}
	}
	// A mended line is a guess, so the character must not print.
	v.HasErrors = len(d.typed) > 0 || b.hasErrors
	d.Add(v, first)
}
