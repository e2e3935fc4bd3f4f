// Fills a form with MuPDF: mutool run fill.js FORM ANSWERS OUT [SAVE-OPTIONS]
// Each line of ANSWERS is "field = value", with \n for a line break. A box
// that is named is ticked.
var answers = {};
read(scriptArgs[1]).split("\n").forEach(function (line) {
	var at = line.indexOf(" = ");
	if (at > 0) answers[line.slice(0, at)] = line.slice(at + 3).replace(/\\n/g, "\n");
});

var pdf = new PDFDocument(scriptArgs[0]), found = {};
for (var i = 0; i < pdf.countPages(); i++) {
	var page = pdf.loadPage(i), widgets = page.getWidgets(), objects = pdf.findPage(i).get("Annots");
	widgets.forEach(function (widget, n) {
		var object = objects.get(n), name = (object.get("T") || object.get("Parent").get("T")).asString();
		if (name in answers && !found[name]) {
			found[name] = true;
			if (widget.getFieldType() == "combobox") widget.setChoiceValue(answers[name]);
			else if (widget.getFieldType() == "checkbox") widget.toggle();
			else widget.setTextValue(answers[name]);
		}
	});
	page.update();
}
for (var name in answers) if (!found[name]) throw new Error("the form has no field " + name);
pdf.save(scriptArgs[2], scriptArgs[3] || "");
