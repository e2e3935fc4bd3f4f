package pdf

import (
	"bytes"
	"compress/zlib"
	"sync"
)

// Huffman codes alone halve a path's digits. Looking for repeats would save
// 9 KB of a sheet, and add a fifth to its time.
var compressors = sync.Pool{New: func() any {
	z, _ := zlib.NewWriterLevel(nil, zlib.HuffmanOnly)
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
