package main

import (
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"eidolon/internal/editor/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var gathered = sync.OnceValues(gather)

// built gives parts whose page a test may change.
func built(t *testing.T) *parts {
	p, err := gathered()
	must(t, err)
	return &parts{maps.Clone(p.page), p.setup, maps.Clone(p.packed), p.licences}
}

const subPath = "/our club/sheets/"

// A host is a plain file server, with the site under a sub-path.
type host struct {
	*testing.T
	dir, address string

	mutex    sync.Mutex
	before   func(http.ResponseWriter, *http.Request) (answered bool)
	requests []string // each with its headers and body
	sent     int      // bytes of files
}

func newHost(t *testing.T) *host {
	h := &host{T: t, dir: t.TempDir()}
	h.publish(built(t))
	server := httptest.NewServer(h)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	h.address = server.URL + strings.ReplaceAll(subPath, " ", "%20")
	return h
}

func (h *host) publish(p *parts) {
	dir := filepath.Join(h.dir, subPath)
	earlier, err := earlierFiles(dir)
	must(h, err)
	must(h, write(dir, p.assemble(), earlier))
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	h.mutex.Lock()
	h.requests = append(h.requests, fmt.Sprint(r.Method, " ", r.URL, " ", r.Header, " ", string(body)))
	before := h.before
	h.mutex.Unlock()
	// Times in headers are in whole seconds, and a test publishes twice in one.
	r.Header.Del("If-Modified-Since")
	if before == nil || !before(w, r) {
		http.FileServer(http.Dir(h.dir)).ServeHTTP(counter{w, h}, r)
	}
}

type counter struct {
	http.ResponseWriter
	host *host
}

func (c counter) Write(data []byte) (int, error) {
	c.host.mutex.Lock()
	c.host.sent += len(data)
	c.host.mutex.Unlock()
	return c.ResponseWriter.Write(data)
}

// intercept has a function see each request first, or none if it is nil.
func (h *host) intercept(before func(http.ResponseWriter, *http.Request) (answered bool)) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.before = before
}

// hold keeps back the files whose paths have some text, until release is called.
func (h *host) hold(text string) (release func()) {
	released := make(chan struct{})
	h.intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.Contains(r.URL.Path, text) {
			select {
			case <-released:
			case <-r.Context().Done():
			}
		}
		return false
	})
	return func() { close(released) }
}

func (h *host) log() (requests []string, sent int) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return slices.Clone(h.requests), h.sent
}

func (h *host) wasAsked(text string) bool {
	requests, _ := h.log()
	return slices.ContainsFunc(requests, func(request string) bool { return strings.Contains(request, text) })
}

// A visitor is a browser in the US, with its own host.
type visitor struct {
	*browsertest.Tab
	host *host
}

func newVisitor(t *testing.T) visitor {
	v := visitor{browsertest.NewBrowser(t), newHost(t)}
	v.Address = v.host.address
	v.onEachLoad(`
		window.workers = [];
		window.Worker = class extends Worker {
			constructor(...settings) { super(...settings); workers.push(this); }
			terminate() { this.ended = true; super.terminate(); }
		};
		Object.defineProperty(navigator, "language", {get: () => sessionStorage.language ?? "en-US"});`)
	return v
}

func (v visitor) onEachLoad(script string) {
	_, err := chromedp.Call(v.Ctx, page.AddScriptToEvaluateOnNewDocument,
		page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	must(v, err)
}

// visit loads the page, and waits until it can be used offline.
func (v visitor) visit() visitor {
	v.Load().See("#offline", "Ready for use offline")
	return v
}

// setOffline cuts the host off, for the service worker too, and empties the HTTP cache.
func (v visitor) setOffline(offline bool) {
	v.host.intercept(nil)
	if offline {
		v.host.intercept(func(http.ResponseWriter, *http.Request) bool { panic(http.ErrAbortHandler) })
	}
	_, err := chromedp.Call(v.Ctx, network.ClearBrowserCache, struct{}{})
	must(v, err)
	_, err = chromedp.Call(v.Ctx, network.OverrideNetworkState,
		network.OverrideNetworkStateParams{Offline: offline, DownloadThroughput: -1, UploadThroughput: -1})
	must(v, err)
}

func (v visitor) run(script string) {
	v.Helper()
	browsertest.Evaluate[bool](v.Tab, "{"+script+"; true}")
}

// whileBusy waits for a script to be true, though the page may be loading.
func (v visitor) whileBusy(script string) {
	v.Helper()
	v.Until(script, func() bool { return browsertest.Evaluate[bool](v.Tab, "!!("+script+")") })
}

func (v visitor) command(args ...string) {
	v.Helper()
	if out, err := v.Command(args...).CombinedOutput(); err != nil {
		v.Fatalf("eidolon %v: %v\n%s", args, err, out)
	}
}
