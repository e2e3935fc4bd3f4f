// Package link reads and writes a character as the fragment of a web address:
// "#character=1." and the unpadded base64url of the raw DEFLATE of its YAML.
// Nothing is ever fetched.
package link

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"fmt"
	"io"
	"strings"

	"eidolon/internal/format"
	"eidolon/rules"
)

// A fragment is "#", key, version, "." and the packed character.
const (
	key     = "character="
	version = "1"
)

// Fragment is what follows the site's address in the link to a character file.
func Fragment(yaml []byte) string {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestCompression) // the level is valid
	_, _ = w.Write(yaml)                                    // a buffer cannot fail
	_ = w.Close()
	return "#" + key + version + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// Unpacked is what some pasted text holds.
type Unpacked struct {
	YAML       []byte // after a mistake, as much as was unpacked before it was found
	OtherWords bool   // there are words before or after the link
}

const sendAgain = "ask for the whole link again; if it keeps breaking, ask for the sheet's PDF or the YAML file"

func cutShort() *rules.Mistake {
	return &rules.Mistake{Code: "syntax", Hint: sendAgain,
		Message: "this link is cut short or has been changed, as chat programs do to long links"}
}

// Unpack finds the link in pasted text. A mistake quotes none of the text, which may be private.
func Unpack(text string) (Unpacked, *rules.Mistake) {
	before, after, found := cutKey(normalize(text))
	if !found {
		return Unpacked{}, noKey(text)
	}
	number, packed := cutVersion(after)
	switch {
	case number == "":
		return Unpacked{}, cutShort()
	case number != version:
		return Unpacked{}, &rules.Mistake{
			Code:    "syntax",
			Message: fmt.Sprintf("this link was made by a later release (it is of version %.9s)", number),
			Hint:    "update this program; in a browser, reload the page",
		}
	}
	yaml, length, mistake := inflate(packed)
	if mistake != nil {
		return Unpacked{YAML: yaml}, mistake
	}
	// Mail programs and Markdown give a link twice: as its text, and as its target.
	rest := strings.ReplaceAll(packed[length:], key+version+"."+packed[:length], "")
	if _, _, another := cutKey(rest); another {
		return Unpacked{YAML: yaml}, &rules.Mistake{
			Code: "syntax", Message: "there is more than one link here",
			Hint: `give each link a row of a roster, under the heading "Character link"`,
		}
	}
	return Unpacked{yaml, hasWords(before, rest)}, nil
}

func noKey(text string) *rules.Mistake {
	if !Starts(text) {
		return &rules.Mistake{Code: "syntax", Message: "this is not a character's link",
			Hint: "paste the whole link, which has #" + key + " in it"}
	}
	return &rules.Mistake{Code: "syntax", Hint: sendAgain,
		Message: "this link has no character in it: it is cut short, or leads to something else (nothing is ever fetched)"}
}

// inflate unpacks the start of text, and returns how many of its bytes that took. DEFLATE
// marks its own end, which tells a cut link from a whole one, and a wrapped line from the
// words after it.
func inflate(text string) (yaml []byte, length int, mistake *rules.Mistake) {
	digits := digitsAt(text)
	packed, _ := base64.RawURLEncoding.AppendDecode(nil, digits) // a lone last digit holds no byte
	input := bytes.NewReader(packed)
	yaml, err := io.ReadAll(io.LimitReader(flate.NewReader(input), format.MaxYAML+1))
	switch {
	case len(yaml) > format.MaxYAML:
		return yaml, 0, &rules.Mistake{
			Code: "too-large", Hint: "ask for a link to one character",
			Message: fmt.Sprintf("this link unpacks to over %d MiB, the most for a character file", format.MaxYAML>>20),
		}
	case err != nil:
		return yaml, 0, cutShort()
	}
	for left := base64.RawURLEncoding.EncodedLen(len(packed) - input.Len()); left > 0; length++ {
		if isBase64URL(rune(text[length])) {
			left--
		}
	}
	// Damage can end the data early. Underscores are Markdown's, or a mail filter's.
	if rest := strings.TrimLeft(text[length:], "_"); rest != "" && isBase64URL(rune(rest[0])) {
		return yaml, 0, cutShort()
	}
	return yaml, length, nil
}
