package editor

import (
	"context"
	"encoding/json"
	"errors"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"eidolon/fonts"
	"eidolon/fonts/fontfiles"
	"eidolon/internal/format"
	"eidolon/internal/format/all"
)

type reply struct {
	Answer
	err error
}

// request makes a request of a name and options that are written as a URL.
func request(call string) Request {
	name, query, _ := strings.Cut(call, "?")
	values, _ := url.ParseQuery(query)
	r := Request{Name: name, Options: map[string]string{}}
	for option := range values {
		r.Options[option] = values.Get(option)
	}
	return r
}

func send(r Request) reply {
	answer, err := newEditor().Answer(context.Background(), r)
	return reply{answer, err}
}

func post(call, body string) reply {
	r := request(call)
	r.Body = []byte(body)
	return send(r)
}

// upload sends files, which are names and contents in turn.
func upload(call string, files ...string) reply {
	r := request(call)
	for file := range slices.Chunk(files, 2) {
		r.Files = append(r.Files, File{file[0], []byte(file[1])})
	}
	return send(r)
}

func decoded[T any](t testing.TB, r reply) (value T) {
	t.Helper()
	must(t, r.err)
	must(t, json.Unmarshal(r.Data, &value))
	return value
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

const bareGhost = `{"system": "eidolon", "name": "Maud", "conscience": "1"}`

func TestWrongRequestsAreRefusedInWords(t *testing.T) {
	manyNotes := `{"system": "eidolon", "notes": [{}` + strings.Repeat(",{}", 200) + "]}"
	for want, got := range map[string]reply{
		"there is no request":           post("chess", ""),
		"this character has far more":   post("preview", strings.Repeat(" ", format.MaxYAML+1)),
		"this is not a character":       post("preview", "name: Maud"),
		`"chess" is not a choice`:       post("preview", `{"system": "chess"}`),
		`the form has no field "hat"`:   post("yaml", `{"system": "eidolon", "hat": "tall"}`),
		"the form cannot hold this":     post("yaml", `{"system": "eidolon", "memories": "one"}`),
		"Notes has 201 entries":         post("yaml", manyNotes),
		`"A0" is not a paper`:           post("pdf?paper=A0", bareGhost),
		"the event's name is longer":    post("preview?event="+strings.Repeat("x", 201), bareGhost),
		"10001 copies are asked for":    post("blank?system=eidolon&copies=10001", ""),
		"101 copies are asked for":      post("blank?system=eidolon&copies=101&fillable=true", ""),
		"a form cannot be in large":     post("blank?system=eidolon&copies=1&fillable=true&largePrint=true", ""),
		"there is no Shade 11":          post("blank?system=eidolon&copies=1&shade=11", ""),
		"there is no file":              post("open", "name: Maud"),
		`"runes" is not an encoding`:    upload("open?encoding=runes", "a.yaml", ""),
		"there is no PDF yet: 2 errors": post("pdf", `{"system": "eidolon"}`),
	} {
		if got.err == nil || !strings.HasPrefix(got.err.Error(), want) {
			t.Errorf("got %.100v, want %q", got.err, want)
		}
	}
}

func TestAPackReportsProgressAndCanBeStopped(t *testing.T) {
	r := request("pack")
	roster := "Name,Conscience\n" + strings.Repeat("Maud,1\n", 200)
	r.Body, _ = json.Marshal(decoded[opened](t, upload("open", "a.csv", roster)).Rows)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var reported atomic.Int64
	r.Progress = func(_, total int) {
		reported.Store(int64(total))
		stop()
	}
	if _, err := newEditor().Answer(ctx, r); !errors.Is(err, context.Canceled) || reported.Load() != 200 {
		t.Errorf("got %v, after progress towards %d", err, reported.Load())
	}
}

func newEditor() *Editor {
	return &Editor{Fonts: fonts.NewLibrary(fontfiles.Read), Formats: all.Formats, Encoding: htmlindex.Get, ZipKit: ZipKit}
}
