// Package process sets up the command's memory, signals and caches. It imports no file format, so
// Go initialises it before excelize, whose set-up is an eighth of one sheet's time.
package process

import (
	"runtime"
	"runtime/debug"
)

func init() {
	// A run is short, so it trades memory for fewer collections until it is large.
	debug.SetGCPercent(600)
	debug.SetMemoryLimit(220 << 20)
	startOnHugePages()
	go listen()
	if runtime.NumCPU() > 1 {
		go drawAhead()
	}
}
