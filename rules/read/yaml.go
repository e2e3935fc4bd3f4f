package read

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"eidolon/rules"
)

// Limits that no real character comes near.
const (
	maxDepth  = 20
	maxValues = 50_000 // in one character, with aliases expanded
	maxKeys   = rules.MaxEntries
)

var unixLines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func readYAML(name string, data []byte, options Options) (r Result) {
	if !r.fits(name, len(data), MaxYAML) {
		return r
	}
	text, ok := r.text(name, data, options)
	if !ok {
		return r
	}
	// Text pasted from a web page is often indented with no-break spaces.
	lines := strings.Split(rules.PlainSpaces(unixLines.Replace(text)), "\n")
	for i, line := range lines {
		if strings.HasPrefix(line, "```") {
			lines[i] = "" // the fence around an example, copied with it
		}
	}

	// Each document is parsed by itself, so that a slip in one hides nothing in the next.
	start, started, budget := 0, false, maxValues+len(data)
	for i := 0; i <= len(lines) && len(r.Characters) <= rules.MaxCharacters && budget > 0; i++ {
		if i == len(lines) || isSeparator(lines[i]) && started {
			doc := document{Result: &r, file: name, lines: lines[start:i], first: start + 1, budget: &budget}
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

func isSeparator(line string) bool {
	rest, ok := strings.CutPrefix(line, "---")
	return ok && (rest == "" || rest[0] == ' ' || rest[0] == '\t')
}

// A document is one part of a YAML file, between lines of "---".
type document struct {
	*Result
	file   string
	lines  []string       // as they are parsed
	typed  map[int]string // by line number, those that were mended to parse on
	first  int            // the number of lines[0] in the file
	budget *int           // values left to the whole file

	aliased map[*yaml.Node]bool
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
		if err = loader.Load(root); err == nil {
			roots = append(roots, root.Content...)
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return roots, err
}

func (d *document) read() {
	roots, ok := d.parseOrMend()
	if !ok {
		d.Characters = append(d.Characters, &rules.Value{Broken: true, At: d.place(1, 1)})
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
			d.character(node)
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

func (d *document) character(n *yaml.Node) {
	if *d.budget <= 0 || len(d.Characters) > rules.MaxCharacters {
		return
	}
	b := builder{document: d, left: min(maxValues, *d.budget)}
	before := b.left
	v := b.value(n, 0)
	*d.budget -= before - b.left
	switch {
	case b.left <= 0:
		d.fail("too-large", v.At, "this character has far more values, nesting or aliases than any character needs", "write out each value where it belongs")
		v = &rules.Value{Broken: true, At: v.At}
	case v.Kind == rules.Scalar && (v.Text == "" || v.Null):
		return
	case v.Kind != rules.Map:
		d.fail("syntax", v.At, `this is not a character: it has no "key: value" lines`,
			`put a space after each colon, as in "name: Maud"; "eidolon new ghost.yaml" writes a file to start from`)
		v = &rules.Value{Broken: true, At: v.At}
	}
	// A mended line is a guess, so the character must not print.
	v.Spoilt = len(d.typed) > 0
	d.Characters = append(d.Characters, v)
}

// A builder turns one character's nodes into values. It reads each node's text,
// never what YAML would resolve it to: 010 is not 8 here, nor No false.
type builder struct {
	*document
	left int // values that may still be made
}

func (b *builder) value(n *yaml.Node, depth int) *rules.Value {
	v := &rules.Value{At: b.place(n.Line, n.Column)}
	// An alias to a long text costs its length, or a small file could print a library.
	if b.left -= 1 + len(n.Value)/16; depth > maxDepth {
		b.left = 0
	}
	if b.left <= 0 {
		return v
	}
	switch n.Kind {
	case yaml.AliasNode:
		return b.value(n.Alias, depth+1)
	case yaml.SequenceNode:
		v.Kind, v.Items = rules.List, make([]*rules.Value, 0, len(n.Content))
		for _, child := range n.Content {
			item := b.value(child, depth+1)
			if item.Kind == rules.Map && child.Kind == yaml.MappingNode {
				item.Text = b.sentence(child)
			}
			v.Items = append(v.Items, item)
		}
		b.findCutMark(n, v)
	case yaml.MappingNode:
		b.mapping(n, v, depth)
	default:
		v.Text, v.Null = n.Value, n.Style == 0 && (n.Value == "null" || n.Value == "~")
		b.findCut(n, v)
	}
	return v
}

func (b *builder) mapping(n *yaml.Node, v *rules.Value, depth int) {
	v.Kind, v.Pairs = rules.Map, make([]rules.Pair, 0, len(n.Content)/2)
	if len(n.Content) > 2*maxKeys {
		b.left = 0
	}
	var merged []rules.Pair
	for i := 0; i+1 < len(n.Content) && b.left > 0; i += 2 {
		key, value := n.Content[i], b.value(n.Content[i+1], depth+1)
		if key.Value == "<<" && key.Style == 0 && value.Kind != rules.Scalar {
			for _, source := range append(value.Items, value) {
				merged = append(merged, source.Pairs...)
			}
			continue
		}
		name := key.Value
		if key.Kind != yaml.ScalarNode {
			name = fmt.Sprintf("%.20s", b.from(key))
		}
		v.Pairs = append(v.Pairs, rules.Pair{Key: name, At: b.place(key.Line, key.Column), Value: value})
	}
	for _, pair := range merged {
		if len(v.Pairs) <= maxKeys && !slices.ContainsFunc(v.Pairs, func(p rules.Pair) bool { return rules.Fold(p.Key) == rules.Fold(pair.Key) }) {
			v.Pairs = append(v.Pairs, pair)
		}
	}
}
