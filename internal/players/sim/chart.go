package sim

import (
	"fmt"
	"image/color"
	"io"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
)

// A chart has this many bars at most in a panel.
const mostBars = 14

var (
	red  = color.RGBA{0xd4, 0x3b, 0x4b, 0xff}
	blue = color.RGBA{0x27, 0x59, 0xb3, 0xff}
	sky  = color.RGBA{0x96, 0xd9, 0xf8, 0xff}
	sans = font.Font{Typeface: "Liberation", Variant: "Sans"}
)

// series is one bar for each of a panel's rows.
type series struct {
	name   string
	colour color.Color
	values plotter.Values
}

// Chart writes the report as a PNG.
func (r Report) Chart(w io.Writer) error {
	var floors, causes, cans []string
	byFloor, byCause := series{colour: red}, series{colour: red}
	taken, held := series{name: "taken, % of runs", colour: sky}, series{name: "held at the end, % of wins", colour: blue}
	for i, deaths := range r.DeathsByFloor {
		floors = append(floors, fmt.Sprint(r.stage(), " ", i+1))
		byFloor.values = append(byFloor.values, float64(deaths))
	}
	for _, c := range r.DeathsByCause[:min(mostBars, len(r.DeathsByCause))] {
		causes = append(causes, c.Cause)
		byCause.values = append(byCause.values, float64(c.Deaths))
	}
	for _, c := range r.Cans {
		cans = append(cans, c.Name)
		taken.values = append(taken.values, 100*float64(c.Taken)/float64(r.Runs))
		held.values = append(held.values, 100*float64(c.WinningBins)/float64(max(1, r.Wins)))
	}
	rows := max(mostBars, len(floors), len(cans))
	panels := []*plot.Plot{panel("Deaths by "+r.stage(), floors, byFloor)}
	if len(causes) > 0 {
		panels = append(panels, panel("Commonest causes of death", causes, byCause))
	}
	if len(cans) > 0 {
		panels = append(panels, panel("Cans", cans, taken, held))
	}
	const headroom = 56
	width := vg.Length(max(2, len(panels)) * 300)
	height := vg.Length(rows*22 + 50 + headroom)
	picture := vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(120))
	page := draw.New(picture)
	for i, line := range [...]string{r.heading(), r.Verdict()} {
		face := font.From(sans, vg.Length(15-2*i))
		style := text.Style{Color: color.Black, Font: face, Handler: plot.DefaultTextHandler, XAlign: draw.XCenter}
		page.FillText(style, vg.Point{X: page.Center().X, Y: page.Max.Y - vg.Length(22+19*i)}, line)
	}
	tiles := draw.Tiles{Rows: 1, Cols: len(panels), PadTop: headroom, PadX: 20, PadLeft: 10, PadRight: 14, PadBottom: 8}
	for i, p := range panels {
		p.Draw(tiles.At(page, i, 0))
	}
	_, err := vgimg.PngCanvas{Canvas: picture}.WriteTo(w)
	return err
}

// panel draws rows from the top down.
func panel(title string, rows []string, all ...series) *plot.Plot {
	p := plot.New()
	p.Title.Text = title
	for _, style := range []*text.Style{&p.Title.TextStyle, &p.X.Tick.Label, &p.Y.Tick.Label, &p.Legend.TextStyle} {
		style.Font = font.From(sans, style.Font.Size)
	}
	width := vg.Length(16 / len(all))
	for i, s := range all {
		slices.Reverse(s.values)
		bars, _ := plotter.NewBarChart(s.values, width) // there are values, and all are finite
		bars.Horizontal = true
		bars.Color = s.colour
		bars.LineStyle.Width = 0
		bars.Offset = width * (vg.Length(len(all)-1)/2 - vg.Length(i))
		p.Add(bars)
		if s.name != "" {
			p.Legend.Add(s.name, bars)
			p.Legend.TextStyle.Font.Size = 9
			p.X.Max, p.Y.Min = 100, -2
		}
	}
	slices.Reverse(rows)
	p.NominalY(rows...)
	// Enough for whole ticks, and room above and below the bars.
	p.X.Max, p.Y.Min, p.Y.Max = max(p.X.Max, 10), min(p.Y.Min, -0.5), float64(len(rows))-0.5
	return p
}
