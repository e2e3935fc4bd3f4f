package pipeline

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"strings"

	"eidolon/layout"
	"eidolon/render/pdf"
	"eidolon/rules"
)

// OrderName is the file of a kit that tells a print shop what to do.
const OrderName = "print-order.txt"

func (p PrintOptions) printOrder(kit *Kit) []byte {
	var b bytes.Buffer
	b.WriteString("PRINT ORDER\n")
	if p.Event != "" {
		fmt.Fprintln(&b, strings.Join(strings.Fields(p.Event), " "))
	}
	paper := "Letter (8.5 x 11 in)"
	if p.Paper == layout.A4 {
		paper = "A4 (210 x 297 mm)"
	}
	fmt.Fprintf(&b, "\nPrint each file once, all in black and white, on white %s.\n", paper)
	b.WriteString("Print at actual size (100%), with no scaling. There is no bleed.\n")
	pages := 0
	for _, f := range kit.PDFs {
		sides := "two-sided, flipped on the long edge"
		if f.OneSided {
			sides = "one-sided"
		}
		fmt.Fprintf(&b, "\n%s: %s, %s of %s, %s\n    Holds %s.\n    %s\n", f.Name,
			rules.Count(f.Pages, "page"), rules.Count(f.Sheets(), "sheet"), p.Paper.Name, sides, f.Holds, f.finishing)
		pages += f.Pages
	}
	fmt.Fprintf(&b, "\nTotal: %s on %s of paper, in black and white.\n\n",
		rules.Count(pages, "page"), rules.Count(kit.Sheets(), "sheet"))
	return append(b.Bytes(), orderSeal(b.Bytes())...)
}

// orderSeal is an order's last line, with a checksum of the rest.
func orderSeal(body []byte) string {
	return fmt.Sprintf("Written by %s (checksum %08x).\n", pdf.Creator, crc32.ChecksumIEEE(body))
}

// IsUnchangedOrder reports whether data is a print order as Kit wrote it.
func IsUnchangedOrder(data []byte) bool {
	end := len(data) - len(orderSeal(nil))
	return end > 0 && string(data[end:]) == orderSeal(data[:end])
}
