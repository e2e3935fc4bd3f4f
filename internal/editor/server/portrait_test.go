package server

import (
	"bytes"
	"mime/multipart"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"eidolon/internal/portrait/portraittest"
)

func TestOnlyTheFollowedFileReadsPicturesBesideIt(t *testing.T) {
	const ghost = "name: Maud\nportrait: maud.jpg\n"
	config, face := plain, portraittest.Prepared(0)
	config.File = filepath.Join(t.TempDir(), "maud.yaml")
	must(t, os.WriteFile(config.File, []byte(ghost), 0o600))
	must(t, os.WriteFile(filepath.Join(filepath.Dir(config.File), "maud.jpg"), face.JPEG(), 0o600))
	for content, want := range map[string]bool{ghost: true, ghost + "player: Another\n": false} {
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		part, err := form.CreateFormFile("file", "maud.yaml")
		must(t, err)
		_, err = part.Write([]byte(content))
		must(t, err)
		must(t, form.Close())
		answer := call(handler(config), "POST", home+"/api/open", &body, "Content-Type", form.FormDataContentType())
		if got := strings.Contains(answer.Body.String(), string(face)); got != want {
			t.Errorf("%q has the portrait: %v", content, got)
		}
	}
}
