package editor

import (
	"context"

	"eidolon/internal/pipeline"
)

// A listing is a cast in the order of its pack.
type listing struct {
	Tables   []listedTable `json:"tables"`
	Problems [][]problem   `json:"problems"` // of each member
}

type listedTable struct {
	Title   string `json:"title"`
	Members []int  `json:"members"` // their indexes in the request, by seat
}

func (c call) list(ctx context.Context) (Answer, error) {
	cast, err := c.checkCast(ctx)
	if err != nil {
		return Answer{}, err
	}
	answer := listing{Problems: make([][]problem, len(cast))}
	characters, indexes := make([]*pipeline.Character, len(cast)), map[*pipeline.Character]int{}
	for i, d := range cast {
		d.Problems = d.Problems.First(maxProblems)
		characters[i], indexes[d.Character], answer.Problems[i] = d.Character, i, d.problems()
	}
	for _, table := range pipeline.Tables(characters) {
		listed := listedTable{Title: table.FullTitle()}
		for _, character := range table.Characters {
			listed.Members = append(listed.Members, indexes[character])
		}
		answer.Tables = append(answer.Tables, listed)
	}
	return JSON(answer)
}
