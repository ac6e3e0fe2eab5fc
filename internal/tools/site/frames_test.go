package site_test

import (
	"fmt"
	"strings"
)

// timeFrames keeps the length of each frame, from when one text has been said until another has.
func (p player) timeFrames(from, until string) {
	p.eval(fmt.Sprintf(`void (window.timedFrames = (async () => {
	const lengths = [], heard = (text) => said.some((line) => line?.includes(text));
	for (let last = Date.now(); !heard(%q); last = Date.now()) {
		await nextFrame();
		if (heard(%q)) lengths.push(Date.now() - last);
	}
	return lengths.sort((a, b) => a - b).join(" ");
})())`, until, from))
}

// timedFrames waits for those frames, logs their lengths, and returns how many there were.
func (p player) timedFrames() int {
	lengths := strings.Fields(p.eval("timedFrames"))
	if count := len(lengths); count > 0 {
		p.t.Logf("%d frames: the median took %s ms, and the longest %s", count, lengths[count/2], lengths[count-1])
	}
	return len(lengths)
}
