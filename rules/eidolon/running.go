package eidolon

import (
	"fmt"

	"eidolon/rules"
)

// A Contender is one side of a worked example of Conflict.
type Contender struct {
	Name       string
	Memory     int  // its rating, or 0 for none of the Conflict's Resonance
	Bonus      int  // from an Interaction, or 0
	Investment int  // the rating of an Investment in range, or 0
	Opposition bool // the game master's: its rating stands in Memory, and it rolls for free
	Faces      []int
	Total      int
	Pays       int // Æther for the dice
	Loses      int // and for the result
}

// Dice is the size of the contender's pool.
func (c Contender) Dice() int {
	if c.Memory == 0 {
		return max(0, c.Bonus+c.Investment-ConflictDock)
	}
	return c.Memory + c.Bonus + c.Investment
}

// ConflictExample plays one round between four ghosts, with a tie and a pool that has no matching Memory.
func ConflictExample() []Contender {
	round := []Contender{
		{Name: "The Widow", Memory: 3, Bonus: 2},
		{Name: "The Ferryman", Memory: 2, Investment: 2},
		{Name: "The Twin", Memory: 3},
		{Name: "The Miser", Bonus: 3, Investment: 1},
	}
	return play(round, 6, 2, 4, 1, 5, 3, 1, 6, 2, 5, 4, 3, 2, 3)
}

// play deals the faces to the contenders in turn, and settles the round.
func play(round []Contender, faces ...int) []Contender {
	totals := make([]int, len(round))
	for i := range round {
		c := &round[i]
		c.Faces, faces = faces[:c.Dice()], faces[c.Dice():]
		for _, face := range c.Faces {
			c.Total += face
		}
		totals[i] = c.Total
		if !c.Opposition {
			c.Pays = min(c.Memory, 1)*MemoryPrice + min(c.Bonus, 1)*InteractionPrice
		}
	}
	for i, loss := range ConflictLosses(totals) {
		round[i].Loses = loss
	}
	return round
}

// RunningConflict is the rules of Conflict, with how to build what the ghosts face.
func RunningConflict() rules.Topic {
	topic := Reference()[2]
	topic.Lines = append(topic.Lines, "*Opposition* may be a foe, or a task such as research. Give it *a rating* in the "+
		"Resonance, as its dice, and *its own Æther:* 2 and 10 for something simple. It rolls for free, and is beaten at 0.")
	return topic
}

// Awards guides the game master in handing out Æther.
func Awards() rules.Topic {
	f := fmt.Sprintf
	return rules.Topic{Title: "Awarding Æther", Lines: []string{
		"*You are the main source.* Hand out tokens at once, and often, for whatever you would like to see again.",
		"*5 Æ* for a small gift to the story, such as a page of the ghost's diary.",
		f("*10 Æ* for an Interaction described brilliantly. A really clever one earns bonus Æther, or its %d Æ back.",
			InteractionPrice),
		"*Also reward* acting on what the ghost knows when the player knows better, and anything that makes the " +
			"game more fun.",
		f("*For scale:* a Memory costs %d Æ a roll, a bare die %d, and raising Conscience %d in all.", MemoryPrice, DiePrice,
			NullifyPrice+RaisePrice),
	}}
}
