// Package trials has the rules of Trials, a game of dice pools that tire.
package trials

import "eidolon/rules"

// System is the game.
var System = &rules.System{
	Name:  "trials",
	Title: "Trials",
	Noun:  "adventurer",
	Credit: "Trials is our name for the system in the post “2013” on the blog Darwinian Dungeon Design. " +
		"This sheet is unofficial, and our rulings fill the gaps.",
	New:       func() rules.Character { return new(Adventurer) },
	Reference: Reference,
}

// The game's numbers.
const (
	MaxSet      = 30  // dice; ours, since the game has no limit
	MaxPool     = 100 // likewise
	SpellTarget = 50  // of the simplest spells
	OddsTrials  = 3   // of an encounter, for which odds are given
)

// An Adventurer is a character of Trials.
type Adventurer struct {
	rules.Common
	Abilities  Abilities    `key:"abilities,required" help:"The dice of all four Abilities. Every Trial rolls one of them."`
	Skills     []Set        `key:"skills" item:"Skill" help:"What the adventurer can do. Every Skill that applies adds its dice."`
	Knowledges []Set        `key:"knowledges" item:"Knowledge" help:"What the adventurer knows, such as Fire Magic. Each adds its dice where it applies."`
	Trials     []Trial      `key:"trials" item:"Trial" help:"Rolls that come up often. The sheet adds up each pool and gives its odds."`
	Spells     []Spell      `key:"spells" item:"Spell" help:"The spellbook. A spell is a Trial with a Knowledge, a casting time and an effect."`
	Bonuses    []Bonus      `key:"bonuses" item:"Bonus" help:"Blessings, items and magical skills. The odds count only those that are always on."`
	Gear       []string     `key:"gear" item:"Gear item" help:"What the adventurer carries. A thing that adds dice is a Bonus."`
	Notes      []rules.Note `key:"notes" item:"Note" help:"Anything worth remembering. Notes go on the back."`
	Chronicle  []string     `key:"chronicle,long" item:"Chronicle entry" help:"What has happened in play, oldest first. It prints with the notes."`
}

// Abilities are the four that every adventurer has.
type Abilities struct {
	Intelligence Ability `key:"intelligence,required" help:"For solving problems and learning."`
	Charm        Ability `key:"charm,required" help:"For dealing with people."`
	Athletics    Ability `key:"athletics,required" help:"For feats of the body."`
	Perception   Ability `key:"perception,required" help:"For making sense of what the senses say."`
}

// All are the Abilities in the order of AbilityNames.
func (a Abilities) All() [4]Ability {
	return [4]Ability{a.Intelligence, a.Charm, a.Athletics, a.Perception}
}

// An Ability is a set of dice, with what it looks like in this adventurer.
type Ability struct {
	Dice   Dice   `key:"dice,required,short" range:"0,30" help:"Its number of six-sided dice: 5 or 5d6."`
	Traits string `key:"traits" also:"trait" help:"How it shows, such as a quick wit. Traits change the story, never the dice."`
}

// A Set is a Skill or a Knowledge.
type Set struct {
	Name string `key:"name,required" help:"What it is called. Trials and spells name it by this."`
	Dice Dice   `key:"dice,required" range:"0,30" help:"Its number of six-sided dice: 2 or 2d6."`
}

// A Trial is a roll that the adventurer often makes.
type Trial struct {
	Name       string      `key:"name,required" help:"What the adventurer tries to do."`
	Ability    AbilityName `key:"ability,required" help:"The one Ability that it rolls."`
	Skills     []string    `key:"skills" item:"Skill" help:"The names of the Skills that add their dice."`
	Knowledges []string    `key:"knowledges" item:"Knowledge" help:"The names of the Knowledges that add their dice."`
	Target     int         `key:"target" range:"1,9999" help:"The total to reach. Leave it out for combat, where totals are compared."`
}

// A Spell is a Trial that works magic.
type Spell struct {
	Name        string      `key:"name,required,short" help:"What the spell is called. Flame, Mend, Blow, Dig and Flash need nothing more."`
	Knowledge   string      `key:"knowledge,required" help:"The Knowledge that adds its dice. Fire and Fire Magic are the same."`
	Target      int         `key:"target,required" range:"1,9999" help:"The total to reach: 50 for the simplest spells."`
	Ability     AbilityName `key:"ability" help:"The Ability that it rolls. If left out, Intelligence."`
	Skills      []string    `key:"skills" item:"Skill" help:"The names of the Skills that add their dice."`
	CastingTime string      `key:"casting_time" also:"casting" help:"How long it takes, such as 1 round."`
	Upkeep      string      `key:"upkeep" also:"maint,maintenance" help:"What keeps it going, such as 1d6 a turn. Leave it out if nothing can."`
	Effect      string      `key:"effect,long" help:"What it does."`
}

// A Bonus is help from outside the sets: always on, won by passing a Trial, or given when a condition is met.
type Bonus struct {
	Name    string      `key:"name,required,short" help:"The blessing, item or knack."`
	Dice    Dice        `key:"dice" range:"0,30" help:"The dice that it adds, if it adds any."`
	Ability AbilityName `key:"ability" help:"The Ability that it helps. If left out, any."`
	Always  bool        `key:"always" also:"always on" help:"It needs no condition, so its dice are in every pool that it helps, and in the odds."`
	Trial   string      `key:"trial" help:"For a spell-like skill, the name of the Trial that must be passed for it to work."`
	When    string      `key:"when,long" also:"condition" help:"When it applies, and anything else that it does."`
}

// Dice is a number of six-sided dice.
type Dice int

// An AbilityName is one of AbilityNames.
type AbilityName string

// AbilityNames are all four. The first is a spell's unless it names another.
var AbilityNames = []string{"Intelligence", "Charm", "Athletics", "Perception"}

// Choices lists the Abilities.
func (AbilityName) Choices() []string { return AbilityNames }
