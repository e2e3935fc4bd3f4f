package rules

import (
	"encoding/base64"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// MaxDataURI is the most characters in a picture's data URI. MaxLetters does not apply to one.
const MaxDataURI = 20_000_000

// A Picture is typed as a file's name or a data URI. Once decoded with Options.Prepare it is
// the data URI of a small grey JPEG or, if the file could not be used, still its name.
type Picture string

const jpegURI = "data:image/jpeg;base64,"

// NewPicture holds a JPEG.
func NewPicture(jpeg []byte) Picture {
	return Picture(jpegURI + base64.StdEncoding.EncodeToString(jpeg))
}

// Ready reports whether there is a picture to print.
func (p Picture) Ready() bool { return strings.HasPrefix(string(p), jpegURI) }

// JPEG is the picture to print, or nil.
func (p Picture) JPEG() []byte {
	if !p.Ready() {
		return nil
	}
	jpeg, _ := base64.StdEncoding.DecodeString(string(p[len(jpegURI):]))
	return jpeg
}

// IsDataURI reports whether text holds a file, and does not name one.
func IsDataURI(text string) bool { return len(text) >= 5 && strings.EqualFold(text[:5], "data:") }

// picture decodes a picture. Its faults are warnings even when strict, since a sheet is whole without it.
func (d *decoder) picture(v *Value, f *Field, into reflect.Value) {
	text := strings.TrimSpace(v.Text)
	picture, mistake := d.prepare(text, f)
	if mistake != nil {
		d.report(PictureWarning(*mistake, v.At))
		// A name is kept, since the file may yet be put beside the character.
		if !IsDataURI(text) && len(text) <= MaxLetters {
			picture = Picture(text)
		}
	}
	into.SetString(string(picture))
}

func (d *decoder) prepare(text string, f *Field) (Picture, *Mistake) {
	switch {
	case len(text) > MaxDataURI:
		return "", &Mistake{
			Message: fmt.Sprintf("%s has %d characters, but the most is %d", f.Label, len(text), MaxDataURI),
			Hint:    "use a smaller picture, or name its file",
		}
	case d.Prepare == nil:
		return Picture(text), nil
	}
	return d.Prepare(text)
}

// PictureCode is the code of every problem with a picture.
const PictureCode = "portrait"

// PictureWarning is the problem of a picture that cannot be used.
func PictureWarning(m Mistake, at Place) Problem {
	m.Code, m.Message = PictureCode, m.Message+", so the sheet prints without it"
	problem := m.At(at)
	problem.Severity = Warning
	return problem
}

// WithoutPictures is the record for a link, which has no room for a picture.
// leftOut reports whether it had one, so that the user can be told.
func (r Record) WithoutPictures() (rest Record, leftOut bool) {
	rest = slices.DeleteFunc(slices.Clone(r), Member.isPicture)
	return rest, len(rest) < len(r)
}

// WithoutPictureNames is the record less the names of the pictures that could not be used.
func (r Record) WithoutPictureNames() Record {
	return slices.DeleteFunc(slices.Clone(r), func(m Member) bool {
		text, _ := m.Value.(string)
		return m.isPicture() && !Picture(text).Ready()
	})
}

func (m Member) isPicture() bool { return m.Field != nil && m.Field.Picture }
