package editor

import (
	"context"
	"encoding/json"
	"errors"

	"eidolon/internal/format"
	"eidolon/internal/format/link"
	"eidolon/internal/format/yaml"
)

// A shared is a draft as a link.
type shared struct {
	Fragment string `json:"fragment"`       // "#character=1.…", to follow the site's address
	Note     string `json:"note,omitempty"` // what the link leaves out, to show with it
}

// share makes the link to a draft, which may be half-finished.
func (c call) share(ctx context.Context) (Answer, error) {
	d, err := c.checkOne(ctx)
	if err != nil {
		return Answer{}, err
	}
	long, leftOut := d.saved().WithoutPictures()
	file := yaml.Write(long)
	if len(file) > format.MaxYAML {
		return Answer{}, errors.New("this character has far more text than a link can take; shorten it")
	}
	answer := shared{Fragment: link.Fragment(file)}
	if leftOut {
		answer.Note = "The link leaves out the portrait. To send that too, send the PDF or the YAML file."
	}
	return JSON(answer)
}

// openLink answers as open does, for a body of {"link": text}. A link that cannot be
// unpacked is an error, since it leaves nothing to make a draft of.
func (c call) openLink(ctx context.Context) (Answer, error) {
	var body struct{ Link string }
	if json.Unmarshal(c.Body, &body) != nil {
		return Answer{}, errors.New("there is no link to open")
	}
	if _, mistake := link.Unpack(body.Link); mistake != nil {
		return Answer{}, mistaken(mistake)
	}
	c.Files = []File{{"link", []byte(body.Link)}}
	return c.openAs(ctx, link.Pasted)
}
