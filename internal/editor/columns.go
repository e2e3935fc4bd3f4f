package editor

import (
	"slices"

	"eidolon/internal/format"
	"eidolon/internal/format/roster"
	"eidolon/internal/pipeline"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
)

// headingsOf lists the rosters' headings. Those that one meaning would match are one.
func headingsOf(files []*pipeline.File) (headings []format.Heading) {
	indexes := map[string]int{}
	for _, file := range files {
		for _, h := range file.Headings {
			key := format.HeadingKey(h.Text)
			if i, listed := indexes[key]; listed {
				headings[i].Unread = headings[i].Unread || h.Unread
			} else {
				indexes[key], headings = len(headings), append(headings, h)
			}
		}
	}
	return headings
}

// A meaningGroup is some of the headings that a column may be said to mean.
type meaningGroup struct {
	Title    string   `json:"title"`
	Headings []string `json:"headings"`
}

// listMeanings offers the headings of an empty roster. Any other that a roster takes may be typed.
func listMeanings() (Answer, error) {
	headingsFor := func(system *rules.System) (headings []string) {
		for _, column := range roster.Columns([]*rules.Decoded{{System: system, Character: system.New()}}) {
			headings = append(headings, column.Heading)
		}
		return headings
	}
	shared := append(headingsFor(games.All[0].OpenSeat()), roster.LinkHeading)
	groups := []meaningGroup{{"Any game", shared}}
	for _, game := range games.All {
		own := slices.DeleteFunc(headingsFor(game.System), func(h string) bool { return slices.Contains(shared, h) })
		groups = append(groups, meaningGroup{game.Title, own})
	}
	return JSON(groups)
}
