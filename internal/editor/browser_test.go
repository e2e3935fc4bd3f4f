package editor

import (
	"bufio"
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience is how long a test waits for a condition before it fails.
const patience = 20 * time.Second

var programDir string

func TestMain(m *testing.M) {
	m.Run()
	_ = os.RemoveAll(programDir)
}

// program builds the command, so that the page is tried as it is shipped.
var program = sync.OnceValues(func() (path string, err error) {
	if programDir, err = os.MkdirTemp("", "eidolon"); err != nil {
		return "", err
	}
	path = filepath.Join(programDir, "eidolon.exe") // Windows needs the ending, and others do not mind
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", path, "eidolon/cmd/eidolon").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	return path, nil
})

// A tab is the page in Chromium, with a server and a folder of its own.
type tab struct {
	testing.TB
	ctx     context.Context
	dir     string // where commands run, and downloads go
	address string
	server  *exec.Cmd
}

// newBrowser starts Chromium on an empty profile.
func newBrowser(t testing.TB) *tab {
	chromium, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("chromium is not on the PATH")
	}
	must(t, err)
	b := &tab{TB: t, dir: t.TempDir()}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium), chromedp.WindowSize(1440, 1000),
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.StartTimeout(patience))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	b.attach(allocator)
	_, err = chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: b.dir,
	})
	must(t, err)
	return b
}

// attach opens the tab, and fails the test if a script throws or breaks the page's policy.
func (b *tab) attach(parent context.Context) {
	ctx, stop := chromedp.NewContext(parent)
	b.ctx = ctx
	must(b, chromedp.Do(ctx))
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for m, err := range messages {
			if err == nil && (m.IsException() || m.Source == "security") {
				b.Errorf("the console says: %s", m)
			}
		}
	}()
	b.Cleanup(func() { stop(); <-done })
}

func (b *tab) command(args ...string) *exec.Cmd {
	path, err := program()
	must(b, err)
	cmd := exec.Command(path, args...)
	cmd.Dir, cmd.Env = b.dir, append(os.Environ(), "EIDOLON_PAPER=")
	return cmd
}

func (b *tab) startServer(args ...string) {
	server := b.command(append([]string{"serve", "--no-open", "--port", "0"}, args...)...)
	out, err := server.StdoutPipe()
	must(b, err)
	must(b, server.Start())
	b.Cleanup(func() { _, _ = server.Process.Kill(), server.Wait() })
	line, err := bufio.NewReader(out).ReadString('\n')
	must(b, err)
	b.server, b.address = server, strings.TrimSpace(strings.TrimPrefix(line, "The editor is at "))
}

func (b *tab) port() string {
	address, err := url.Parse(b.address)
	must(b, err)
	return address.Port()
}

// serve starts "eidolon serve" and goes to its page.
func (b *tab) serve(args ...string) *tab {
	b.startServer(args...)
	return b.load()
}

func (b *tab) load() *tab {
	b.do(chromedp.Navigate(b.address))
	b.wait(shown)
	return b
}

const shown = `document.querySelector("#pages svg, #lines li")`

func (b *tab) reload() *tab {
	b.do(chromedp.Reload())
	b.wait(shown)
	return b
}

// another opens a second tab on the same page, with no key in its address.
func (b *tab) another() *tab {
	other := *b
	other.address, _, _ = strings.Cut(b.address, "#")
	other.attach(b.ctx)
	return other.load()
}

func (b *tab) toFront() {
	_, err := chromedp.Call(b.ctx, page.BringToFront, struct{}{})
	must(b, err)
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	must(b, chromedp.Do(ctx, steps...))
}

func evaluate[T any](b *tab, script string) T {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	must(b, err)
	return value
}

func (b *tab) until(what string, done func() bool) {
	b.Helper()
	for start := time.Now(); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Since(start) > patience {
			b.Fatalf("gave up waiting for %s; the page says:\n%.3000s", what, evaluate[string](b, "document.body.innerText"))
		}
	}
}

// wait waits for a script to be true while nothing is loading, and so nothing can move.
func (b *tab) wait(format string, args ...any) {
	b.Helper()
	script := fmt.Sprintf(format, args...)
	const still = `!!document.querySelector("[aria-busy=false]") && !document.querySelector("[aria-busy=true], .busy") &&
		document.fonts.status === "loaded"`
	b.until(script, func() bool { return evaluate[bool](b, still+" && !!("+script+")") })
}

func (b *tab) see(selector, text string) {
	b.Helper()
	b.wait("document.querySelector(%q)?.textContent.includes(%q)", selector, text)
}

func (b *tab) seeNo(selector string) {
	b.Helper()
	b.wait("!document.querySelector(%q)", selector)
}

func (b *tab) click(selector string) {
	b.Helper()
	b.clicks(selector, 1)
}

// clicks makes a double or triple click, at one place, with time for the page to answer each.
func (b *tab) clicks(selector string, n int) {
	b.Helper()
	at := b.locate(selector)
	for i := range n {
		if i > 0 {
			b.wait("true")
		}
		b.do(chromedp.MouseClickXY(at[0], at[1], chromedp.ClickCount(i+1)))
	}
}

// locate scrolls to an element, and gives its middle.
func (b *tab) locate(selector string) [2]float64 {
	b.Helper()
	b.wait("document.querySelector(%q)?.checkVisibility()", selector)
	return evaluate[[2]float64](b, fmt.Sprintf(`{
		const element = document.querySelector(%q);
		element.scrollIntoView({block: "center"});
		const box = element.getBoundingClientRect();
		[box.x + box.width / 2, box.y + box.height / 2];
	}`, selector))
}

// part selects a part of the form, such as the "field", "total" or "problems" of a path.
func part(kind, path string) string { return fmt.Sprintf(`[id="%s-%s"]`, kind, path) }

func (b *tab) press(keys ...string) {
	b.Helper()
	for _, key := range keys {
		b.do(chromedp.KeyEvent(key))
	}
}

// fill types over fields, which are paths and texts in turn.
func (b *tab) fill(fields ...string) {
	b.Helper()
	for i := 0; i < len(fields); i += 2 {
		b.click(part("field", fields[i]))
		evaluate[bool](b, "document.activeElement.select(), true")
		b.press(fields[i+1])
	}
}

func (b *tab) choose(path, value string) {
	b.Helper()
	b.click(part("field", path+"-"+value))
}

func (b *tab) holds(path, value string) {
	b.Helper()
	b.wait("document.querySelector(%q)?.value === %q", part("field", path), value)
}

func (b *tab) save(name, text string) {
	must(b, os.WriteFile(filepath.Join(b.dir, name), []byte(text), 0o666))
}

// download presses a button, and waits for the file.
func (b *tab) download(button, name string) []byte {
	b.Helper()
	b.click(button)
	return b.downloaded(name)
}

func (b *tab) downloaded(name string) (data []byte) {
	b.Helper()
	b.until(name, func() bool {
		data, _ = os.ReadFile(filepath.Join(b.dir, name))
		return len(data) > 0
	})
	return data
}

// sameAs checks a download against what a command writes.
func (b *tab) sameAs(downloaded []byte, args ...string) {
	b.Helper()
	want, err := b.command(append(args, "-o", "-")...).Output()
	if err != nil || string(want) != string(downloaded) {
		b.Errorf("eidolon %v gives %d bytes (%v), which are not the page's %d", args, len(want), err, len(downloaded))
	}
}
