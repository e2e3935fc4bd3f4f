package games

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"

	"eidolon/internal/portrait/portraittest"
	"eidolon/rules"
)

// longLetter fills words too long for any line, which may be split anywhere.
const longLetter = "ð"

var face = sync.OnceValue(func() string { return string(portraittest.Prepared(0)) })

// An inventor makes a character of any game from its declared fields. It need
// not be legal: the editor previews those too.
type inventor struct {
	*rand.Rand
	wordy   int      // the most words in a text
	crowded int      // the most entries in a list
	words   []string // each is used once
	long    int      // letters in the overlong words
}

func (in *inventor) text(f *rules.Field) string {
	most := in.wordy
	if !f.Long && in.IntN(8) > 0 {
		most = min(most, 3)
	}
	var b strings.Builder
	for range 1 + in.IntN(1+in.IntN(most)) {
		word := fmt.Sprintf("q%s%dz", []string{"", "Ł", "ệ", "Ж", "W"}[in.IntN(5)], len(in.words))
		in.words = append(in.words, word)
		b.WriteString(word)
		switch in.IntN(60) {
		case 0:
			b.WriteString("\n")
		case 1:
			n := in.IntN(2 * in.wordy)
			in.long += n
			b.WriteString(" " + strings.Repeat(longLetter, n) + " ")
		default:
			b.WriteString(" ")
		}
	}
	return b.String()
}

func (in *inventor) value(f *rules.Field) *rules.Value {
	v := new(rules.Value)
	if f.Picture {
		v.Text = face()
		return v
	}
	switch f.Type {
	case rules.TextField:
		v.Text = in.text(f)
	case rules.NumberField:
		least, most := max(f.Min, -1), min(f.Max, 12)
		if in.IntN(6) == 0 || least > most {
			least, most = f.Min, f.Max
		}
		v.Text = strconv.Itoa(least + in.IntN(most-least+1))
	case rules.ChoiceField:
		v.Text = f.Choices[in.IntN(len(f.Choices))]
	case rules.SwitchField:
		v.Text = strconv.FormatBool(f.Key != "large_print" && in.IntN(2) == 0)
	case rules.ListField:
		v.Kind = rules.List
		for range in.IntN(1 + in.IntN(in.crowded+1)) {
			v.Items = append(v.Items, in.value(f.Item))
		}
	case rules.RecordField:
		v.Kind = rules.Map
		for _, child := range f.Fields {
			if in.IntN(4) > 0 || child.Required && in.IntN(10) > 0 {
				v.Pairs = append(v.Pairs, rules.Pair{Key: child.Key, Value: in.value(child)})
			}
		}
	}
	return v
}
