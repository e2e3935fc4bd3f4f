package yaml

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v4"

	"eidolon/rules"
)

// A builder turns one character's nodes into values. It reads each node's text,
// never what YAML would resolve it to: 010 is not 8 here, nor No false.
type builder struct {
	*document
	left      int // values that may still be made
	aliases   int // that are being followed
	hasErrors bool
}

func (b *builder) value(n *yaml.Node, depth int) *rules.Value {
	v := &rules.Value{At: b.place(n.Line, n.Column)}
	// An alias to a long text costs its length, or a small file could print a library.
	b.left -= 1 + min(b.aliases, 1)*len(n.Value)/16
	if depth > maxDepth {
		b.left = 0
	}
	if b.left <= 0 {
		return v
	}
	var s spelling
	switch n.Kind {
	case yaml.AliasNode:
		b.aliases++
		v = b.value(n.Alias, depth+1)
		b.aliases--
		return v
	case yaml.SequenceNode:
		v.Kind, v.Items = rules.List, make([]*rules.Value, 0, len(n.Content))
		for _, child := range n.Content {
			v.Items = append(v.Items, b.entry(child, depth+1))
		}
		if n.Style&yaml.FlowStyle != 0 && !b.json {
			markCurlyCuts(n.Content, v.Items)
		}
		s.cut = b.signCut(n)
	case yaml.MappingNode:
		b.mapping(n, v, depth)
	default:
		v.Text, s = n.Value, b.spell(n, v)
		if s.null && b.json { // text would have had quotes
			v.Text = ""
		}
	}
	setSpelling(v, s)
	return v
}

// setSpelling allocates only for the few values that are not ordinary.
func setSpelling(v *rules.Value, s spelling) {
	v.Syntax = ordinary
	if s != *ordinary {
		own := s
		v.Syntax = &own
	}
}

// entry is an item of a list, which may be text that looks like something else.
func (b *builder) entry(n *yaml.Node, depth int) *rules.Value {
	v := b.value(n, depth)
	s := *spellingOf(v)
	switch {
	case n.Kind == yaml.MappingNode && len(v.Pairs) == 1:
		s.sentence = b.sentence(n)
	case s.null && s.cut == nil && !b.json:
		s.cut = &cut{typed: v.Text, kind: nullEntry}
	}
	setSpelling(v, s)
	return v
}

// markCurlyCuts notes the entries between brackets that a comma has cut inside curly quotes.
func markCurlyCuts(nodes []*yaml.Node, entries []*rules.Value) {
	open := -1
	for i, n := range nodes {
		switch opens, closes := strings.Count(n.Value, "“"), strings.Count(n.Value, "”"); {
		case n.Style != 0:
			open = -1
		case opens > closes:
			open = i
		case closes > opens && open >= 0:
			var parts []string
			for _, part := range nodes[open : i+1] {
				parts = append(parts, part.Value)
			}
			setSpelling(entries[open], spelling{cut: &cut{typed: strings.Join(parts, ", "), kind: listComma}})
			open = -1
		}
	}
}

func (b *builder) mapping(n *yaml.Node, v *rules.Value, depth int) {
	v.Kind, v.Pairs = rules.Map, make([]rules.Pair, 0, len(n.Content)/2)
	if len(n.Content) > 2*maxKeys {
		b.left = 0
	}
	var merged []rules.Pair
	afterPlain := false // the last pair's value is text with no quotes
	for i := 0; i+1 < len(n.Content) && b.left > 0; i += 2 {
		key, value := n.Content[i], b.value(n.Content[i+1], depth+1)
		if key.Value == "<<" && key.Style == 0 && value.Kind != rules.Scalar {
			for _, source := range append(value.Items, value) {
				merged = append(merged, source.Pairs...)
			}
			continue
		}
		if n.Style&yaml.FlowStyle != 0 && b.isBareWord(key, n.Content[i+1]) && afterPlain {
			b.joinAtComma(v.Pairs[len(v.Pairs)-1].Value, key)
			continue
		}
		style := n.Content[i+1].Style
		afterPlain = style == 0 && value.Kind == rules.Scalar && value.Text != ""
		if n.Style&yaml.FlowStyle != 0 && style == yaml.SingleQuotedStyle {
			setSpelling(value, spelling{apostrophes: true})
		}
		name := key.Value
		if key.Kind != yaml.ScalarNode {
			name = fmt.Sprintf("%.20s", b.from(key))
		}
		v.Pairs = append(v.Pairs, rules.Pair{Key: name, At: b.place(key.Line, key.Column), Value: value})
	}
	for _, pair := range merged {
		if len(v.Pairs) <= maxKeys && v.Get(pair.Key) == nil {
			v.Pairs = append(v.Pairs, pair)
		}
	}
}

// isBareWord reports whether a key between braces has no colon, and so may be
// the rest of the text before it.
func (d *document) isBareWord(key, value *yaml.Node) bool {
	if key.Kind != yaml.ScalarNode || value.Kind != yaml.ScalarNode || value.Value != "" || value.Style != 0 {
		return false
	}
	rest, _ := d.after(key, d.from(key))
	return key.Style == 0 && !strings.Contains(key.Value, ":") && !strings.HasPrefix(strings.TrimSpace(rest), ":")
}

// joinAtComma notes that v was cut at the comma before word.
func (d *document) joinAtComma(v *rules.Value, word *yaml.Node) {
	typed, separator := v.Text, ", "
	if earlier := spellingOf(v).cut; earlier != nil {
		typed = earlier.typed
	}
	if strings.HasPrefix(d.from(&yaml.Node{Line: word.Line, Column: word.Column - 1}), ",") {
		separator = ","
	}
	setSpelling(v, spelling{cut: &cut{typed: typed + separator + word.Value, kind: comma}})
}
