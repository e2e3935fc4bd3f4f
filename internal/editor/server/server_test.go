package server

import (
	"bytes"
	"encoding/json"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"eidolon/fonts"
	"eidolon/fonts/fontfiles"
	"eidolon/internal/editor"
	"eidolon/internal/format/all"
)

const home = "http://127.0.0.1:7313"

var plain = Config{Editor: &editor.Editor{Fonts: fonts.NewLibrary(fontfiles.Read), Formats: all.Formats}}

// call answers a request in memory. Headers are names and values in turn.
func call(h http.Handler, method, url string, body io.Reader, headers ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, url, body), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	h.ServeHTTP(w, r)
	return w
}

func post(path, body string) *httptest.ResponseRecorder {
	return call(handler(plain), "POST", home+path, strings.NewReader(body))
}

// upload posts files, which are names and contents in turn.
func upload(path string, files ...string) *httptest.ResponseRecorder {
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for i := 0; i < len(files); i += 2 {
		part, _ := parts.CreateFormFile("file", files[i])
		_, _ = io.WriteString(part, files[i+1])
	}
	_ = parts.Close()
	return call(handler(plain), "POST", home+path, &body, "Content-Type", parts.FormDataContentType())
}

func decoded[T any](t testing.TB, w *httptest.ResponseRecorder) (value T) {
	t.Helper()
	if err := json.Unmarshal(w.Body.Bytes(), &value); err != nil {
		t.Fatalf("status %d: %s", w.Code, w.Body)
	}
	return value
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

const bareGhost = `{"system": "eidolon", "name": "Maud", "conscience": "1"}`

func TestOnlyItsOwnPageMayUseTheServer(t *testing.T) {
	for _, c := range []struct {
		method, url string
		headers     []string
		want        int
	}{
		{"GET", home + "/", nil, 200},
		{"POST", "http://localhost:7313/api/setup", nil, 200},
		{"GET", "http://other.example:7313/api/file", nil, 403},
		{"GET", "http://127.0.0.1.other.example/", nil, 403},
		{"POST", "http://other.example/api/preview", []string{"Sec-Fetch-Site", "same-origin"}, 403},
		{"POST", home + "/api/preview", []string{"Origin", home}, 200},
		{"POST", home + "/api/preview", []string{"Origin", "http://other.example"}, 403},
		{"POST", home + "/api/preview", []string{"Origin", "http://127.0.0.1:8000"}, 403},
		{"POST", home + "/api/preview", []string{"Origin", "null"}, 403},
		{"POST", home + "/api/pdf", []string{"Sec-Fetch-Site", "same-site"}, 403},
		{"PUT", home + "/api/file-content", nil, 405},
		{"POST", home + "/api/file-content", nil, 404},
		{"GET", home + "/editor.go", nil, 404},
		{"GET", home + "/..%2Feditor.go", nil, 404},
		{"GET", home + "/samples/..%2Fgo.mod", nil, 404},
		{"GET", home + "/fonts/Alegreya-Bold.ttf", nil, 200},
	} {
		w := call(handler(plain), c.method, c.url, strings.NewReader(bareGhost), c.headers...)
		policy := w.Header().Get("Content-Security-Policy")
		if w.Code != c.want || !strings.HasPrefix(policy, "default-src 'none'; script-src 'self';") {
			t.Errorf("%s %s %v: status %d, want %d; headers %v", c.method, c.url, c.headers, w.Code, c.want, w.Header())
		}
	}
}

func TestWrongRequestsAreRefusedInWords(t *testing.T) {
	cutShort := strings.NewReader("--b\r\nContent-Disposition: form-data; filename=a\r\n\r\nname: M")
	for want, w := range map[string]*httptest.ResponseRecorder{
		"413 this is over 64 MiB": upload("/api/open", "a.csv", strings.Repeat(" ", maxUpload)),
		`400 "A0" is not a paper`: post("/api/pdf?paper=A0", bareGhost),
		"400 the files did not arrive": call(handler(plain), "POST", home+"/api/open", cutShort,
			"Content-Type", "multipart/form-data; boundary=b"),
		`200 {`: upload("/api/open", "a.yaml", "name: Maud"),
	} {
		if got := w.Result().Status[:4] + w.Body.String(); !strings.HasPrefix(got, want) {
			t.Errorf("got %.100q, want %q", got, want)
		}
	}
}

func TestDownloadsHaveSafeNames(t *testing.T) {
	for name, want := range map[string]string{
		`../\"Maud\"\r\nX: y`: "attachment; filename=maud-x-y.yaml",
		"Æ":                   "attachment; filename*=utf-8''%C3%A6.yaml",
		"":                    "attachment; filename=character.yaml",
	} {
		got := post("/api/yaml", `{"system": "eidolon", "name": "`+name+`"}`).Header().Get("Content-Disposition")
		if got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestEverySaveIsSeen(t *testing.T) {
	path := filepath.Join(t.TempDir(), "maud.yaml")
	h := handler(Config{File: path, Key: "k"})
	seen := map[string]bool{"": true}
	save := func(to, text string, at time.Time) {
		t.Helper()
		must(t, os.WriteFile(to, []byte(text), 0o666))
		must(t, os.Chtimes(to, at, at))
		must(t, os.Rename(to, path))
		version := decoded[fileStatus](t, call(h, "POST", home+"/api/file?key=k", nil)).Version
		if got := call(h, "POST", home+"/api/file-content?key=k", nil).Body.String(); got != text || seen[version] {
			t.Errorf("saved %q, and got %q as version %q", text, got, version)
		}
		seen[version] = true
	}
	earlier := time.Now().Add(-time.Hour)
	save(path, "name: A", earlier)
	save(path+".new", "name: B", earlier)
	now := time.Now()
	save(path, "name: C", now)
	if time.Since(now) < clockTick { // the same size at the same tick of a coarse clock
		save(path, "name: D", now)
	}
	must(t, os.Remove(path))
	got := decoded[fileStatus](t, call(h, "POST", home+"/api/file?key=k", nil)).Trouble
	if got != "maud.yaml cannot be read: it has been moved or deleted" {
		t.Errorf("with no file: %q", got)
	}
	save(path, "name: E", now)
}

func TestTheFileIsServedOnlyWithItsKey(t *testing.T) {
	path := filepath.Join(t.TempDir(), "private.csv")
	must(t, os.WriteFile(path, []byte("Name,Email"), 0o666))
	h := handler(Config{File: path, Key: "key", Ticket: "ticket"})
	status := func(key string) fileStatus {
		return decoded[fileStatus](t, call(h, "POST", home+"/api/file?key="+key, nil))
	}
	for _, wrong := range []string{"", "ke", "keys", "ticket"} {
		if w := call(h, "POST", home+"/api/file-content?key="+wrong, nil); w.Code != http.StatusForbidden {
			t.Errorf("key %q gives %d: %s", wrong, w.Code, w.Body)
		}
	}
	if got := status(""); got != (fileStatus{Locked: true}) {
		t.Errorf("with no key: %+v", got)
	}
	if first, second := status("ticket"), status("ticket"); first.Key != "key" || !second.Locked {
		t.Errorf("the ticket gives %+v, and then %+v", first, second)
	}
	if got := call(h, "POST", home+"/api/file-content?key=key", nil).Body.String(); got != "Name,Email" {
		t.Errorf("with the key: %q", got)
	}
}
