package rules

// A System is one game's rules.
type System struct {
	Name   string // as typed after "system:"
	Title  string // as printed
	Noun   string // what the game calls a character
	Credit string // one line, for the foot of every page
	New    func() Character
	// Reference is what a table needs to play with no other text.
	Reference func() []Topic
	// Changes are what may happen to a character between games. It may be nil.
	Changes func() []Change
}

// Fields declares the system's character.
func (s *System) Fields() *Field { return Describe(s.New()) }

// A Topic is a part of a game's reference. Asterisks mark bold words, and a
// line that starts with a space belongs to the one before it.
type Topic struct {
	Title string
	Lines []string
}

// A Character is a pointer to a game's struct, which embeds Common and declares
// its fields with tags: see Field. A value that was not understood stays zero,
// so every method must cope with a half-finished character.
type Character interface {
	Base() *Common
	// Check reports what breaks the game's rules.
	Check(c Checker)
	// Normal is a copy with defaults spelt out, so that two spellings of one
	// character are equal.
	Normal() Character
	// Derived is what the rules work out, ready to be marshalled as JSON.
	Derived() any
	// Totals are the running totals that the editor shows, by the path of the
	// value that each belongs beside.
	Totals() map[string]string
}

// A Pinner is a Character with defaults that follow another value, and so would move if that were edited.
type Pinner interface {
	// Pinned is a copy with those defaults spelt out.
	Pinned() Character
}

// Common has the fields that a character of any game takes.
type Common struct {
	Name       string `key:"name,required" also:"character name,character" help:"The character's name."`
	Player     string `key:"player,event" also:"player name" help:"Who plays the character."`
	Pronouns   string `key:"pronouns" help:"Such as she/her."`
	Concept    string `key:"concept" help:"The character in one line."`
	Slot       string `key:"slot,event" help:"When it plays at an event, such as Sat 9am."`
	Table      string `key:"table,event" help:"The table at an event."`
	Seat       string `key:"seat,event" help:"The seat at that table."`
	GM         string `key:"gm,event" label:"GM" also:"game master" help:"Who runs that table."`
	LargePrint bool   `key:"large_print,event" help:"Print this character in 16 pt type, with no art."`

	Portrait Picture `key:"portrait,event" help:"A JPEG, PNG or WebP in this file's folder, or a data URI."`
}

// Base returns the common fields.
func (c *Common) Base() *Common { return c }

// A Note is free text, for games whose notes have nothing more.
type Note struct {
	Text string `key:"text,required,short,long" help:"Anything worth remembering."`
}
