package main

import (
	"runtime"
	"runtime/debug"
	"syscall"
)

// useHugePages asks for 2 MiB pages under the heap's next 64 MiB. Faults on small pages are a
// fifth of a large run's time. Go has no call for this, so a block is marked and then freed.
func useHugePages() {
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // or the block would start a second collection
	_ = syscall.Madvise(make([]byte, 64<<20), syscall.MADV_HUGEPAGE)
	runtime.GC()
}
