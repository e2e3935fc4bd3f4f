package main

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"maps"
	"slices"
)

var bigEndian = binary.BigEndian

// toWOFF joins a TrueType font's tables in the compressed form that a style sheet
// can name: https://www.w3.org/TR/WOFF/.
func toWOFF(tables map[string][]byte) []byte {
	const ttfHeaderSize, ttfEntrySize, headerSize, entrySize = 12, 16, 44, 20
	var entries, body []byte
	start, unpackedSize := headerSize+entrySize*len(tables), ttfHeaderSize+ttfEntrySize*len(tables)
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		table, checksum := tables[tag], 0
		for word := range slices.Chunk(padded(table), 4) {
			checksum += int(bigEndian.Uint32(word))
		}
		data := deflateIfSmaller(table)
		entries = appendLongs(append(entries, tag...), start+len(body), len(data), len(table), checksum)
		body = append(body, padded(data)...)
		unpackedSize += len(padded(table))
	}
	const trueType = 0x10000
	header := appendLongs([]byte("wOFF"), trueType, start+len(body), len(tables)<<16, unpackedSize, 0, 0, 0, 0, 0, 0)
	return slices.Concat(header, entries, body)
}

func appendLongs(b []byte, values ...int) []byte {
	for _, v := range values {
		b = bigEndian.AppendUint32(b, uint32(v))
	}
	return b
}

// padded is a copy with zeros up to a multiple of 4 bytes.
func padded(b []byte) []byte { return slices.Concat(b, make([]byte, -len(b)&3)) }

func deflateIfSmaller(data []byte) []byte {
	var out bytes.Buffer
	w, _ := zlib.NewWriterLevel(&out, zlib.BestCompression) // the level is valid, and a buffer takes every write
	_, _ = w.Write(data)
	_ = w.Close()
	if out.Len() < len(data) {
		return out.Bytes()
	}
	return data
}
