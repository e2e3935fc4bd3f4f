package main

import "eidolon/rules"

// wording names remedies by their flags and commands, and fields by their keys.
var wording = rules.Wording{
	Remedies: rules.RemedyWords{
		rules.AllowHouseRules:  ", or use --house-rules if your table allows it",
		rules.KeepHouseRules:   ", so add --house-rules to use it again",
		rules.DropStrict:       " (this is an error only with --strict)",
		rules.ChooseEncoding:   ", or name its encoding, as in --encoding windows-1252",
		rules.AddFont:          "add a font that has it with --font FILE, or spell it another way",
		rules.AddEventFont:     ", or add a font that has it with --font FILE",
		rules.StartCharacter:   `"eidolon new ghost.yaml" writes one to start from`,
		rules.StartFile:        `"eidolon new ghost.yaml" writes a file to start from`,
		rules.StartRoster:      `"eidolon new roster.xlsx" writes a roster to start from`,
		rules.MapSystemColumn:  `, or say that it means System, as in --column "Game=System"`,
		rules.MapColumn:        `, or say what a column means, as in --column "Your name=Player"`,
		rules.ReplaceForm:      `"eidolon blank --fillable" makes a new one`,
		rules.UseSheetSource:   "the file, roster or link that it was made from can be named instead",
		rules.UseSeparateForms: "name the forms themselves, or the folder that they are in",
		rules.SupplyPicture:    "name a character file or roster that has the picture beside it, or give a data URI",
	},
	Field: func(ref rules.Ref) string {
		if ref.Value != "" {
			return `"` + ref.Field.Key + ": " + ref.Value + `"`
		}
		return `"` + ref.Field.Key + `"`
	},
}
