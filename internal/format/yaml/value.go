package yaml

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"eidolon/rules"
)

// A builder turns one character's nodes into values. It reads each node's text,
// never what YAML would resolve it to: 010 is not 8 here, nor No false.
type builder struct {
	*document
	left    int // values that may still be made
	aliases int // that are being followed
	spoilt  bool
}

func (b *builder) value(n *yaml.Node, depth int) *rules.Value {
	v := &rules.Value{At: b.place(n.Line, n.Column)}
	// An alias to a long text costs its length, or a small file could print a library.
	if b.left -= 1 + min(b.aliases, 1)*len(n.Value)/16; depth > maxDepth {
		b.left = 0
	}
	if b.left <= 0 {
		return v
	}
	switch n.Kind {
	case yaml.AliasNode:
		b.aliases++
		v = b.value(n.Alias, depth+1)
		b.aliases--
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
		if last := len(v.Pairs) - 1; last >= 0 && n.Style&yaml.FlowStyle != 0 && strings.Trim(key.Value, "0123456789 ft") == "" && value.Text == "" {
			v.Pairs[last].Value.Text += "," + key.Value // the comma of {range: 1,000}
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
