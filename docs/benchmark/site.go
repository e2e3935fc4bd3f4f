package main

import (
	"context"
	_ "embed"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// stopwatch runs in the page before its own scripts.
//
//go:embed stopwatch.js
var stopwatch string

// stampMessages is added to the worker's script, which the DevTools protocol does not reach before it runs.
const stampMessages = `
const unstamped = postMessage;
self.postMessage = (message, options) =>
  unstamped({ ...message, sent: performance.timeOrigin + performance.now() }, options);
`

// How the site's visitor is slowed.
const (
	bytesPerSecond = 10e6 / 8
	latency        = 40 // milliseconds
	slowdown       = 4
)

// A lap is a time in milliseconds, and how much of it the worker took.
type lap struct{ Total, Worker float64 }

// slowed is the time had the worker been slowed too. Chromium slows only a page's own thread.
func (l lap) slowed() float64 { return l.Total + (slowdown-1)*l.Worker }

// A visit is what one new browser measured.
type visit struct {
	bytes                    int64
	form, sheet, later, pack lap
	keys, turns              [len(screens)][]lap
}

// A screen is a window's size in CSS pixels, and how the sheet is shown in it.
type screen struct {
	name, look    string
	width, height int64
	phone         bool // shows the form or the sheet, and a button turns between them
}

var screens = [...]screen{
	{"desktop, to print", "printed", 1440, 1000, false}, {"desktop, to read", "reading", 1440, 1000, false},
	{"phone, to print", "printed", 390, 844, true}, {"phone, to read", "reading", 390, 844, true},
}

func (b bench) site() error {
	build := exec.Command("go", "run", "./cmd/site", filepath.Join(b.dir, "site"))
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		return err
	}
	if err := b.stampWorker(); err != nil {
		return err
	}
	const rounds = 3
	var forms, sheets, laters, packs []lap
	var keys, turns [len(screens)][]lap
	var bytes int64
	for range rounds {
		v, err := b.visit()
		if err != nil {
			return fmt.Errorf("the site: %w", err)
		}
		forms, sheets, laters = append(forms, v.form), append(sheets, v.sheet), append(laters, v.later)
		packs, bytes = append(packs, v.pack), max(bytes, v.bytes)
		for i := range screens {
			keys[i], turns[i] = append(keys[i], v.keys[i]...), append(turns[i], v.turns[i]...)
		}
	}
	total := func(l lap) float64 { return l.Total }
	fmt.Println("\n| The site | Aim | Measured | With the worker's share slowed too |\n|---|---|---|---|")
	fmt.Printf("| first visit, up to a downloaded sheet | 5 MB | %.2f MB | |\n", float64(bytes)/1e6)
	row := func(name, aim string, laps []lap, percent int) {
		fmt.Printf("| %s | %s | %.0f ms | %.0f ms |\n", name, aim,
			percentile(laps, percent, total), percentile(laps, percent, lap.slowed))
	}
	row("the form takes typing", "1500 ms", forms, 50)
	row("the sheet shows", "6000 ms", sheets, 50)
	for i, s := range screens {
		row("a keystroke redraws, 95th percentile: "+s.name, "100 ms", keys[i], 95)
		if s.phone {
			row("turning to the sheet: "+s.name, "", turns[i], 50)
		}
	}
	row("a later visit shows the sheet", "2000 ms", laters, 50)
	fmt.Printf("| a pack of 500, unslowed | 5000 ms | %.0f ms | |\n", percentile(packs, 50, total))
	return nil
}

func (b bench) stampWorker() error {
	found, _ := filepath.Glob(filepath.Join(b.dir, "site", "*", "worker.js"))
	if len(found) != 1 {
		return fmt.Errorf("the site has %d scripts for its worker, not one", len(found))
	}
	script, err := os.ReadFile(found[0])
	if err != nil {
		return err
	}
	return os.WriteFile(found[0], append(script, stampMessages...), 0o644)
}

func percentile(laps []lap, percent int, of func(lap) float64) float64 {
	values := make([]float64, len(laps))
	for i, l := range laps {
		values[i] = of(l)
	}
	slices.Sort(values)
	return values[len(values)*percent/100]
}

// A countingWriter adds up the bytes of the files that a server sends.
type countingWriter struct {
	http.ResponseWriter
	sent *atomic.Int64
}

func (w countingWriter) Write(data []byte) (int, error) {
	w.sent.Add(int64(len(data)))
	return w.ResponseWriter.Write(data)
}

// visit takes a browser with an empty profile through the site, on a plain HTTP/1.1 file server.
func (b bench) visit() (v visit, err error) {
	var sent atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.FileServer(http.Dir(b.dir)).ServeHTTP(countingWriter{w, &sent}, r)
	}))
	defer server.Close()
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	defer cancel()
	ctx, stop := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.WindowSize(1440, 1000), chromedp.Flag("no-sandbox", os.Geteuid() == 0))...)
	defer stop()
	ctx, closeTab := chromedp.NewContext(ctx)
	defer closeTab()

	load := chromedp.Navigate(server.URL + "/site/")
	steps := []chromedp.Action[chromedp.Void]{
		prepare(ctx, b.dir), slowCPU(ctx, slowdown), load,
		await(ctx, `stopwatch.form`, &v.form), await(ctx, `stopwatch.sheet`, &v.sheet),
		await(ctx, `stopwatch.openSample()`, new(lap)),
	}
	for i, s := range screens {
		steps = append(steps, s.typing(ctx, &v.keys[i], &v.turns[i])...)
	}
	steps = append(steps, screens[0].show(ctx), await(ctx, `stopwatch.startTyping("printed")`, new(lap)))
	err = chromedp.Do(ctx, append(steps,
		await(ctx, `stopwatch.download("pdf")`, new(lap)), await(ctx, `stopwatch.kept()`, new(lap)))...)
	if err != nil {
		return v, err
	}
	v.bytes = sent.Load()
	err = chromedp.Do(ctx, chromedp.Navigate("about:blank"), load, await(ctx, `stopwatch.sheet`, &v.later),
		slowCPU(ctx, 1), chromedp.SetUploadFiles(chromedp.CSS("#picker"), []string{filepath.Join(b.dir, "500.csv")}),
		await(ctx, `stopwatch.listed()`, new(lap)), await(ctx, `stopwatch.download("pack")`, &v.pack))
	return v, err
}

// typing gives the steps that time each key of a sentence and, on a phone, a turn to the sheet after each word.
func (s screen) typing(ctx context.Context, keys, turns *[]lap) []chromedp.Action[chromedp.Void] {
	timed := func(laps *[]lap) chromedp.Action[chromedp.Void] {
		return step(func() error {
			*laps = append(*laps, lap{})
			return chromedp.Do(ctx, await(ctx, `stopwatch.redraw`, &(*laps)[len(*laps)-1]))
		})
	}
	steps := []chromedp.Action[chromedp.Void]{
		s.show(ctx), await(ctx, fmt.Sprintf(`stopwatch.startTyping(%q)`, s.look), new(lap)),
	}
	for _, key := range "The keeper of the last ferry, who rings the fog bell twice" {
		steps = append(steps, chromedp.KeyEvent(string(key)), timed(keys))
		if s.phone && key == ' ' {
			steps = append(steps,
				chromedp.Click(chromedp.CSS("#view")), timed(turns), await(ctx, `stopwatch.backToForm()`, new(lap)))
		}
	}
	return steps
}

func (s screen) show(ctx context.Context) chromedp.Action[chromedp.Void] {
	return step(func() error {
		_, err := chromedp.Call(ctx, emulation.SetDeviceMetricsOverride,
			emulation.SetDeviceMetricsOverrideParams{Width: s.width, Height: s.height, Mobile: s.phone})
		if err != nil {
			return err
		}
		_, err = chromedp.Call(ctx, emulation.SetTouchEmulationEnabled,
			emulation.SetTouchEmulationEnabledParams{Enabled: s.phone})
		return err
	})
}

func step(do func() error) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(context.Context, *chromedp.Target) error { return do() })
}

// prepare slows the network, starts the stopwatch, and sends downloads to dir.
func prepare(ctx context.Context, dir string) chromedp.Action[chromedp.Void] {
	return step(func() error {
		_, err := chromedp.Call(ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
			MatchedNetworkConditions: []*network.Conditions{
				{Latency: latency, DownloadThroughput: bytesPerSecond, UploadThroughput: bytesPerSecond},
			},
		})
		if err != nil {
			return err
		}
		_, err = chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument,
			page.AddScriptToEvaluateOnNewDocumentParams{Source: stopwatch})
		if err != nil {
			return err
		}
		_, err = chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
			Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir,
		})
		return err
	})
}

func slowCPU(ctx context.Context, rate float64) chromedp.Action[chromedp.Void] {
	return step(func() error {
		_, err := chromedp.Call(ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: rate})
		return err
	})
}

// await waits for one of the stopwatch's promises.
func await(ctx context.Context, script string, result *lap) chromedp.Action[chromedp.Void] {
	return step(func() (err error) {
		limited, cancel := context.WithTimeout(ctx, time.Minute)
		defer cancel()
		*result, err = chromedp.Run(limited, chromedp.Evaluate[lap](script, chromedp.EvalAwaitPromise))
		if err != nil {
			return fmt.Errorf("%s: %w", script, err)
		}
		return nil
	})
}
