// Ghosts in one PDF. The input "dir" holds 00000.yaml, 00001.yaml and so on.

#import "sheet.typ": sheet

#if "dir" in sys.inputs {
  let from = int(sys.inputs.at("from", default: "0"))
  for n in range(from, from + int(sys.inputs.at("count", default: "1"))) {
    sheet(yaml(sys.inputs.dir + "/" + ("0000" + str(n)).slice(-5) + ".yaml"))
  }
} else {
  sheet(none)
}
