package format

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"
)

func zipOf(name string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	_, _ = archive.Create(name)
	_ = archive.Close()
	return out.String()
}

func TestForeignFilesAreNamedByTheirContent(t *testing.T) {
	for data, want := range map[string]string{
		"\x89PNG\r\n":                       "picture",
		"\xFF\xD8\xFF\xE0":                  "picture",
		"\x00\x00\x00\x18ftypheic\x00\x00":  "picture",
		"RIFF\x00\x00\x00\x00WEBPVP8 ":      "picture",
		"\uFEFF\n<!DOCTYPE html><p>name: A": "web page",
		"From: <Saved by Blink>":            "web page",
		zipOf("answers.csv"):                "zip archive",
		zipOf("[Content_Types].xml"):        "",
		zipOf("answers.csv")[:40]:           "",
		"name: <html>":                      "",
		"GIFs,Name":                         "",
		"":                                  "",
	} {
		for _, name := range []string{"-", "a.yaml", "a.csv", "a.xlsx", "a.pdf"} {
			got := foreign(name, []byte(data))
			if (got == nil) != (want == "") || got != nil && !strings.Contains(got.Message, want) {
				t.Errorf("%s holding %q: got %v, want %q", name, data, got, want)
			}
		}
	}
}

func TestAnEncodingIsOnlyForTextThatIsNotUTF8(t *testing.T) {
	for _, c := range []struct{ encoding, data, want string }{
		{"windows-1252", "Zo\xEB", "Zoë"},
		{"windows-1252", "Zoë", "Zoë"},
		{"windows-1252", "\xFF\xFEZ\x00\xEB\x00", "Zë"},
		{"shift_jis", "山田", "山田"},
		{"utf-16le", "A\x00d\x00a\x00", "Ada"},
		{"utf-16le", "Ada", "Ada"},
		{"iso-2022-jp", "\x1B$B;3\x1B(B", "山"},
	} {
		encoding, err := htmlindex.Get(c.encoding)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := (Options{Encoding: encoding}).Decode([]byte(c.data)); got != c.want || err != nil {
			t.Errorf("%q as %s: got %q, %v", c.data, c.encoding, got, err)
		}
	}
}
