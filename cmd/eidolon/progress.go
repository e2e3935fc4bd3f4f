package main

import (
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
)

// started is when the run began.
var started = time.Now()

// progress shows a bar on a terminal, once the run has taken a second. step may
// be called from any goroutine; done clears the bar.
func (j *job) progress(total int) (step, done func()) {
	if j.quiet || total < 2 || !isTerminal(os.Stderr) {
		return nil, func() {}
	}
	var count atomic.Int64
	stop, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		select {
		case <-stop:
			return
		case <-time.After(time.Until(started.Add(time.Second))):
		}
		bar := progressbar.NewOptions(total, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionShowCount(),
			progressbar.OptionSetDescription("Laying out"), progressbar.OptionSetPredictTime(false),
			progressbar.OptionClearOnFinish())
		for {
			// The last step is the writing, so the bar stays until that is done.
			_ = bar.Set(min(int(count.Load()), total-1))
			select {
			case <-stop:
				_ = bar.Finish()
				return
			case <-time.After(time.Second / 10):
			}
		}
	}()
	done = sync.OnceFunc(func() { close(stop); <-stopped })
	j.clearProgress = done
	return func() { count.Add(1) }, done
}
