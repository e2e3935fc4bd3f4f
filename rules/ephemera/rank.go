package ephemera

import (
	"fmt"
	"strings"

	"eidolon/rules"
)

// A Row is what one Rank gives.
type Row struct {
	Capacity   Capacity
	Options    []Option // a being takes one
	Conditions int
}

// An Option is so many Influences of one Level.
type Option struct {
	Count int
	Level Level
}

// Ranks is the Rank table.
var Ranks = [TopRow + 1]Row{
	{Starved, []Option{{1, "Low"}}, 0},
	{Low, []Option{{1, "Low"}}, 0},
	{Low, []Option{{2, "Low"}, {1, "Medium"}}, 1},
	{Medium, []Option{{2, "Medium"}}, 1},
	{Medium, []Option{{3, "Medium"}, {2, "High"}}, 2},
	{High, []Option{{3, "High"}}, 3},
}

// RowOf is a Rank's row. A plot device has none, and borrows the top one.
func RowOf(rank int) Row { return Ranks[min(rank, TopRow)] }

// Influences words the row's options: "3 Medium, or 2 High".
func (r Row) Influences() string {
	words := make([]string, len(r.Options))
	for i, o := range r.Options {
		words[i] = o.String()
	}
	return strings.Join(words, ", or ")
}

func (o Option) String() string { return fmt.Sprintf("%d %s", o.Count, o.Level) }

// holds reports whether the Influences are no more, and none higher, than the option's.
func (o Option) holds(influences []Influence) bool {
	return len(influences) <= o.Count && highest(influences) <= o.Level.Number()
}

// shortfall words what Influences that the option holds still lack, if anything.
func (o Option) shortfall(influences []Influence) string {
	var lower, steps []string
	for _, x := range influences {
		if x.Level != o.Level {
			lower = append(lower, rules.Quote(x.Name))
		}
	}
	if lower != nil {
		steps = append(steps, fmt.Sprintf("raise %s to %s", rules.And(lower), o.Level))
	}
	if n := o.Count - len(influences); n > 0 {
		steps = append(steps, "add "+rules.Count(n, string(o.Level)+" Influence"))
	}
	return strings.Join(steps, " and ")
}

// highest is the Number of the highest Level, or 0.
func highest(influences []Influence) int {
	n := 0
	for _, x := range influences {
		n = max(n, x.Level.Number())
	}
	return n
}
