package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/binday-game/binday/internal/runs/runfile"
)

const rowFact = "run\t"

// fact is a row as the ledger's file has it. [rowReader.row] has the fields in the same order.
func (r *row) fact() string {
	result := r.result
	if result == r.end {
		result = ending{} // reading puts it back
	}
	const layout = "%q\t%s\t%d\t%d\t" + "%d\t%d\t%q\t%q\t%s\t" + "%t\t%t\t%d\t%d\t%q\t" + "%d\t%d\t%d\t%d\t%q\t%s\t%s"
	return rowFact + fmt.Sprintf(layout,
		r.id, r.key, r.stamp.size, r.stamp.written,
		r.started, r.seed, r.profile, r.daily, jsonOf(r.variant),
		r.ownMap, r.ended, r.turns, r.yard, r.fault,
		r.since, r.played, r.order, r.reached, r.follows, r.end.fields(), result.fields())
}

func (e ending) fields() string {
	return fmt.Sprintf("%t\t%d\t%s", e.won, e.score, cmp.Or(e.json, "-"))
}

// rowReader takes facts apart. It is several times as fast as JSON, which a launch would feel.
type rowReader struct {
	rest     string
	err      error
	variants map[string]runfile.Variant
}

func (p *rowReader) row(fields string) (r row, err error) {
	p.rest, p.err = fields, nil
	r.id, r.key, r.stamp = p.text(), p.next(), stamp{p.number(), p.number()}
	r.started, r.seed, r.profile, r.daily, r.variant = p.moment(), p.seed(), p.text(), p.text(), p.variant()
	r.ownMap, r.ended, r.turns, r.yard, r.fault = p.flag(), p.flag(), p.count(), p.count(), p.text()
	r.since, r.played, r.order, r.reached, r.follows = p.moment(), p.moment(), p.moment(), p.count(), p.text()
	r.end = p.ending()
	r.result = cmp.Or(p.ending(), r.end)
	return r, p.err
}

func (p *rowReader) next() (field string) {
	if p.rest == "" {
		p.err = errors.New("a field is missing")
	}
	field, p.rest, _ = strings.Cut(p.rest, "\t")
	return field
}

func (p *rowReader) note(err error) {
	if err != nil {
		p.err = err
	}
}

func (p *rowReader) text() string {
	text, err := strconv.Unquote(p.next())
	p.note(err)
	return text
}

func (p *rowReader) number() int64 {
	number, err := strconv.ParseInt(p.next(), 10, 64)
	p.note(err)
	return number
}

func (p *rowReader) seed() uint64 {
	seed, err := strconv.ParseUint(p.next(), 10, 64)
	p.note(err)
	return seed
}

func (p *rowReader) count() int     { return int(p.number()) }
func (p *rowReader) moment() moment { return moment(p.number()) }
func (p *rowReader) flag() bool     { return p.next() == "true" }

func (p *rowReader) ending() ending {
	if e := (ending{p.flag(), p.count(), p.next()}); e.json != "-" {
		return e
	}
	return ending{}
}

func (p *rowReader) variant() runfile.Variant {
	text := p.next()
	if known, is := p.variants[text]; is {
		return known
	}
	var variant runfile.Variant
	p.note(json.Unmarshal([]byte(text), &variant))
	p.variants[text] = variant
	return variant
}
