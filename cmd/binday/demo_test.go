package main

import (
	"strings"
	"testing"
)

func TestCheckPlaysTheDemos(t *testing.T) {
	round, _, _ := command("", "campaign", "show", "round")
	round, _, _ = strings.Cut(round, "[[lessons]]")
	const demo = "[[demos]]\nenemy = 'archer'\nmap = '@..a'\nscenes = [{ play = ['counter'], say = 'Too soon.' }]\n"
	_, messages, status := command("", "campaign", "check", mapFile(t, round+demo))
	if status != 0 || !strings.Contains(messages, `the demo of the enemy "archer" stops at action 1, counter`) {
		t.Errorf("status %d: %s", status, messages)
	}
}
