package editor

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"sync"

	"eidolon/internal/portrait"
	"eidolon/rules"
)

// A preparedPicture is what a draft keeps in a picture's field.
type preparedPicture struct {
	URI rules.Picture `json:"uri"`
}

// preparePortrait turns the request's one file into the small picture that a draft keeps.
func (c call) preparePortrait() (Answer, error) {
	if len(c.Files) != 1 {
		return Answer{}, errors.New("choose one picture")
	}
	picture, mistake := portrait.Prepare(c.Files[0].Name, c.Files[0].Data)
	if mistake != nil {
		return Answer{}, mistaken(mistake)
	}
	return JSON(preparedPicture{picture})
}

// uploadedPictures are those opened together with the files that name them.
type uploadedPictures struct {
	files []File
	named sync.Map // by the name in files
}

// splitPictures takes the pictures out of the files, unless there is nothing else.
func splitPictures(files []File) (rest []File, pictures *uploadedPictures) {
	pictures = new(uploadedPictures)
	for _, file := range files {
		if portrait.HasPictureName(file.Name) {
			pictures.files = append(pictures.files, file)
		} else {
			rest = append(rest, file)
		}
	}
	if rest == nil {
		return files, new(uploadedPictures)
	}
	return rest, pictures
}

// read is a portrait.ReadFunc. A browser tells no folders, so it goes by the last part of a name.
func (u *uploadedPictures) read(name string) ([]byte, *rules.Mistake) {
	others := func(f File) bool { return !portrait.SameName(f.Name, path.Base(name)) }
	switch found := slices.DeleteFunc(slices.Clone(u.files), others); len(found) {
	case 0:
		return nil, portrait.NotSupplied()
	case 1:
		u.named.Store(found[0].Name, true)
		return found[0].Data, nil
	}
	return nil, &rules.Mistake{Message: "could be any of several pictures", Hint: "give each picture a name of its own"}
}

// notes say which pictures were of no use.
func (u *uploadedPictures) notes() []string {
	var unused []string
	for _, file := range u.files {
		if _, named := u.named.Load(file.Name); !named {
			unused = append(unused, rules.Quote(file.Name))
		}
	}
	if unused == nil {
		return nil
	}
	return []string{fmt.Sprintf("No character has %s as its portrait.", rules.FirstFew(unused, 5))}
}

// usePreparedPicture keeps a picture that was pasted into a draft, with its metadata, out of downloads.
func (d *checkedDraft) usePreparedPicture() {
	for i, m := range d.long {
		if m.Field != nil && m.Field.Picture {
			d.long[i].Value = string(d.Decoded.Character.Base().Portrait)
		}
	}
}
