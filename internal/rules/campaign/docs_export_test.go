package campaign

// ListLimits has the most entries of each list whose limit the manual's tables give. A bare key
// stands for that key in every table.
var ListLimits = map[string]int{
	"top level.floors": maxFloors, "top level.statuses": MaxStatuses, "top level.bins": maxBins,
	"top level.missed": maxMissed, "top level.lessons": maxLessons, "top level.tabs": maxTabs,
	"top level.outlines": maxOutlines, "yards.waves": maxWaves, "floors.packs": maxWaves,
	"cans": MaxCans, "effects": maxEffects, "triggers": maxTriggers, "phases": maxPhases,
	"deals": maxModifiers, "takes": maxModifiers,
	"hero.takes": 0, // its limit depends on the missed collections
}

// DeedNames lists what a feat can count.
func DeedNames() []string { return names(deeds, func(w deedWords) string { return string(w.deed) }) }
