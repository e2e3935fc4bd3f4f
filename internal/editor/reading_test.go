package editor

import (
	"slices"
	"strings"
	"testing"

	"eidolon/layout/sheet/games"
	"eidolon/samples"
)

// freeTexts are the clauses of a draft's values that have more than one word.
func freeTexts(value any) (texts []string) {
	switch value := value.(type) {
	case draft:
		for _, member := range value {
			texts = append(texts, freeTexts(member)...)
		}
	case []any:
		for _, entry := range value {
			texts = append(texts, freeTexts(entry)...)
		}
	case string:
		if strings.Contains(value, " ") {
			texts = strings.Split(value, ", ") // it may be a list of names
		}
	}
	return texts
}

func wordsOf(paragraphs []paragraph) (words string) {
	for _, p := range paragraphs {
		for _, s := range p.Spans {
			words += s.Text
		}
		words += "\n" + wordsOf(p.Parts)
	}
	return words
}

func TestTheReadingHasEveryWordOfASample(t *testing.T) {
	plain := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	for _, name := range samples.Names() {
		d := decoded[opened](t, post("sample?file="+name, "")).Rows[0].Draft
		body, err := JSON(d)
		must(t, err)
		r := decoded[previewed](t, post("preview?reading=true", string(body.Data))).Reading
		all := r.Name + "\n" + wordsOf(r.About.Items)
		for _, s := range r.Sections {
			all += wordsOf(s.Items)
		}
		for _, text := range freeTexts(d) {
			if !strings.Contains(plain(all), plain(strings.TrimPrefix(text, "I remember "))) {
				t.Errorf("%s lacks %q", name, text)
			}
		}
	}
}

func TestAnEmptyDraftReadsAsItsRules(t *testing.T) {
	for _, game := range games.Names() {
		r := decoded[previewed](t, post("preview?reading=true", `{"system": "`+game+`"}`)).Reading
		tables := slices.DeleteFunc(r.Reference, func(s section) bool { return s.Table == nil })
		if len(tables) == 0 {
			t.Errorf("%s has no table", game)
		}
		for _, s := range tables {
			if slices.ContainsFunc(s.Table.Rows, func(row []string) bool { return len(row) != len(s.Table.Columns) }) {
				t.Errorf("%s is ragged: %q", s.Title, s.Table)
			}
		}
	}
}
