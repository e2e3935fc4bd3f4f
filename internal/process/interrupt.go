package process

import (
	"context"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
)

// StatusInterrupted is the exit status after Ctrl-C.
const StatusInterrupted = 130

var onInterrupt atomic.Pointer[context.CancelFunc]

// listen starts two threads, which is why it is done once, and ahead.
var listen = sync.OnceFunc(func() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		for range signals {
			cancel := onInterrupt.Load()
			if cancel == nil {
				os.Exit(StatusInterrupted)
			}
			(*cancel)()
		}
	}()
})

// CatchInterrupt makes Ctrl-C, a termination or a hang-up cancel a context, until stop is
// called. At other times they end the process at once. Calls must not overlap.
func CatchInterrupt(parent context.Context) (ctx context.Context, stop func()) {
	listen()
	ctx, cancel := context.WithCancel(parent)
	onInterrupt.Store(&cancel)
	return ctx, func() {
		onInterrupt.Store(nil)
		cancel()
	}
}
