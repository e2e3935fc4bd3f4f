package process

import (
	"runtime"
	"runtime/debug"
	"syscall"
	"unsafe"
)

// Faults on small pages are a fifth of a run's time, and Go has no call that asks for 2 MiB
// pages under its heap. Both ways here are only advice: if Go's allocator changes, they do nothing.

// startOnHugePages covers what one sheet needs. Go maps its heap a chunk at a time, so this
// takes the rest of the present chunk, which costs nothing until it is touched, and marks the next.
func startOnHugePages() {
	const chunk, large = 4 << 20, 128 << 10 // a block so large comes from the end of the heap
	end := func(block []byte) uintptr { return uintptr(unsafe.Pointer(&block[len(block)-1])) }
	filler = make([]byte, large)
	filler = make([]byte, chunk-end(filler)%chunk+large)
	_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, end(filler)/chunk*chunk, chunk, syscall.MADV_HUGEPAGE)
}

var filler []byte // never freed, or its small pages would be used first

// ExpectLargeRun covers the next 64 MiB, by marking a block and then freeing it. That takes a millisecond.
func ExpectLargeRun() {
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // or the block would start a second collection
	_ = syscall.Madvise(make([]byte, 64<<20), syscall.MADV_HUGEPAGE)
	runtime.GC()
}
