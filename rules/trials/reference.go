package trials

import (
	"fmt"

	"eidolon/rules"
)

// Reference is the rules as the sheet's footers give them: four topics for the
// front, then two for the back.
func Reference() []rules.Topic {
	return []rules.Topic{
		{Title: "A Trial", Lines: []string{
			"*1* The GM names the *Target*.",
			"*2* Take *one Ability*, and every Skill and Knowledge that applies.",
			"*3* Each is a *set* of six-sided dice. Roll the sets apart, then add them all up.",
			"*4* *Reach the Target* to succeed.",
			"*Combat:* both roll. The higher total wins, by the gap between them. A tie is a draw.",
		}},
		{Title: "Ones: Fatigue", Lines: []string{
			"*A 1 counts* in the Trial that rolls it. Then that die is out for the encounter: *cross off a box* in its set.",
			"*A set with no dice left* adds nothing.",
			"*After the encounter*, be it a fight or a haggle, everyone regroups and *all dice return*. Rub out the crosses.",
		}},
		{Title: "Sixes: Karma", Lines: []string{
			"When *every die* that a set rolls is a *6:*",
			"*If it has lost dice*, roll them and add them to this Trial only. They stay crossed off, and set off nothing more.",
			"*If it has lost none*, mark its star. You earn *Karma:* a turn of luck to suit that set.",
			"An empty set is never all sixes.",
		}},
		{Title: "Reading the sheet", Lines: []string{
			"*1st, 2nd, 3rd,* if printed: the exact chance each time you roll that pool in an encounter, counting " +
				"ones and sixes.",
			"*Bonuses* count in them only if always on.",
			"*>99 and <1* are near, but not certain.",
			"*av.* is the average total, for combat.",
			"*Traits* change the story, never the dice.",
		}},
		{Title: "Casting a spell", Lines: []string{
			"A spell is a Trial. Roll *" + AbilityNames[0] + "*, unless it names another Ability, with its Skills and its " +
				"*Knowledge*.",
			fmt.Sprintf("The simplest have *Target %d*.", SpellTarget),
			"Leave out a Skill that you cannot use, as when gagged or bound.",
			"*Upkeep* is what keeps it going; a spell with none cannot be kept up.",
			"A failed casting tires you all the same.",
		}},
		{Title: "Bonuses", Lines: []string{
			"*Always on:* one more set, which tires as any does.",
			"*Spell-like:* pass its Trial first.",
			"*Others* need their condition met.",
			"Some add no dice, but ward off Fatigue or invite Karma.",
		}},
	}
}

// StartingDice is our advice for a new adventurer, since the post has no budget. It is enough for the post's
// mage, who has 5 in an Ability, 7 dice of Skills and 3 of Knowledge.
func StartingDice() rules.Topic {
	return rules.Topic{Title: "Starting dice", Lines: []string{
		"*Our advice,* not a rule: ask your GM.",
		"*Abilities* share 12 dice, 2 to 5 in each.",
		"*Skills and Knowledges* share 16 dice, 1 to 3 in each.",
		fmt.Sprintf("*A caster* wants 15 dice in one pool, which reach %d two times in three.", SpellTarget),
		"*Traits* change the story, never the dice.",
	}}
}
