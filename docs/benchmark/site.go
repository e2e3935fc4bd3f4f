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

// How the site's visitor is slowed.
const (
	bytesPerSecond = 10e6 / 8
	latency        = 40 // milliseconds
	slowdown       = 4
)

// A lap is a time in milliseconds, and how much of it the page waited for its worker.
type lap struct{ Total, Worker float64 }

// slowed is the time had the worker been slowed too. Chromium slows only a page's own thread.
func (l lap) slowed() float64 { return l.Total + (slowdown-1)*l.Worker }

// A visit is what one new browser measured.
type visit struct {
	bytes                    int64
	form, sheet, later, pack lap
	keys                     []lap
}

func (b bench) site() error {
	build := exec.Command("go", "run", "./cmd/site", filepath.Join(b.dir, "site"))
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		return err
	}
	const rounds = 3
	var forms, sheets, laters, packs, keys []lap
	var bytes int64
	for range rounds {
		v, err := b.visit()
		if err != nil {
			return fmt.Errorf("the site: %w", err)
		}
		forms, sheets, laters = append(forms, v.form), append(sheets, v.sheet), append(laters, v.later)
		packs, keys, bytes = append(packs, v.pack), append(keys, v.keys...), max(bytes, v.bytes)
	}
	total := func(l lap) float64 { return l.Total }
	fmt.Println("\n| The site | Aim | Measured | With the worker's share slowed too |\n|---|---|---|---|")
	fmt.Printf("| first visit, up to a downloaded sheet | 5 MB | %.2f MB | |\n", float64(bytes)/1e6)
	for _, row := range []struct {
		name    string
		aim     int
		laps    []lap
		percent int
	}{
		{"the form takes typing", 1500, forms, 50}, {"the sheet shows", 6000, sheets, 50},
		{"a keystroke redraws, 95th percentile", 100, keys, 95}, {"a later visit shows the sheet", 2000, laters, 50},
	} {
		fmt.Printf("| %s | %d ms | %.0f ms | %.0f ms |\n", row.name, row.aim,
			percentile(row.laps, row.percent, total), percentile(row.laps, row.percent, lap.slowed))
	}
	fmt.Printf("| a pack of 500, unslowed | 5000 ms | %.0f ms | |\n", percentile(packs, 50, total))
	return nil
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
	const typed = "The keeper of the last ferry, who rings the fog bell twice"
	v.keys = make([]lap, len(typed))
	for i, key := range typed {
		steps = append(steps, chromedp.KeyEvent(string(key)), await(ctx, `stopwatch.key`, &v.keys[i]))
	}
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
