package pdf

import (
	"bytes"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// The standard library's compressors take twice as long, and far longer to set up.
var compressors = sync.Pool{New: func() any {
	z, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // the level is valid
	return z
}}

// deflate compresses a stream.
func deflate(data []byte) []byte {
	z := compressors.Get().(*zlib.Writer)
	defer compressors.Put(z)
	deflated := bytes.NewBuffer(make([]byte, 0, len(data)*2/3+32))
	z.Reset(deflated)
	_, _ = z.Write(data) // a buffer cannot fail
	_ = z.Close()
	return deflated.Bytes()
}
