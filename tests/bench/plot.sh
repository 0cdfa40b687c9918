#!/bin/sh
# Draws the rows of `make bench B=curve`, from standard input, as an SVG on standard output.
set -eu

awk -F '[| ]+' '
function x(players) { return 60 + 500 * players / count[n] }
function y(ms) { return 290 - 60 * log(ms / 0.1) / log(10) }
function text(at, down, anchor, words) {
    printf "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">%s</text>\n", at, down, anchor, words
}
function rule(ms, style) { printf "<path d=\"M60 %dH560\" %s/>\n", y(ms), style }
function series(values, name, colour,    i, points) {
    for (i = 1; i <= n; i++) {
        points = points sprintf("%d,%d ", x(count[i]), y(values[i]))
        printf "<circle cx=\"%d\" cy=\"%d\" r=\"4\" fill=\"%s\"/>\n", x(count[i]), y(values[i]), colour
        text(x(count[i]), y(values[i]) - 9, "middle", values[i])
    }
    printf "<polyline points=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"2\"/>\n", points, colour
    text(575, y(values[n]) + 4, "start", name)
}

$3 == "players" && $4 == "median" { count[++n] = $2; median[n] = $5; slowest[n] = $8 }

END {
    if (n == 0) {
        print "plot.sh: no rows of the curve were given" >"/dev/stderr"
        exit 1
    }
    print "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 640 340\" font-size=\"13\"" \
        " font-family=\"sans-serif\" fill=\"#333\">\n<path d=\"M0 0H640V340H0z\" fill=\"#fff\"/>"
    text(60, 25, "start", "Milliseconds from a key to the opponent\047s screen")
    for (ms = 0.1; ms < 2000; ms *= 10) {
        rule(ms, "stroke=\"#ddd\"")
        text(52, y(ms) + 4, "end", ms)
    }
    rule(25, "stroke=\"#999\" stroke-dasharray=\"5\"")
    text(64, y(25) - 5, "start", "goal for p99")
    for (i = 1; i <= n; i++)
        text(x(count[i]), 310, "middle", count[i])
    text(310, 332, "middle", "full-screen players in timed games")
    series(median, "median", "#0072b2")
    series(slowest, "p99", "#d55e00")
    print "</svg>"
}'
