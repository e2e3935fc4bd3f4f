package editor

import "eidolon/rules"

const (
	addFont      = "start “eidolon serve” again with --font and a font file that has it"
	downloadYAML = "“Download YAML” gives a file to start from"
	blankForm    = "“Blanks”, with “Fillable” ticked, makes "
)

// wording names remedies by the page's controls, and fields by their labels.
var wording = rules.Wording{
	Remedies: rules.RemedyWords{
		rules.AllowHouseRules:  ", or tick “House rules” if your table allows it",
		rules.KeepHouseRules:   ", so tick “House rules” to print it again",
		rules.DropStrict:       " (this is an error only while “Strict” is ticked)",
		rules.ChooseEncoding:   ", or open it here and choose its encoding",
		rules.AddFont:          "spell it another way, or " + addFont,
		rules.AddEventFont:     ", or " + addFont,
		rules.StartCharacter:   downloadYAML,
		rules.StartFile:        downloadYAML,
		rules.StartRoster:      "a roster is a row of headings, such as Name and Player, and then a row for each character",
		rules.MapSystemColumn:  ", or choose System for it under “Columns…” in the file’s list",
		rules.MapColumn:        ", or say what a column means under “Columns…” in the file’s list",
		rules.ReplaceForm:      blankForm + "a new one",
		rules.UseSheetSource:   "the file, roster or link that it was made from can be opened instead",
		rules.UseSeparateForms: "open the forms themselves",
		rules.SupplyPicture:    "open the picture together with the file that names it",
	},
	Field: func(ref rules.Ref) string {
		label := "“" + ref.Field.Label + "”"
		switch {
		case ref.Value == "":
			return label
		case ref.Field.Type == rules.SwitchField:
			return label + " ticked"
		}
		return "“" + ref.Field.Label + ": " + ref.Value + "”"
	},
}
