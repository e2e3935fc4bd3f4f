package rules

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

func (d *decoder) scalar(v *Value, f *Field, into reflect.Value) {
	if v.Kind != Scalar {
		d.refuse(v, Mistake{Message: f.Label + " must be one value, but this is several", Hint: "keep one of them"})
		return
	}
	if f.Picture {
		d.picture(v, f, into)
		return
	}
	text, ok := d.text(v, f)
	if !ok {
		return
	}
	if mistake := f.set(text, into); mistake != nil {
		d.refuse(v, *mistake)
	} else if f.Type == TextField && d.Unprintable != nil {
		if r, found := d.Unprintable(text); found {
			d.report(missingGlyph(r).At(v.At))
		}
	}
}

func missingGlyph(r rune) Mistake {
	if unicode.IsControl(r) {
		return Mistake{
			Code:    "missing-glyph",
			Message: fmt.Sprintf("this text has an invisible control character, %U, which cannot be printed", r),
			Hint:    "type the text again",
		}
	}
	if r == unicode.ReplacementChar {
		return Mistake{
			Code: "missing-glyph",
			Message: fmt.Sprintf("this text has %c (%U), which stands for a letter that was lost when it was saved or copied",
				r, r),
			Hint: "type the letter again",
		}
	}
	return Mistake{
		Code: "missing-glyph", Message: fmt.Sprintf("no font here has the letter %c (%U)", r, r), Remedy: AddFont,
	}
}

// text is a scalar's cleaned text, unless there is too much of it.
func (d *decoder) text(v *Value, f *Field) (string, bool) {
	if TooLong(v.Text) {
		d.refuse(&Value{At: v.At}, Mistake{
			Code:    "too-large",
			Message: fmt.Sprintf("%s has %d letters, but the most is %d", f.Label, utf8.RuneCountInString(v.Text), MaxLetters),
			Hint:    "shorten it",
		})
		return "", false
	}
	return Clean(v.Text), true
}

// TooLong reports whether text has more than MaxLetters. It counts them without decoding any.
func TooLong(text string) bool {
	if len(text) <= MaxLetters || len(text) > utf8.UTFMax*MaxLetters {
		return len(text) > MaxLetters
	}
	letters := 0
	for i := range len(text) {
		if utf8.RuneStart(text[i]) {
			letters++
		}
	}
	return letters > MaxLetters
}

// set stores text in a scalar field.
func (f *Field) set(text string, into reflect.Value) (mistake *Mistake) {
	if f.Normalizer != nil {
		text, mistake = f.Normalizer.Normalize(text)
		if mistake != nil {
			return mistake
		}
	}
	var value any = text
	switch f.Type {
	case NumberField:
		value, mistake = f.number(text)
	case ChoiceField:
		value, mistake = Choose(f.Label, text, f.Choices)
	case SwitchField:
		value, mistake = ParseSwitch(f.Label, text)
	}
	if mistake == nil {
		into = deref(into)
		into.Set(reflect.ValueOf(value).Convert(into.Type()))
	}
	return mistake
}

func (f *Field) number(text string) (int, *Mistake) {
	n, mistake := ParseNumber(f.Label, text)
	if mistake != nil && f.Choices != nil && unicode.IsLetter([]rune(text)[0]) {
		word, mistake := Choose(f.Label, text, f.Choices)
		if mistake != nil {
			mistake.Hint += " (or a number " + f.span() + ")"
		}
		return f.Min + slices.Index(f.Choices, word), mistake
	}
	switch {
	case mistake != nil:
		return 0, mistake
	case n < f.Min && f.Max == MaxNumber && f.Min == 0:
		return 0, &Mistake{
			Code:    "out-of-range",
			Message: fmt.Sprintf("%s is %s, but it cannot be negative", f.Label, text),
			Hint:    "use 0 or more",
		}
	case n < f.Min:
		return 0, &Mistake{
			Code:    "out-of-range",
			Message: fmt.Sprintf("%s is %.20s, but the least is %d", f.Label, text, f.Min),
			Hint:    "use a number " + f.span(),
		}
	case n > f.Max && (!f.Checked || n > MaxNumber):
		return 0, &Mistake{
			Code:    "out-of-range",
			Message: fmt.Sprintf("%s is %.20s, but the most is %d", f.Label, text, f.Max),
			Hint:    "use a number " + f.span(),
		}
	}
	return n, nil
}

// span words a number's range.
func (f *Field) span() string { return fmt.Sprintf("from %d to %d", f.Min, f.Max) }

// Choose finds the choice that text spells, in any letter case.
func Choose(label, text string, choices []string) (string, *Mistake) {
	if slices.Contains(choices, text) {
		return text, nil
	}
	folded := Fold(strings.TrimSuffix(norm.NFKC.String(text), "."))
	if i := slices.IndexFunc(choices, func(c string) bool { return Fold(c) == folded }); i >= 0 {
		return choices[i], nil
	}
	hint := "choose " + Or(choices)
	if near, ok := Nearest(text, choices); ok {
		hint = fmt.Sprintf("did you mean %s? The choices are %s", near, And(choices))
	}
	return "", &Mistake{Message: fmt.Sprintf("%s is not a choice for %s", Quote(text), label), Hint: hint}
}

// ParseSwitch reads a yes or no. Label names the value in a mistake.
func ParseSwitch(label, text string) (bool, *Mistake) {
	switch Fold(text) {
	case "yes", "y", "true", "on", "x", "1", "✓", "✔":
		return true, nil
	case "no", "n", "false", "off", "0", "":
		return false, nil
	}
	return false, &Mistake{
		Message: fmt.Sprintf("%s must be yes or no, not %s", label, Quote(text)), Hint: "write yes or no",
	}
}
