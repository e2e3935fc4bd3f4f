package pipeline

import (
	"fmt"
	"io"

	"eidolon/internal/format/form/formkey"
	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/render/pdf"
	"eidolon/rules"
)

// blankCover is the game master's leaf that comes before the blanks, if one is asked for.
func blankCover(game *sheet.Game, o sheet.Options, copies int) sheet.Pages {
	if !o.BlankCover {
		return sheet.Pages{}
	}
	return game.BlankCover(copies, o)
}

// BlankPages is the number of pages that Blanks writes.
func BlankPages(game *sheet.Game, o sheet.Options, copies int) int {
	return len(blankCover(game, o, copies).Pages) + copies*len(game.Lay(nil, o).Pages)
}

// Blanks writes copies of a game's blank sheet, after any cover, and returns the number of pages.
func Blanks(w io.Writer, game *sheet.Game, o sheet.Options, copies int) (int, error) {
	laid, title := game.Lay(nil, o), game.Title+" character sheet"
	var fields [][]pdf.Field
	if o.Fillable {
		fields, title = formFields(game.System, laid.Pages), formkey.Title(game.System)
	}
	pages, err := encode(o.Paper, laid.Pages)
	if err != nil {
		return 0, err
	}
	cover, err := encode(o.Paper, blankCover(game, o, copies).Pages)
	if err != nil {
		return 0, err
	}
	doc := pdf.New(o.Paper, title)
	for _, page := range cover {
		doc.Add(page)
	}
	for n := range copies {
		for i, page := range pages {
			doc.Add(page)
			if o.Fillable {
				for k, f := range fields[i] {
					fields[i][k].Name = formkey.FieldName(n+1, f.Path)
				}
				doc.AddFields(fields[i])
			}
		}
	}
	return len(cover) + copies*len(pages), doc.Write(w)
}

// formFields lists each page's fields, with no names yet.
func formFields(system *rules.System, pages []*layout.Page) [][]pdf.Field {
	key := formkey.Key{System: system, Implied: map[string]string{}}
	for _, page := range pages {
		for _, input := range page.Inputs {
			if input.Implied != "" {
				key.Implied[input.Path] = input.Implied
			}
		}
	}
	fields := make([][]pdf.Field, len(pages))
	for i, page := range pages {
		for _, input := range page.Inputs {
			declared := system.Fields().At(input.Path)
			field := pdf.Field{
				Input: input, Tip: key.Label(input.Path) + tip(declared, input), Tick: declared.Type == rules.SwitchField,
			}
			if declared.Type == rules.ChoiceField {
				field.Choices, field.Size = declared.Choices, sheet.LeastSize // the arrow takes room
			}
			fields[i] = append(fields[i], field)
		}
	}
	emblem := layout.Input{Path: formkey.Path, Rect: layout.Rect{W: sheet.EmblemW, H: sheet.EmblemH}, Size: sheet.TextSize}
	fields[0] = append(fields[0], pdf.Field{Input: emblem, Tip: "Game", Fixed: key.String()})
	return fields
}

// tip is what a field's tooltip says after its label.
func tip(declared *rules.Field, input layout.Input) string {
	switch {
	case input.Implied != "":
		return fmt.Sprintf(". It is %s unless you type another.", input.Implied)
	case declared.Help != "":
		return ". " + declared.Help
	}
	return ""
}
