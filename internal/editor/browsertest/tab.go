// Package browsertest drives the editor's page in Chromium, as a person would.
package browsertest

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
const patience = 90 * time.Second

var programDir string

// Main runs a package's tests, and then removes the program that they built.
func Main(m *testing.M) {
	m.Run()
	_ = os.RemoveAll(programDir)
}

// program builds the command, so that the page is tried as it is shipped.
var program = sync.OnceValues(func() (path string, err error) {
	programDir, err = os.MkdirTemp("", "eidolon")
	if err != nil {
		return "", err
	}
	path = filepath.Join(programDir, "eidolon.exe") // Windows needs the ending, and others do not mind
	out, err := exec.Command("go", "build", "-buildvcs=false", "-o", path, "eidolon/cmd/eidolon").CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	return path, nil
})

// A Tab is the page in Chromium, with a server and a folder of its own.
type Tab struct {
	testing.TB
	Ctx     context.Context
	Dir     string // where commands run, and downloads go
	Address string
	Server  *exec.Cmd
}

// NewBrowser starts Chromium on an empty profile.
func NewBrowser(t testing.TB) *Tab {
	if testing.Short() {
		t.Skip("-short leaves out the browser")
	}
	chromium, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("chromium is not on the PATH")
	}
	must(t, err)
	b := &Tab{TB: t, Dir: t.TempDir()}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromium), chromedp.WindowSize(1440, 1000),
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.StartTimeout(patience))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	b.Attach(allocator)
	_, err = chromedp.CallBrowser(b.Ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: b.Dir,
	})
	must(t, err)
	return b
}

// Attach opens the tab, and fails the test if a script throws or breaks the page's policy.
func (b *Tab) Attach(parent context.Context) {
	ctx, stop := chromedp.NewContext(parent)
	b.Ctx = ctx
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

// Command is the program, to be run in the tab's folder.
func (b *Tab) Command(args ...string) *exec.Cmd {
	path, err := program()
	must(b, err)
	cmd := exec.Command(path, args...)
	cmd.Dir, cmd.Env = b.Dir, append(os.Environ(), "EIDOLON_PAPER=")
	return cmd
}

// StartServer starts "eidolon serve", and notes its address.
func (b *Tab) StartServer(args ...string) {
	server := b.Command(append([]string{"serve", "--no-open", "--port", "0"}, args...)...)
	out, err := server.StdoutPipe()
	must(b, err)
	must(b, server.Start())
	b.Cleanup(func() { _, _ = server.Process.Kill(), server.Wait() })
	line, err := bufio.NewReader(out).ReadString('\n')
	must(b, err)
	b.Server, b.Address = server, strings.TrimSpace(strings.TrimPrefix(line, "The editor is at "))
}

// Port is that of the address.
func (b *Tab) Port() string {
	address, err := url.Parse(b.Address)
	must(b, err)
	return address.Port()
}

// Serve starts "eidolon serve" and goes to its page.
func (b *Tab) Serve(args ...string) *Tab {
	b.StartServer(args...)
	return b.Load()
}

// Load goes to the address, and waits for the page.
func (b *Tab) Load() *Tab {
	b.Do(chromedp.Navigate(b.Address))
	b.Wait(shown)
	return b
}

const shown = `document.querySelector("#pages svg, #lines li")`

// Reload reloads the page, and waits for it.
func (b *Tab) Reload() *Tab {
	b.Do(chromedp.Reload())
	b.Wait(shown)
	return b
}

// Another opens a second tab on the same page, with no key in its address.
func (b *Tab) Another() *Tab {
	other := *b
	other.Address, _, _ = strings.Cut(b.Address, "#")
	other.Attach(b.Ctx)
	return other.Load()
}

// ToFront makes the tab the one in sight.
func (b *Tab) ToFront() {
	_, err := chromedp.Call(b.Ctx, page.BringToFront, struct{}{})
	must(b, err)
}

// Do runs steps, and fails the test if one does.
func (b *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.Ctx, patience)
	defer cancel()
	must(b, chromedp.Do(ctx, steps...))
}

// Evaluate gives the value of a script.
func Evaluate[T any](b *Tab, script string) T {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.Ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	must(b, err)
	return value
}

// Until waits for a condition.
func (b *Tab) Until(what string, done func() bool) {
	b.Helper()
	for start := time.Now(); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Since(start) > patience {
			b.Fatalf("gave up waiting for %s; the page says:\n%.700q", what, Evaluate[string](b, "document.body.innerText"))
		}
	}
}

// Wait waits for a script to be true while nothing is loading, and so nothing can move.
func (b *Tab) Wait(format string, args ...any) {
	b.Helper()
	script := fmt.Sprintf(format, args...)
	const still = `!!document.querySelector("[aria-busy=false]") && !document.querySelector("[aria-busy=true], .busy") &&
		document.fonts.status === "loaded"`
	b.Until(script, func() bool { return Evaluate[bool](b, still+" && !!("+script+")") })
}

// See waits for an element to have some text.
func (b *Tab) See(selector, text string) {
	b.Helper()
	b.Wait("document.querySelector(%q)?.textContent.includes(%q)", selector, text)
}

// SeeNo waits until nothing matches a selector.
func (b *Tab) SeeNo(selector string) {
	b.Helper()
	b.Wait("!document.querySelector(%q)", selector)
}

// Click clicks the middle of an element.
func (b *Tab) Click(selector string) {
	b.Helper()
	b.Clicks(selector, 1)
}

// Clicks makes a double or triple click, at one place, with time for the page to answer each.
func (b *Tab) Clicks(selector string, n int) {
	b.Helper()
	at := b.Locate(selector)
	for i := range n {
		if i > 0 {
			b.Wait("true")
		}
		b.Do(chromedp.MouseClickXY(at[0], at[1], chromedp.ClickCount(i+1)))
	}
}

// Locate scrolls to an element, and gives its middle.
func (b *Tab) Locate(selector string) [2]float64 {
	b.Helper()
	b.Wait("document.querySelector(%q)?.checkVisibility()", selector)
	return Evaluate[[2]float64](b, fmt.Sprintf(`{
		const element = document.querySelector(%q);
		element.scrollIntoView({block: "center"});
		const box = element.getBoundingClientRect();
		[box.x + box.width / 2, box.y + box.height / 2];
	}`, selector))
}

// Part selects a part of the form, such as the "field", "total" or "problems" of a path.
func Part(kind, path string) string { return fmt.Sprintf(`[id="%s-%s"]`, kind, path) }

// Press types keys.
func (b *Tab) Press(keys ...string) {
	b.Helper()
	for _, key := range keys {
		b.Do(chromedp.KeyEvent(key))
	}
}

// Fill types over fields, which are paths and texts in turn.
func (b *Tab) Fill(fields ...string) {
	b.Helper()
	for i := 0; i < len(fields); i += 2 {
		b.Click(Part("field", fields[i]))
		Evaluate[bool](b, "document.activeElement.select(), true")
		b.Press(fields[i+1])
	}
}

// Choose presses one of a field's choices.
func (b *Tab) Choose(path, value string) {
	b.Helper()
	b.Click(Part("field", path+"-"+value))
}

// Holds waits for a field to have a value.
func (b *Tab) Holds(path, value string) {
	b.Helper()
	b.Wait("document.querySelector(%q)?.value === %q", Part("field", path), value)
}

// Save writes a file in the tab's folder.
func (b *Tab) Save(name, text string) {
	must(b, os.WriteFile(filepath.Join(b.Dir, name), []byte(text), 0o666))
}

// Download presses a button, and waits for the file.
func (b *Tab) Download(button, name string) []byte {
	b.Helper()
	b.Click(button)
	return b.Downloaded(name)
}

// Downloaded waits for a download, and gives its content.
func (b *Tab) Downloaded(name string) (data []byte) {
	b.Helper()
	b.Until(name, func() bool {
		data, _ = os.ReadFile(filepath.Join(b.Dir, name))
		return len(data) > 0
	})
	return data
}

// SameAs checks a download against what a command writes.
func (b *Tab) SameAs(downloaded []byte, args ...string) {
	b.Helper()
	want, err := b.Command(append(args, "-o", "-")...).Output()
	if err != nil || string(want) != string(downloaded) {
		b.Errorf("eidolon %v gives %d bytes (%v), which are not the page's %d", args, len(want), err, len(downloaded))
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
