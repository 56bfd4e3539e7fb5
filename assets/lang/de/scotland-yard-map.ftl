## Districts

yard-place-regency = Regency
yard-place-highmoor = Highmoor
yard-place-inkwell = Inkwell
yard-place-starwheel = Starwheel
yard-place-tanners = Tanners
yard-place-oldwick = Oldwick
yard-place-westgate = Westgate
yard-place-spicegate = Spicegate
yard-place-eyot = Werder
yard-place-crescents = Crescents
yard-place-ferryside = Ferryside
yard-place-larkfield = Larkfield
yard-place-limelight = Limelight
yard-place-kilnside = Kilnside
yard-place-tar-docks = Teerdocks

## Parks

yard-place-heron-park = Reiherpark
yard-place-fair-green = Festwiese

## The river

yard-place-wend = Die Wend
