// Package ephemera has the rules of Ephemera, a game of ghosts, spirits and
// angels that roll no dice and have no health.
package ephemera

import (
	"slices"

	"eidolon/rules"
)

// System is the game.
var System = &rules.System{
	Name:  "ephemera",
	Title: "Ephemera",
	Noun:  "being",
	Credit: "Ephemera is our name for “Simplified Ephemeral Being Rules” (Onyx Path forums, thread 826279). " +
		"This sheet is unofficial, and our rulings fill the gaps.",
	New:       func() rules.Character { return new(Being) },
	Reference: Reference,
}

// The game's numbers.
const (
	MaxRank  = 10
	TopRow   = 5 // of the Rank table; a higher Rank is a plot device
	MaxLocus = 5 // a Locus's rating, and so its packets

	TangentPenalty = 1 // Successes
	ClosedPenalty  = 1
	ResonanceBonus = 1
	WillpowerBonus = 1

	GluttedHighUses = 2 // High-cost uses, with Glut at High Capacity
	WillpowerGain   = 1
	BanePrice       = 1 // Willpower a turn
	WrongLocusPrice = 1 // Rank
)

// A Being is a character of Ephemera.
type Being struct {
	rules.Common
	Kind        string       `key:"kind" help:"What sort of being it is, such as Ghost, Spirit or Angel."`
	Rank        int          `key:"rank,required" range:"0,10" help:"Its full Rank, which sets its Capacity, Influences and Numinous Conditions. Above 5 it is a plot device."`
	RankLost    int          `key:"rank_lost" also:"lost rank" range:"0,10" help:"Rank lost by feeding at the wrong Locus, and not yet regained."`
	Capacity    Capacity     `key:"capacity" also:"essence capacity" help:"Its Essence Capacity now. If left out, the normal one for its Rank."`
	Glut        bool         `key:"glut" also:"essence glut" help:"It has eaten a packet at a Locus, so its Capacity counts as one step higher."`
	Willpower   *int         `key:"willpower" range:"0," help:"Points in hand. If left out, an empty box."`
	Influences  []Influence  `key:"influences" item:"Influence" help:"What it has power over. Its Rank says how many, and how high."`
	Aspirations []string     `key:"aspirations" item:"Aspiration" help:"What it wants: one if its highest Influence is Low, two if Medium, three if High."`
	Conditions  []Condition  `key:"conditions" label:"Numinous Conditions" item:"Condition" also:"numinous conditions,numinous condition" help:"Lasting traits that change how it gains or loses Willpower and Essence. Its Rank says how many."`
	Bans        []string     `key:"bans" item:"Ban" help:"Rules that it can never choose to break."`
	Banes       []string     `key:"banes" item:"Bane" help:"Things whose touch drains it."`
	Loci        []Locus      `key:"loci" item:"Locus" help:"The wellsprings that it knows, for the tracker on the back."`
	Notes       []rules.Note `key:"notes" item:"Note" help:"Anything else, for the back of the sheet."`
	Chronicle   []string     `key:"chronicle,long" item:"Chronicle entry" help:"What has happened in play, oldest first. It prints with the notes."`
}

// An Influence is something that a being has power over.
type Influence struct {
	Name  string `key:"name,required" help:"What it has power over, such as Cats."`
	Level Level  `key:"level,required" help:"Low, Medium and High give 1, 2 and 3 automatic Successes."`
	Text  string `key:"text,long" help:"What it can do with this, and what resonates."`
}

// A Condition is a Numinous Condition.
type Condition struct {
	Name string `key:"name,required,short" help:"What the Condition is called."`
	Text string `key:"text,long" help:"What it changes, and when it gives a Beat."`
}

// A Locus is a wellspring of Essence.
type Locus struct {
	Name    string `key:"name,required,short" help:"Where it is, and its kind of Essence."`
	Rating  int    `key:"rating" range:"1,5" help:"The most packets that it can hold."`
	Packets *int   `key:"packets" also:"packet" range:"0,5" help:"The packets that it holds now."`
}

// A Level is the strength of an Influence, or the cost of using one.
type Level string

// Levels are all three, from the least.
var Levels = []string{"Low", "Medium", "High"}

// Choices lists the Levels.
func (Level) Choices() []string { return Levels }

// Number is 1 for Low, 2 for Medium and 3 for High; 0 if the Level is not known.
func (l Level) Number() int { return slices.Index(Levels, string(l)) + 1 }

// A Capacity is how much Essence a being can hold.
type Capacity string

// The Capacities.
const (
	Dormant Capacity = "Dormant"
	Starved Capacity = "Starved"
	Low     Capacity = "Low"
	Medium  Capacity = "Medium"
	High    Capacity = "High"
)

// Capacities are all five, from the least.
var Capacities = []Capacity{Dormant, Starved, Low, Medium, High}

// Choices lists the Capacities.
func (Capacity) Choices() []string {
	names := make([]string, len(Capacities))
	for i, c := range Capacities {
		names[i] = string(c)
	}
	return names
}

// Step is the Capacity's index in Capacities.
func (c Capacity) Step() int { return slices.Index(Capacities, c) }

// WithGlut is what the Capacity counts as, for every purpose: a step higher if the being has Glut.
func (c Capacity) WithGlut(glut bool) Capacity {
	if glut {
		return c.moved(1)
	}
	return c
}

// moved is the Capacity so many steps higher, as far as the track goes.
func (c Capacity) moved(steps int) Capacity {
	return Capacities[min(max(c.Step()+steps, 0), len(Capacities)-1)]
}
