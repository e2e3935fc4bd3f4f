package pdf

import (
	"bytes"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// largeStream is the size, in bytes, from which a search for repeats is worth
// its set-up. Below it, Huffman codes alone halve a path's digits.
const largeStream = 8 << 10

var (
	smallCompressors = sync.Pool{New: func() any { return newCompressor(zlib.HuffmanOnly) }}
	largeCompressors = sync.Pool{New: func() any { return newCompressor(zlib.BestSpeed) }}
)

func newCompressor(level int) *zlib.Writer {
	z, _ := zlib.NewWriterLevel(nil, level) // both levels are valid
	return z
}

// deflate compresses a stream.
func deflate(data []byte) []byte {
	pool := &smallCompressors
	if len(data) >= largeStream {
		pool = &largeCompressors
	}
	z := pool.Get().(*zlib.Writer)
	defer pool.Put(z)
	deflated := bytes.NewBuffer(make([]byte, 0, len(data)*2/3+32))
	z.Reset(deflated)
	_, _ = z.Write(data) // a buffer cannot fail
	_ = z.Close()
	return deflated.Bytes()
}
