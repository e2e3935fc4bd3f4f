package pipeline

import (
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	"eidolon/fonts"
	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
)

// This file judges the user's choices, in words that suit both a flag and the editor.

// MaxEvent is the most letters in an event's name.
const MaxEvent = 200

// MaxFormCopies is the most copies in one form. A copy has hundreds of fields,
// and viewers stall at tens of thousands.
const MaxFormCopies = 100

func refused(hint, format string, args ...any) *rules.Mistake {
	return &rules.Mistake{Message: fmt.Sprintf(format, args...), Hint: hint}
}

// CheckEvent finds what keeps an event's name off the pages, if anything does.
// An error is the failure of a font.
func CheckEvent(event string, library *fonts.Library) (*rules.Mistake, error) {
	shaper := library.NewShaper()
	mistake := eventMistake(event, shaper)
	if mistake == nil && event != "" && !(sheet.Options{Fonts: library, Paper: layout.A4, Event: event}).HoldsEvent() {
		mistake = refused("shorten it: it is printed on every page", "the event's name is too wide for the top of a page")
	}
	return mistake, shaper.Err()
}

func eventMistake(event string, shaper *fonts.Shaper) *rules.Mistake {
	if utf8.RuneCountInString(event) > MaxEvent {
		return refused("shorten it: it is printed on every page", "the event's name is longer than %d letters", MaxEvent)
	}
	if r, missing := shaper.Missing(event); missing {
		return &rules.Mistake{
			Message: fmt.Sprintf("no font here has the letter %U in the event's name", r),
			Hint:    "spell it another way", Remedy: rules.AddEventFont,
		}
	}
	return nil
}

// CheckBlanks finds what Blanks cannot do, if anything.
func CheckBlanks(game *sheet.Game, o sheet.Options, copies int) *rules.Mistake {
	switch {
	case o.Fillable && o.LargePrint:
		return refused("zoom in to fill an ordinary form, and ask for large print when you print the result",
			"a form cannot be in large print, which flows over its pages and has no fixed boxes")
	case o.Fillable && o.BlankCover:
		return refused("ask for the form alone, and print the game master's leaf with blanks for paper",
			"a form cannot have a game master's leaf, which is filled in by hand and holds no character")
	case o.Fillable && copies > MaxFormCopies:
		return refused("send everyone the same form of one copy",
			"%d copies are asked for, but the most for a form is %d: PDF viewers stall on so many fields [too-large]",
			copies, MaxFormCopies)
	case copies > rules.MaxCharacters:
		return refused("ask the printer for copies of a smaller file",
			"%d copies are asked for, but the most is %d [too-large]", copies, rules.MaxCharacters)
	case copies < 1:
		return refused("ask for 1 or more", "%d copies are asked for, which is no sheet at all", copies)
	}
	for _, key := range slices.Sorted(maps.Keys(o.BlankChoices)) {
		if mistake := checkBlankChoice(game, key, o.BlankChoices[key]); mistake != nil {
			return mistake
		}
	}
	return nil
}

func checkBlankChoice(game *sheet.Game, key string, n int) *rules.Mistake {
	hasKey := func(f *rules.Field) bool { return f.Key == key }
	if i := slices.IndexFunc(game.BlankOptions, hasKey); i >= 0 {
		if f := game.BlankOptions[i]; n < f.Min || n > f.Max {
			return refused("choose one of those", "there is no %s %d: they run from %d to %d", f.Label, n, f.Min, f.Max)
		}
		return nil
	}
	label, all := key, BlankOptions()
	if i := slices.IndexFunc(all, hasKey); i >= 0 {
		label = all[i].Label
	}
	return refused("leave out the "+label, "%s has no %ss", game.Title, label)
}

// BlankOptions lists the options of all games' blanks, each key once.
func BlankOptions() (options []*rules.Field) {
	for _, game := range games.All {
		for _, option := range game.BlankOptions {
			if !slices.ContainsFunc(options, func(f *rules.Field) bool { return f.Key == option.Key }) {
				options = append(options, option)
			}
		}
	}
	return options
}
