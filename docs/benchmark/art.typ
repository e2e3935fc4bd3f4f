// The fixed part of both pages, compiled ahead into art/ and not timed.

#import "sheet.typ": back-art, front-art, pages

#pages(front-art(), back-art())
