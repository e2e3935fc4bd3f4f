package format

import "fmt"

// sheetDescription tells the character that a sheet carries from any other attached file.
// Sheets that are already in players' hands depend on it.
const sheetDescription = "The character on this %d-page sheet"

// DescribeSheet is the description of the character attached to a sheet of so many pages.
func DescribeSheet(pages int) string { return fmt.Sprintf(sheetDescription, pages) }

// SheetPages undoes DescribeSheet.
func SheetPages(description string) (pages int, ok bool) {
	_, err := fmt.Sscanf(description, sheetDescription, &pages)
	return pages, err == nil && pages > 0
}
