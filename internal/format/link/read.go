package link

import (
	"bytes"
	"fmt"
	"slices"

	"eidolon/internal/format"
	"eidolon/internal/format/yaml"
	"eidolon/rules"
)

// Format reads a text that starts with a link.
var Format = format.Format{Matches: matches, Read: read}

// Pasted reads any text as a link, for where nothing else is expected.
var Pasted = format.Formats{{Matches: func(string, []byte, format.Options) bool { return true }, Read: read}}

func matches(name string, data []byte, options format.Options) bool {
	if format.Takes(name) {
		return false
	}
	const longestAddress = 2 << 10 // in bytes, with a redirect around it
	start, _ := options.Decode(data[:min(len(data), longestAddress)])
	return Starts(start)
}

func read(name string, data []byte, options format.Options) (r format.Result) {
	if !r.Fits(name, len(data), 2*format.MaxYAML) {
		return r
	}
	text, _ := options.Decode(data) // a link is ASCII, whatever is around it
	reader := Reader{Systems: options.Systems}
	v, problems := reader.Read(text, rules.Place{File: name})
	r.Problems = problems
	r.Add(v, 0)
	return r
}

// A Reader reads the links of one input, which share a limit on what they unpack to.
type Reader struct {
	Systems []*rules.System
	spent   int // in bytes, of format.MaxFile
}

// valueCost is what a value counts for, in bytes. Parsing takes time and memory by the
// value, and an alias makes many of a few bytes.
const valueCost = 24

// Read gives the one character of a pasted link, Unreadable if need be. Every place in
// it is at, with the line of the link's YAML for its quote.
func (r *Reader) Read(text string, at rules.Place) (*rules.Value, rules.Problems) {
	unreadable := &rules.Value{Kind: rules.Map, Unreadable: true, At: at}
	if r.spent > format.MaxFile {
		return unreadable, rules.Problems{rules.NewError("too-large", at,
			fmt.Sprintf("the links before this one unpack to over %d MiB, so it was not read", format.MaxFile>>20),
			"delete any link that is too large, or split the roster into several files")}
	}
	unpacked, mistake := Unpack(text)
	r.spent += len(unpacked.YAML)
	if mistake != nil {
		return unreadable, rules.Problems{mistake.At(at)}
	}
	inner := yaml.Format.Read(at.File, unpacked.YAML, format.Options{Systems: r.Systems})
	values := inner.Move(func(line rules.Place) rules.Place {
		moved := at
		moved.Quote = line.Quote
		return moved
	})
	r.spent += valueCost * max(values, bytes.Count(unpacked.YAML, []byte(","))+bytes.Count(unpacked.YAML, []byte("\n")))
	if slices.ContainsFunc(inner.Problems, func(p rules.Problem) bool { return p.Code == "too-large" }) {
		r.spent += format.MaxYAML
	}
	switch n := len(inner.Characters); {
	case n == 0 && inner.Problems.Failed(): // bytes that are not text
		return unreadable, rules.Problems{cutShort().At(at)}
	case n == 1 && inner.Characters[0].Unreadable:
		return unreadable, inner.Problems.First(1)
	case n != 1:
		return unreadable, rules.Problems{rules.NewError("syntax", at,
			"this link holds "+rules.Count(n, "character")+", but a link is for one", "ask for a link to each character")}
	}
	if unpacked.OtherWords {
		inner.Problems = append(inner.Problems, rules.Problem{
			Severity: rules.Warning, Code: "ignored-text", Place: at,
			Message: "the words beside this link are not part of its character, and were ignored",
			Hint:    "if they belong on the sheet, open the link and add them there",
		})
	}
	inner.Characters[0].At, inner.Characters[0].NoFolder = at, true
	return inner.Characters[0], inner.Problems
}
