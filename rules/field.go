package rules

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A Type is what a field holds.
type Type string

// The types, by the Go type that declares them.
const (
	TextField   Type = "text"   // string
	NumberField Type = "number" // int, or *int where 0 and "not given" differ
	ChoiceField Type = "choice" // a string type that is a Chooser
	SwitchField Type = "switch" // bool
	ListField   Type = "list"   // slice
	RecordField Type = "record" // struct, or a pointer to one
)

// A Field is one declared value. Files, rosters, forms, the editor and the
// schema are all made from these, and these from a game's struct tags:
//
//	key:"rating,required"  its key, then any of required, short, long, checked and event
//	label:"Rating"         its name in the game's words; by default the key
//	item:"Memory"          a list's word for one entry
//	range:"1,10"           the least and the most of a number
//	unit:"ft"              what a number measures
//	also:"hearing"         other keys that mean the same, with commas between
//	help:"…"               a sentence for the editor, the schema and hints
type Field struct {
	Key      string   `json:"key"`
	Label    string   `json:"label"`
	Help     string   `json:"help,omitempty"`
	Type     Type     `json:"type"`
	Also     []string `json:"-"`
	Required bool     `json:"required,omitempty"`
	Short    bool     `json:"short,omitempty"`   // plain text in place of its record means this field
	Long     bool     `json:"long,omitempty"`    // text that often runs to several lines
	Picture  bool     `json:"picture,omitempty"` // text that is a Picture
	Checked  bool     `json:"-"`                 // a number above Max is left to the game's Check, with its lower limit
	Event    bool     `json:"-"`                 // a roster's row gives it even for a character from a link
	Unit     string   `json:"unit,omitempty"`
	Min      int      `json:"min"`
	Max      int      `json:"max"`
	Choices  []string `json:"choices,omitempty"` // for a number, words for Min, Min+1, …
	Item     *Field   `json:"item,omitempty"`    // of a list
	Fields   []*Field `json:"fields,omitempty"`  // of a record

	// Suggestions are texts to offer for a record's short field. Any other text is allowed too.
	Suggestions []Suggestion `json:"suggestions,omitempty"`

	Normalizer Normalizer `json:"-"`
	LineParser LineParser `json:"-"`
	Splitter   Splitter   `json:"-"`

	index  []int
	byName map[string]*Field
}

// A Chooser is a type with a fixed set of words.
type Chooser interface{ Choices() []string }

// A Normalizer is a type with more spellings than a plain number or choice has.
type Normalizer interface {
	// Normalize returns text in the plain spelling: "20" for "20 ft".
	Normalize(text string) (string, *Mistake)
}

// A LineParser is a record that may be written on one line.
type LineParser interface {
	// ParseLine adds to the Map what the line says.
	ParseLine(line string, record *Value) *Mistake
}

// A Splitter is a record whose line is short enough for several to share a line.
type Splitter interface {
	// Split returns the line's entries, or the line alone if in any doubt.
	Split(line string) []string
}

var described sync.Map

// Describe returns the fields of a pointer to a struct, as one record.
func Describe(character any) *Field {
	t := reflect.TypeOf(character).Elem()
	f, ok := described.Load(t)
	if !ok {
		record := &Field{}
		record.describe(t)
		f, _ = described.LoadOrStore(t, record)
	}
	return f.(*Field)
}

func (f *Field) describe(t reflect.Type) {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	zero := reflect.Zero(t).Interface()
	f.Normalizer, _ = zero.(Normalizer)
	f.LineParser, _ = zero.(LineParser)
	f.Splitter, _ = zero.(Splitter)
	if chooser, ok := zero.(Chooser); ok {
		f.Choices = chooser.Choices()
	}
	switch t.Kind() {
	case reflect.String:
		f.Type, f.Picture = TextField, t == reflect.TypeFor[Picture]()
		if f.Choices != nil {
			f.Type = ChoiceField
		}
	case reflect.Int:
		f.Type = NumberField
		if f.Min == f.Max {
			f.Min, f.Max = -MaxNumber, MaxNumber
		}
	case reflect.Bool:
		f.Type = SwitchField
	case reflect.Slice:
		f.Type = ListField
		f.Item.describe(t.Elem())
	case reflect.Struct:
		f.describeRecord(t)
		if suggester, ok := zero.(Suggester); ok {
			f.ShortField().Suggestions = suggester.Suggestions()
		}
	default:
		panic("rules: cannot declare a field of type " + t.String())
	}
}

func (f *Field) describeRecord(t reflect.Type) {
	f.Type, f.byName = RecordField, map[string]*Field{}
	for _, member := range reflect.VisibleFields(t) {
		if member.Tag.Get("key") == "" {
			continue
		}
		child := fromTag(member.Tag)
		child.index = member.Index
		child.describe(member.Type)
		f.Fields = append(f.Fields, child)
		for _, name := range append([]string{child.Key}, child.Also...) {
			f.byName[Fold(name)] = child
		}
	}
}

func fromTag(tag reflect.StructTag) *Field {
	flags := strings.Split(tag.Get("key"), ",")
	f := &Field{Key: flags[0], Label: tag.Get("label"), Help: tag.Get("help"), Unit: tag.Get("unit")}
	flags = flags[1:]
	f.Event = slices.Contains(flags, "event")
	f.Required, f.Checked = slices.Contains(flags, "required"), slices.Contains(flags, "checked")
	f.Short, f.Long = slices.Contains(flags, "short"), slices.Contains(flags, "long")
	if f.Label == "" {
		f.Label = strings.ToUpper(f.Key[:1]) + strings.ReplaceAll(f.Key[1:], "_", " ")
	}
	if also := tag.Get("also"); also != "" {
		f.Also = strings.Split(also, ",")
	}
	if item := tag.Get("item"); item != "" {
		f.Item = &Field{Label: item, Long: f.Long}
		f.Also = append(f.Also, item)
	}
	if least, most, ok := strings.Cut(tag.Get("range"), ","); ok {
		f.Min, _ = strconv.Atoi(least)
		f.Max, _ = strconv.Atoi(most)
		if most == "" {
			f.Max = MaxNumber
		}
	}
	return f
}

// Lookup finds a record's field by a key in any spelling, or returns nil.
func (f *Field) Lookup(key string) *Field {
	if child, ok := f.byName[key]; ok {
		return child
	}
	return f.byName[Fold(key)]
}

// Keys lists a record's keys.
func (f *Field) Keys() []string {
	keys := make([]string, len(f.Fields))
	for i, child := range f.Fields {
		keys[i] = child.Key
	}
	return keys
}

// ShortField is the field that plain text stands for, or nil.
func (f *Field) ShortField() *Field {
	if i := slices.IndexFunc(f.Fields, func(child *Field) bool { return child.Short }); i >= 0 {
		return f.Fields[i]
	}
	return nil
}

// At follows a path such as "memories.2.rating" from a record, or returns nil.
func (f *Field) At(path string) *Field {
	for step := range strings.SplitSeq(path, ".") {
		if f.Type == ListField {
			f = f.Item
		} else {
			f = f.Lookup(step)
		}
		if f == nil {
			return nil
		}
	}
	return f
}

// Path names a value in a list's entry: Path("memories", 1, "rating") is
// "memories.2.rating", since people count from 1.
func Path(list string, index int, keys ...string) string {
	return strings.Join(append([]string{list, strconv.Itoa(index + 1)}, keys...), ".")
}

// MainField is the field that a record's own column holds when the others have
// columns too, as "Memory 1" holds the text. It is nil for a record of numbers.
func (f *Field) MainField() *Field {
	if short := f.ShortField(); short != nil {
		return short
	}
	if first := f.Fields[0]; first.Type == TextField || f.LineParser != nil {
		return first
	}
	return nil
}
