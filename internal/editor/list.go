package editor

import (
	"context"

	"eidolon/internal/pipeline"
)

// A listing is a cast in the order of its pack.
type listing struct {
	Tables   []listedTable `json:"tables"`
	Problems [][]problem   `json:"problems"` // of each member
	Kinds    []memberKind  `json:"kinds"`    // of each member
}

type listedTable struct {
	Slot    string `json:"slot"` // its title, or empty if no table has a slot
	Title   string `json:"title"`
	GM      string `json:"gm"`
	Game    string `json:"game"`
	Members []int  `json:"members"` // their indexes in the request, by seat
}

type memberKind string

const (
	characterMember memberKind = "character"
	openMember      memberKind = "open"
	takenMember     memberKind = "taken" // an open seat that another member has; it is at no table
	voidMember      memberKind = "void"  // an open seat that does not count, as its problems say
)

func (d *checkedDraft) kind() memberKind {
	switch {
	case d.seat == nil:
		return characterMember
	case d.seat.IsOpen():
		return openMember
	case len(d.seat.Problems()) == 0:
		return takenMember
	}
	return voidMember
}

func (c call) list(ctx context.Context) (Answer, error) {
	cast, err := c.checkCast(ctx)
	if err != nil {
		return Answer{}, err
	}
	answer := listing{Problems: make([][]problem, len(cast)), Kinds: make([]memberKind, len(cast))}
	for i, d := range cast {
		answer.Problems[i], answer.Kinds[i] = d.shown(d.found().First(maxProblems)), d.kind()
	}
	tables := tablesOf(cast, func(d *checkedDraft) bool { return d.kind() != takenMember })
	indexes := indexesOf(cast)
	for _, table := range tables {
		listed := listedTable{Title: table.Title(), GM: table.GM, Game: gameTitle(table)}
		if tables[0].Slot != "" { // those with none come last
			listed.Slot = table.SlotTitle()
		}
		for _, s := range table.Seats {
			listed.Members = append(listed.Members, indexes[s.Common])
		}
		answer.Tables = append(answer.Tables, listed)
	}
	return JSON(answer)
}

// gameTitle is empty for those with no table, who do not play together.
func gameTitle(table pipeline.Table) string {
	if table.Name == "" || table.Game == nil {
		return ""
	}
	return table.Game.Title
}
