package pipeline

import (
	"slices"

	"eidolon/internal/format"
	"eidolon/rules"
)

// checkColumns reports the column meanings that match no heading of any input. Nothing
// may then print, since the column that was meant may be one to keep private.
func checkColumns(files []*File, meanings []format.ColumnMeaning) {
	if len(meanings) == 0 {
		return
	}
	var headings []format.Heading
	for _, file := range files {
		if file.Headings == nil && file.Problems.Failed() {
			return // the heading may be in the file that could not be read
		}
		headings = append(headings, file.Headings...)
	}
	mistakes := format.UnmatchedColumns(meanings, headings)
	if len(mistakes) == 0 || len(files) == 0 {
		return
	}
	first := files[max(0, slices.IndexFunc(files, func(f *File) bool { return f.Headings != nil }))]
	for _, mistake := range mistakes {
		first.Problems = append(first.Problems, mistake.At(rules.Place{File: first.Name}))
	}
	result := NewCheckResult(files)
	for _, c := range result.Characters {
		c.Ready = false
	}
	for _, s := range result.Open {
		s.gone, s.misread = true, true
	}
}
