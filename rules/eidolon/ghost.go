// Package eidolon has the rules of Eidolon, a game of ghosts and their Memories.
package eidolon

import "eidolon/rules"

// System is the game.
var System = &rules.System{
	Name:  "eidolon",
	Title: "Eidolon",
	Noun:  "ghost",
	Credit: "Eidolon is by Rob Justice (The Blog of Justice, 2010). " +
		"This sheet is unofficial, and our rulings fill the gaps.",
	New:       func() rules.Character { return new(Ghost) },
	Reference: Reference,
	Changes:   Changes,
}

// The game's numbers. Prices are in Æther.
const (
	MaxShade      = 10
	MaxConscience = 10
	MemoryPoints  = 10
	MaxRating     = 5 // of an Investment, and its Size
	MaxBonus      = 3 // of an Interaction
	RangeStep     = 10
	MaxRange      = 10_000 // feet; ours, since the game has no limit

	CheckTarget  = 10
	FactTarget   = 5 // for each fact in a Control roll
	ConflictDock = 2 // dice dropped with no matching Memory

	StepPrice        = 5 // the nth step of rating or range costs n times this
	MemoryPrice      = 5
	InteractionPrice = 5
	DiePrice         = 10
	BoostPrice       = 5
	NullifyPrice     = 10
	RaisePrice       = 40
	FadeRefund       = 10 // taken on running out
)

// A Ghost is a character of Eidolon.
type Ghost struct {
	rules.Common
	Conscience   int           `key:"conscience,required" range:"0,10" help:"How much of the ghost is left: its number of Memories, Investment slots and Control dice."`
	Shade        *int          `key:"shade" range:"0,10" help:"Where the ghost stands now. If left out, its Conscience."`
	Aether       *int          `key:"aether" label:"Æther" range:"0," help:"Æther kept between sessions. If left out, an empty box."`
	Memories     []Memory      `key:"memories" item:"Memory" help:"One for each point of Conscience, sharing ten points."`
	Forgotten    []Memory      `key:"forgotten" item:"Forgotten Memory" also:"forgotten memories" help:"Memories lost to drops of Conscience. They print apart, and give no dice."`
	Powers       []Power       `key:"powers" item:"Power" help:"What each Shade lets the ghost do."`
	Investments  []Investment  `key:"investments" item:"Investment" help:"Objects and rooms that add dice: at most one for each point of Conscience."`
	Interactions []Interaction `key:"interactions" item:"Interaction" help:"The ghost's own ways to trouble the living."`
	Haunt        Haunt         `key:"haunt" help:"The place that the ghost calls home."`
	Notes        []Note        `key:"notes" item:"Note" help:"A note with a Shade goes in that row; one without goes on the back."`
	Chronicle    []string      `key:"chronicle,long" item:"Chronicle entry" help:"What has happened in play, oldest first. It prints with the notes."`
}

// A Memory is something that the ghost still knows of its life.
type Memory struct {
	Text      string    `key:"text,required,long" also:"memory" help:"What the ghost remembers. \"I remember\" may be left out."`
	Resonance Resonance `key:"resonance,required" help:"The emotion that it carries."`
	Rating    int       `key:"rating,required,checked" range:"1,10" help:"Its dice in a Conflict: at most 11 minus Conscience."`
	Shade     *int      `key:"shade" range:"0,10" help:"The row that it sits in. If left out, the ghost's Shade."`
	Senses    *Senses   `key:"senses" help:"As many points as the rating, shared among five Senses."`
}

// Senses are the dice that a Memory gives in a check.
type Senses struct {
	Sight *int `key:"sight" range:"0,10" help:"Dice to search for something."`
	Smell *int `key:"smell" range:"0,10" help:"Dice to react."`
	Touch *int `key:"touch" range:"0,10" help:"Dice to act on something physically."`
	Hear  *int `key:"hear" also:"hearing" range:"0,10" help:"Dice to understand."`
	Taste *int `key:"taste" range:"0,10" help:"Dice to devour a Resonance."`
}

// SenseNames are in the order of Senses.Points.
var SenseNames = [...]string{"Sight", "Smell", "Touch", "Hear", "Taste"}

// A Power is something that a Shade lets the ghost do.
type Power struct {
	Name  string `key:"name,required,short" help:"What the power is called."`
	Text  string `key:"text,long" help:"What it does."`
	Shade *int   `key:"shade" range:"0,10" help:"The row that it sits in. If left out, the ghost's Shade."`
}

// An Investment is an object or room of the living that gives the ghost dice.
type Investment struct {
	Name   string `key:"name,required" help:"The object or room."`
	Size   Size   `key:"size,required" range:"1,5" help:"How big it is, which caps its rating."`
	Rating int    `key:"rating,required,checked" range:"1,5" help:"The dice that it adds."`
	Range  Feet   `key:"range" range:"0,10000" unit:"ft" help:"How far it reaches, in feet: 0 (touch), 10, 20 and so on."`
}

// An Interaction is a way of troubling the living that earns dice.
type Interaction struct {
	Name  string `key:"name,required,short" also:"text" help:"What the living notice."`
	Bonus *int   `key:"bonus" also:"dice" help:"Its dice: 1 if hard to detect, 2 if anyone would notice, 3 if undeniable or painful."`
}

// A Haunt is the ghost's house.
type Haunt struct {
	Name       string `key:"name,short" help:"What the Haunt is called."`
	Foundation string `key:"foundation,long" help:"What it rests on."`
	Walls      string `key:"walls,long" help:"What holds it together."`
	Door       string `key:"door,long" help:"How one gets in."`
	Roof       string `key:"roof,long" help:"What shelters it."`
	Rooms      []Room `key:"rooms" item:"Room" help:"Built from the ground floor up."`
}

// A Room is a part of the Haunt.
type Room struct {
	Name string `key:"name,required,short" help:"What the room is called."`
	Text string `key:"text,long" help:"What is in it."`
}

// A Note is free text.
type Note struct {
	Text  string `key:"text,required,short,long" help:"Anything worth remembering."`
	Shade *int   `key:"shade" range:"0,10" help:"The row that it sits in. If left out, it goes on the back."`
}

// A Resonance is one of six emotions.
type Resonance string

// Resonances are all six.
var Resonances = []string{"Love", "Joy", "Surprise", "Anger", "Sadness", "Fear"}

// Choices lists the Resonances.
func (Resonance) Choices() []string { return Resonances }

// A Size is how big an Investment is, from 1 to 5.
type Size int

// Choices names the Sizes.
func (Size) Choices() []string { return []string{"portable", "small", "human", "large", "room"} }

// Feet is an Investment's range. 0 is touch.
type Feet int
