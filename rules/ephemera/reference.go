package ephemera

import (
	"fmt"
	"slices"

	"eidolon/rules"
)

// Reference is all that a table needs to play.
func Reference() []rules.Topic { return slices.Concat(Playing(), Areas(), Feeding()) }

// Playing is the rules of acting, for the front of a sheet.
func Playing() []rules.Topic {
	f := fmt.Sprintf
	return []rules.Topic{
		{Title: "Acting", Lines: []string{
			"*Never roll.* A related Influence gives 1, 2 or 3 Successes at Low, Medium or High.",
			"*Unrelated* to every Influence, it fails.",
			f("*−%d* if it is only tangential.", TangentPenalty),
			f("*+%d* if it resonates with the being's theme, or else for a Low-cost use.", ResonanceBonus),
			f("*+%d* for a point of Willpower.", WillpowerBonus),
			f("*−%d* in a Closed area.", ClosedPenalty),
		}},
		{Title: "Uses and Capacity", Lines: []string{
			"*A power* takes a Low-, Medium- or High-cost use, as the GM judges.",
			"*Between refreshes,* draw on the uses of one cost only. They buy cheaper powers too.",
			"*Only a refresh* restores uses. It depends on the area, as each scene starts.",
			"*Starved,* a being has no uses or automatic Successes, but may still spend Willpower.",
		}},
		{Title: "Willpower", Lines: []string{
			f("*Gain %d* each time that the being:", WillpowerGain),
			" completes an *Aspiration*;",
			" earns a *Numinous Condition's* Beat;",
			" recovers from being *Dormant*.",
			"*Other Beats* (story rewards) give none.",
			"*Spend it* on a Success, or to bear a Bane.",
			"*Numinous Conditions* persist, and bend how it gains or loses Willpower and Essence.",
		}},
		{Title: "Bans and Banes", Lines: []string{
			"*A Ban* cannot be broken by choice, and any effect that would force it fails.",
			f("*A Bane* costs %d Willpower for each turn of contact. Unpaid, it drains the being as a scene in a Closed "+
				"area does.", BanePrice),
			"*There is no health,* and Tilts are only for show. Settle a ghost, starve a spirit, or make an angel's " +
				"mission impossible.",
		}},
	}
}

// Areas is the Essence economy in words. A sheet draws it.
func Areas() []rules.Topic {
	f := fmt.Sprintf
	return []rules.Topic{
		{Title: "In a Closed area", Lines: []string{
			"*As each scene starts,* the being loses its Glut. With no Glut, it crosses off one Low-cost use. With no use " +
				"left, its Capacity drops one step.",
			f("*Every action* here has %s fewer.", rules.Count(ClosedPenalty, "Success")),
		}},
		{Title: "In an Unlocked area", Lines: []string{
			f("*As each scene starts,* the being refreshes its uses, or raises its Capacity one step, up to %s.", Low),
			f("*At %s Capacity,* or %s with Glut, it treats the area as Closed.", High, Medium),
		}},
		{Title: "In an Open area", Lines: []string{
			f("*As each scene starts,* the being refreshes its uses, or raises its Capacity one step, up to normal for its "+
				"Rank (or to %s, at Rank 0).", Low),
			f("*The area becomes Unlocked* at the end of the scene if the being rose to %s or refreshed at %s, and at once "+
				"if it rose to %[2]s.", Medium, High),
		}},
		{Title: "At a Locus", Lines: []string{
			"*It is an Open area* that loses a packet, while it has one, instead of becoming Unlocked.",
			"*The being may eat a packet,* to gain Glut.",
		}},
		{Title: "At the wrong Locus", Lines: []string{
			f("*The being may refresh or rise* as at any Locus. If it does, it loses %d Rank, and swaps an Influence for "+
				"one that suits the Locus.", WrongLocusPrice),
			"*If it does not,* it treats the area as Closed.",
		}},
	}
}

// Feeding is what goes with the Areas, for the back of a sheet.
func Feeding() []rules.Topic {
	f := fmt.Sprintf
	return []rules.Topic{
		{Title: "Glut", Lines: []string{
			f("*Capacity counts as a step higher* for every purpose (at %s, take %d High-cost uses). The being may skip "+
				"refreshes. A scene with no Essence spent earns a Beat, but no Willpower. *A refresh ends Glut,* and is forced "+
				"once no use is left.", High, GluttedHighUses),
		}},
		{Title: "Loci", Lines: []string{
			f("A Locus is a wellspring of one kind of Essence, *rated 1 to %d*. Over a full day it gathers *packets*, up to "+
				"its rating. *Rank lost* at the wrong Locus returns slowly, but the swapped Influence stays.", MaxLocus),
		}},
		{Title: "Dormancy", Lines: []string{
			"A Dormant being cannot act, and slowly slides *Elsewhere* unless it is bound to a *Vessel*. It still raises " +
				"its Capacity as any other does, one step a scene, wherever the Essence allows.",
		}},
		{Title: "Making a being", Lines: []string{
			"Choose a *Rank*, and take its row. Write one *Aspiration* if the highest Influence is Low, two if Medium, " +
				"three if High. Then give it *Bans* and *Banes* for mortals to discover.",
		}},
	}
}
