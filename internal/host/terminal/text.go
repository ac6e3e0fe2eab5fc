package terminal

import (
	"strings"

	"github.com/rivo/uniseg"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// sendable leaves out control characters, and the zero-width joiner: terminals disagree on the
// width of what it joins, which would push the rest of a row out of line.
func sendable(text string) string { return strings.ReplaceAll(campaign.Printable(text), "\u200d", "") }

func columns(text string) int { return uniseg.StringWidth(sendable(text)) }

// cut splits text after the most whole characters that fit a width.
func cut(text string, width int) (head, tail string) {
	for tail = text; tail != ""; {
		character, rest, _, _ := uniseg.FirstGraphemeClusterInString(tail, -1)
		width -= columns(character)
		if width < 0 {
			break
		}
		tail = rest
	}
	return text[:len(text)-len(tail)], tail
}

// fit shortens text to a width, and shows that it has.
func fit(text string, width int) string {
	if columns(text) <= width {
		return text
	}
	head, _ := cut(text, width-1)
	return head + "…"
}

// wrap breaks text between words, and within one that is too long for a line.
func wrap(text string, width int) (lines []string) {
	for rest := strings.TrimSpace(text); rest != ""; {
		line, tail := cut(rest, width)
		if space := strings.LastIndexByte(line, ' '); tail != "" && tail[0] != ' ' && space > 0 {
			line = line[:space]
		}
		if line == "" {
			break // not even one character fits
		}
		lines, rest = append(lines, line), strings.TrimLeft(rest[len(line):], " ")
	}
	return lines
}

// line is a row of text in one ink.
type line struct {
	text string
	ink
}

func inked(texts []string, k ink) (lines []line) {
	for _, text := range texts {
		lines = append(lines, line{text, k})
	}
	return lines
}

func toneInk(tone narrate.Tone) ink {
	return [...]ink{
		narrate.Plain:   pen(art.White),
		narrate.Good:    pen(art.Lime),
		narrate.Bad:     strong(art.Salmon),
		narrate.Warning: strong(art.Yellow),
	}[tone]
}

// meter is a bar that is some parts full.
func meter(full, empty string, width, part, whole int) string {
	filled := max(0, min(width, (part*width+whole-1)/max(1, whole)))
	return strings.Repeat(full, filled) + strings.Repeat(empty, width-filled)
}
