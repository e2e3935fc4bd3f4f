package form

import (
	"fmt"
	"slices"

	"eidolon/internal/format"
	"eidolon/internal/format/yaml"
	"eidolon/rules"
)

// readSheet reads the characters that a PDF carries, and reports what else is in it.
func (d *contents) readSheet(name string, options format.Options) (r format.Result) {
	characters, otherPages := d.attachments.characters(d.pages)
	for i, c := range characters {
		label := "attached character"
		if len(characters) > 1 {
			label = fmt.Sprintf("%s %d", label, i+1)
		}
		inner := yaml.Format.Read(name, []byte(c.yaml), format.Options{Systems: options.Systems})
		inner.Move(func(at rules.Place) rules.Place {
			return rules.Place{File: name, Line: at.Line, Column: at.Column, Worksheet: i, Where: label, Quote: at.Quote}
		})
		first := len(r.Problems)
		r.Problems = append(r.Problems, inner.Problems...)
		for _, v := range inner.Characters {
			r.Add(v, first)
		}
	}
	first := len(r.Problems)
	r.Problems = append(r.Problems, d.writing(name)...)
	for _, v := range r.Characters {
		v.HasErrors = v.HasErrors || r.Problems[first:].Failed()
		r.Assign(v, first)
	}
	if otherPages > 0 {
		r.Report(rules.Place{File: name}, rules.Mistake{
			Code: "missing",
			Message: fmt.Sprintf("this PDF has been joined to others, and carries no character for %d of its %d pages",
				otherPages, d.pages),
			Hint: "use each sheet as it was before they were joined, or save the attached file from a PDF viewer",
		})
	}
	r.Sheet = !slices.ContainsFunc(d.fields, (*formField).typed)
	return r
}

// writing reports what a viewer has added to a sheet.
func (d *contents) writing(file string) (problems rules.Problems) {
	const (
		addIt  = "if it belongs on the sheet, open the sheet in the editor and add it there"
		orElse = addIt + "; or delete it in the viewer"
	)
	for _, note := range d.comments {
		p := note.problem(file)
		p.Message, p.Hint = "a comment or drawing on this page is not part of the character, and is not printed", addIt
		if note.typed {
			p.Message, p.Hint = "what was typed onto this page is not part of the character, so it would not be printed", orElse
		} else if note.fillSign {
			p.Message = "Fill & Sign was used on this sheet, and nothing added with it is printed"
		}
		problems = append(problems, p)
	}
	if i := slices.IndexFunc(d.fields, (*formField).typed); i >= 0 {
		f := d.fields[i]
		at := (&formCopy{file: file}).place(f, "field "+rules.Quote(f.name), f.value())
		problems = append(problems, rules.NewError("unknown-key", at,
			"this field is not part of the sheet's character, so it would not be printed", orElse))
	}
	return problems
}
