package eidolon

import (
	"fmt"

	"eidolon/rules"
)

// Reference is the rules as the sheet's footers give them: four topics for the
// front, then two for the back.
func Reference() []rules.Topic {
	f := fmt.Sprintf
	return []rules.Topic{
		{Title: "Gathering dice", Lines: []string{
			f("Add up d6s; most rolls need *%d*. Æ is Æther.", CheckTarget),
			f("*Memory* %d Æ, for a Sense or its rating.", MemoryPrice),
			f("*Interaction* %d Æ, for %d dice at most:", InteractionPrice, MaxBonus),
			" *+1* subtle: a cold spot, a faulty lamp",
			" *+2* plain and eerie: writing, a voice (EVP)",
			" *+3* undeniable or painful: hurling, harm",
			"*Investment* adds its rating in range, free.",
			f("*Æther alone* %d Æ buys one die.", DiePrice),
			f("*Conscience* %d Æ buys dice equal to it, and then it drops by 1.", BoostPrice),
		}},
		{Title: "Senses and Resonance", Lines: []string{
			"*Checks* roll a Sense, and the thing's Resonance must match the Memory's.",
			"*Sight* to search. *Smell* to react. *Hear* to understand. *Touch* to act physically.",
			"*Taste* to eat, for the total in Æther. This turns the living Null, and destroys a thing of the dead " +
				"or a ghost (edible only at Conscience 1).",
			"*Null* things lack all six Resonances, and are beyond your power.",
		}},
		{Title: "Conflict", Lines: []string{
			"*1* The GM names its Resonance.",
			f("*2* Gather dice; a Memory gives its rating. *Drop %d* unless you use one that matches.", ConflictDock),
			"*3* Everyone pays and rolls.",
			"*4* The top total is safe. The rest lose Æther equal to the gap to the *next total above*. Tied totals fare alike.",
			"*5* Repeat until someone yields or runs out.",
			f("*Out of Æther:* drop 1 Conscience, take %d Æ and fade until the scene ends.", FadeRefund),
		}},
		{Title: "Shade, Control, Conscience", Lines: []string{
			f("*Access* your Shade and its neighbours, but 0 and %d never count as neighbours: Shade 1 has 1–2 and Shade 9 "+
				"has 8–9.", MaxShade),
			f("*Control:* roll Conscience dice to narrate. Set the target first, at *%d per fact*; you win every fact or none.",
				FactTarget),
			f("*Each Conscience drop* costs a Memory you pick. You may drop by choice, free, once a session. *To raise it,* "+
				"nullify an Investment (%d Æ), then pay %d Æ.", NullifyPrice, RaisePrice),
		}},
		{Title: "Keeping Investments", Lines: []string{
			f("*Size* caps the rating: *1* portable, *2* small but fixed, *3* human-sized, *4* larger, *5* a whole room. "+
				"You cannot carry one. With no range, you must touch it. Doorways, running water and sigils can block it. "+
				"*Nullify* your own for %d Æ; the living may also destroy or exorcise one.", NullifyPrice),
		}},
		{Title: "Memories and Æther", Lines: []string{
			f("One Memory per Conscience. They share *%d points*, none above *%d − Conscience*. Each has Sense points equal "+
				"to its rating.", MemoryPoints, MemoryPoints+1),
			"*Æther* has no ceiling. Keep it in tokens: uncounted Æther is lost.",
		}},
	}
}
