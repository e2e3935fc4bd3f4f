package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"eidolon/internal/editor/browsertest"
)

type object = map[string]any

func TestFirefoxMakesAGhost(t *testing.T) {
	firefox, driver, dir := need(t, "firefox-esr"), need(t, "geckodriver"), t.TempDir()
	makeGhost(t, dir, driver, object{"moz:firefoxOptions": object{
		"binary": firefox, "args": []string{"-headless"},
		"prefs": object{"browser.download.folderList": 2, "browser.download.dir": dir, "pdfjs.disabled": true},
	}})
}

func TestWebKitMakesAGhost(t *testing.T) {
	driver, dir := need(t, "WebKitWebDriver"), t.TempDir()
	// The X server names a free display once it is ready.
	screen := exec.Command(need(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24")
	out, err := screen.StdoutPipe()
	must(t, err)
	start(t, screen)
	var display string
	_, err = fmt.Fscanln(out, &display)
	must(t, err)
	t.Setenv("DISPLAY", ":"+display)
	makeGhost(t, dir, driver, object{})
}

func start(t *testing.T, cmd *exec.Cmd) {
	must(t, cmd.Start())
	t.Cleanup(func() { _, _ = cmd.Process.Signal(os.Interrupt), cmd.Wait() })
}

// makeGhost drives a browser whose downloads go to dir.
func makeGhost(t *testing.T, dir, driver string, capabilities object) {
	h := newHost(t)
	s := newSession(t, dir, driver, capabilities)
	s.call("/url", object{"url": h.address})
	s.call(s.find(browsertest.Part("field", "name"))+"/value", object{"text": "Maud"})
	s.call(s.find("label:has("+browsertest.Part("field", "conscience-5")+")")+"/click", object{})
	s.find("#pages[aria-busy=false] svg")
	s.find("#verdict:is(.ready, .warning)")
	var paper string
	script := object{"script": `return document.querySelector("[name=paper]").value`, "args": []any{}}
	must(t, json.Unmarshal(s.call("/execute/sync", script), &paper))
	s.call(s.find("#pdf")+"/click", object{})

	var pdf []byte
	until(t, "the download", func() bool {
		pdf, _ = os.ReadFile(filepath.Join(dir, "maud.pdf"))
		return bytes.HasSuffix(bytes.TrimSpace(pdf), []byte("%%EOF"))
	})
	folder := &browsertest.Tab{TB: t, Dir: dir}
	folder.Save("maud.yaml", "name: Maud\nconscience: 5")
	folder.SameAs(pdf, "render", "maud.yaml", "--paper", paper)
	s.find("#offline:not(:empty)")
}

const patience = 2 * time.Minute

func until(t *testing.T, what string, done func() bool) {
	t.Helper()
	for start := time.Now(); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > patience {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// A session is a browser under W3C WebDriver.
type session struct {
	*testing.T
	address string
}

func newSession(t *testing.T, home, driver string, capabilities object) session {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, listener.Close())
	cmd := exec.Command(driver, "--port="+strconv.Itoa(listener.Addr().(*net.TCPAddr).Port))
	cmd.Env = append(os.Environ(), "HOME="+home)
	start(t, cmd)
	s := session{t, "http://" + listener.Addr().String()}
	until(t, "the driver", func() bool {
		connection, err := net.Dial("tcp", listener.Addr().String())
		return err == nil && connection.Close() == nil
	})
	capabilities["timeouts"] = object{"implicit": patience.Milliseconds()}
	var started struct{ SessionID string }
	must(t, json.Unmarshal(s.call("/session", object{"capabilities": object{"alwaysMatch": capabilities}}), &started))
	s.address += "/session/" + started.SessionID
	t.Cleanup(func() { s.request(http.MethodDelete, "", nil) })
	s.call("/window/rect", object{"width": 1300, "height": 900})
	return s
}

func (s session) call(path string, body object) json.RawMessage {
	s.Helper()
	return s.request(http.MethodPost, path, toJSON(body))
}

func (s session) request(method, path string, body []byte) json.RawMessage {
	s.Helper()
	request, err := http.NewRequest(method, s.address+path, bytes.NewReader(body))
	must(s, err)
	response, err := (&http.Client{Timeout: 2 * patience}).Do(request)
	must(s, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	var answer struct{ Value json.RawMessage }
	if err != nil || response.StatusCode != http.StatusOK || json.Unmarshal(text, &answer) != nil {
		s.Fatalf("%s %s: %.500s (%v)", path, body, strings.TrimSpace(string(text)), err)
	}
	return answer.Value
}

// find waits for an element, and gives its path.
func (s session) find(selector string) string {
	s.Helper()
	var found map[string]string
	must(s, json.Unmarshal(s.call("/element", object{"using": "css selector", "value": selector}), &found))
	return "/element/" + found["element-6066-11e4-a52e-4f735466cecf"]
}
