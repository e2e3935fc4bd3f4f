// Package formkey is what the writer of a form and its reader agree on. Forms that
// are already in players' hands depend on all but the labels. It is apart from
// package form so that writing a form links no PDF parser.
package formkey

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"eidolon/rules"
)

// Title is the title of a game's form. It outlives flattening.
func Title(system *rules.System) string { return system.Title + " character form" }

// FieldName names a value's field. Copies count from 1, and the first has the
// bare path.
func FieldName(number int, path string) string {
	if number == 1 {
		return path
	}
	return fmt.Sprintf("copy%d.%s", number, path)
}

// SplitName undoes FieldName.
func SplitName(name string) (number int, path string) {
	first, path, _ := strings.Cut(name, ".")
	digits, ok := strings.CutPrefix(first, "copy")
	if number, err := strconv.Atoi(digits); ok && err == nil {
		return number, path
	}
	return 1, name
}

// Path is the path of the hidden field that holds a copy's Key. Programs
// that fill forms keep the fields, though many drop a file's other properties.
const Path = "system"

// A Key is what a reader must know of a form besides what was typed.
type Key struct {
	System *rules.System
	// Implied has the values that lines take from where they are, by path.
	Implied map[string]string
}

// String is the key as its field holds it: "eidolon memories.1.shade=0 …".
func (k Key) String() string {
	words := []string{k.System.Name}
	for _, path := range slices.Sorted(maps.Keys(k.Implied)) {
		words = append(words, path+"="+k.Implied[path])
	}
	return strings.Join(words, " ")
}

// Parse undoes Key.String.
func Parse(text string, systems []*rules.System) (key Key, ok bool) {
	name, rest, _ := strings.Cut(text, " ")
	i := slices.IndexFunc(systems, func(s *rules.System) bool { return s.Name == name })
	if i < 0 {
		return key, false
	}
	key = Key{systems[i], map[string]string{}}
	for word := range strings.FieldsSeq(rest) {
		path, value, _ := strings.Cut(word, "=")
		key.Implied[path] = value
	}
	return key, true
}

// Label words a declared path so that a player can find its field:
// "Memory 8 at Shade 3, Rating".
func (k Key) Label(path string) string {
	var words []string
	f, sofar := k.System.Fields(), ""
	for step := range strings.SplitSeq(path, ".") {
		sofar += step + "."
		if f.Type != rules.ListField {
			f = f.Lookup(step)
			words = append(words, f.Label)
			continue
		}
		f = f.Item
		entry := f.Label + " " + step
		for _, child := range f.Fields {
			if value, ok := k.Implied[sofar+child.Key]; ok {
				entry += " at " + child.Label + " " + value
			}
		}
		words[len(words)-1] = entry
	}
	return strings.Join(words, ", ")
}
