package workbook_test

import (
	"testing"

	"github.com/xuri/excelize/v2"
)

func TestASlotThatIsADateReadsAsShown(t *testing.T) {
	const saturdayAtNine = 46424.375
	for want, style := range map[string]excelize.Style{
		"09:00":           {CustomNumFmt: new("hh:mm")},
		"9:00 AM":         {NumFmt: 18},
		"Sat 9 AM":        {CustomNumFmt: new("ddd h AM/PM")},
		"2027-02-06":      {NumFmt: 14},
		"2027-02-06 9:00": {NumFmt: 22},
	} {
		book := excelize.NewFile()
		id, err := book.NewStyle(&style)
		for _, err := range []error{
			err,
			book.SetSheetRow("Sheet1", "A1", &[]any{"Slot", "GM", "Name", "Conscience"}),
			book.SetSheetRow("Sheet1", "A2", &[]any{saturdayAtNine, "Kit", "Edda", 1}),
			book.SetSheetRow("Sheet1", "C3", &[]any{"Jonas", 2}),
			book.SetCellStyle("Sheet1", "A2", "A2", id),
			book.MergeCell("Sheet1", "A2", "A3"),
			book.MergeCell("Sheet1", "B2", "B3"),
		} {
			if err != nil {
				t.Fatal(err)
			}
		}
		data, err := book.WriteToBuffer()
		if err != nil {
			t.Fatal(err)
		}
		when := ",slot:" + want + ",gm:Kit,conscience:"
		rosterCase{Name: want, Characters: list{"name:Edda" + when + "1", "name:Jonas" + when + "2"}}.check(t, data.Bytes())
	}
}
