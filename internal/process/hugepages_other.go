//go:build !linux

package process

func startOnHugePages() {}

// ExpectLargeRun does nothing on this system.
func ExpectLargeRun() {}
