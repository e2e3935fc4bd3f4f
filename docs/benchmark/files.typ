// One PDF for each ghost, through Typst's bundle export.

#import "sheet.typ": sheet

#let from = int(sys.inputs.at("from", default: "0"))
#for n in range(from, from + int(sys.inputs.at("count", default: "1"))) {
  let name = ("0000" + str(n)).slice(-5)
  document(name + ".pdf", sheet(yaml(sys.inputs.dir + "/" + name + ".yaml")))
}
