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

// listen takes over the signals for the rest of the run. That starts two threads, so it is done ahead.
var listen = sync.OnceFunc(func() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		for received := range signals {
			if cancel := onInterrupt.Load(); cancel != nil {
				(*cancel)()
			} else {
				passOn(received)
			}
		}
	}()
})

// passOn lets a signal do what it would to any program. A shell stops a loop only if the
// program dies of Ctrl-C, and has its background jobs ignore it.
func passOn(received os.Signal) {
	signal.Reset(received)
	self, err := os.FindProcess(os.Getpid())
	if err != nil || self.Signal(received) != nil { // as on Windows
		os.Exit(StatusInterrupted)
	}
}

// CatchInterrupt makes Ctrl-C, a termination or a hang-up cancel a context, until stop is
// called. At other times they have their usual effect. Calls must not overlap.
func CatchInterrupt(parent context.Context) (ctx context.Context, stop func()) {
	listen()
	ctx, cancel := context.WithCancel(parent)
	onInterrupt.Store(&cancel)
	return ctx, func() {
		onInterrupt.Store(nil)
		cancel()
	}
}
