#include "render/symbols.h"

#include <string.h>

#define BADGE(colour) "<circle r='9.5' fill='" colour "'/>"

static const carc_symbol scenery[] = {
    {"house", 6,
     "<path d='M-6.5-1h13v8h-13z' fill='#fbf1dc'/>"
     "<path d='M-8.5-1l3.5-6h10l3.5 6z' fill='#c8553d'/>"
     "<path d='M-1.5 2h3v5h-3z' fill='#6b4a2f' stroke='none'/>"},
    {"tree", 4,
     "<path d='M-1.5 3h3v6h-3z' fill='#6b4a2f' stroke='none'/>"
     "<circle cx='0' cy='-2' r='7.5' fill='#5f9c45' stroke='none'/>"
     "<circle cx='-2' cy='-4' r='3.5' fill='#74b054' stroke='none'/>"},
    {"gate", 7,
     "<path d='M-7.5 7v-14h3.5v2.5h2.2v-2.5h3.6v2.5h2.2v-2.5h3.5v14z' fill='#cdbfa6'/>"
     "<path d='M-3.5 7v-5a3.5 3.5 0 0 1 7 0v5z' fill='#4a3524'/>"},
    {"hamlet", 13,
     "<circle cx='0' cy='0' r='9.6' fill='#c9b083'/>"
     "<use href='#carc-house' transform='translate(0 -4.2) scale(.55)'/>"
     "<use href='#carc-house' transform='translate(-4.4 2.6) scale(.52)'/>"
     "<use href='#carc-house' transform='translate(4.4 3) scale(.52)'/>"},
    {"monastery", 19,
     "<circle cx='0' cy='0' r='10' fill='#d9d3a4' stroke='#7d8f4e' stroke-width='.4'/>"
     "<g stroke-width='.45'>"
     "<path d='M-2-.5h9.5v6.5h-9.5z' fill='#fbf1dc'/>"
     "<path d='M-2-3.8h8l2.3 3.5h-10.3z' fill='#c8553d'/>"
     "<path d='M-7-3.5h5.5v9.5h-5.5z' fill='#fffaf0'/>"
     "<path d='M-7.7-3.5l3.45-4.3 3.45 4.3z' fill='#c8553d'/>"
     "<path d='M-4.25-7.8v-2.4m-1 .9h2' fill='none'/>"
     "<path d='M-5.4 6v-2.6a1.15 1.15 0 0 1 2.3 0v2.6zM-4.9-2h1.3v2h-1.3z' fill='#6b4a2f' "
     "stroke='none'/>"
     "<path d='M.5 1.7v2m2.4-2v2m2.4-2v2' fill='none' stroke='#4f78a8' stroke-width='1'/>"
     "</g>"},
    {"garden", 13,
     "<circle cx='0' cy='0' r='9' fill='#b9dc86' stroke='#2f6b35' stroke-width='2'/>"
     "<path d='M-7.5 0h15M0-7.5v15' fill='none' stroke='#f6ecd2' stroke-width='1.6'/>"
     "<g stroke='none'>"
     "<circle cx='-3.7' cy='-3.7' r='2' fill='#e2547a'/>"
     "<circle cx='3.7' cy='3.7' r='2' fill='#e2547a'/>"
     "<circle cx='3.7' cy='-3.7' r='2' fill='#f5c531'/>"
     "<circle cx='-3.7' cy='3.7' r='2' fill='#f5c531'/>"
     "</g>"
     "<circle cx='0' cy='0' r='2' fill='#7cc0ea' stroke='#fff' stroke-width='.7'/>"},
    {0}};

static const carc_symbol marks[] = {
    {"pennant", 8,
     "<path d='M-7-7.5h14v7q0 7-7 10q-7-3-7-10z' fill='#fff'/>"
     "<path d='M-7-7.5h7v7.5h-7zM0 0h7q-.3 6.5-7 9.5z' fill='#2b5fb4'/>"},
    {"cathedral", 21,
     "<g stroke-width='.4'>"
     "<path d='M-3-1l3-3.5 3 3.5v8h-6z' fill='#f3eee6'/>"
     "<path d='M-6.8-3h3.8v10h-3.8zM3-3h3.8v10h-3.8z' fill='#e0d9cd'/>"
     "<path d='M-7.2-3l2.3-5.5 2.3 5.5zM2.6-3l2.3-5.5 2.3 5.5z' fill='#46679a'/>"
     "<path d='M-1.4 7v-2.4a1.4 1.4 0 0 1 2.8 0v2.4z' fill='#6b4a2f'/>"
     "<circle cx='0' cy='0.3' r='1.4' fill='#e9b23c'/>"
     "<path d='M0-4.5v-3m-1 1h2' fill='none'/>"
     "<path d='M-4.9-1v2m0 2v2m9.8-6v2m0 2v2' fill='none' stroke='#46679a' stroke-width='.9'/>"
     "</g>"},
    {"inn", 8,
     BADGE("#cfe8f7") "<path d='M3-1.5h3v5h-3' fill='none' stroke-width='1.3'/>"
                      "<path d='M-5-3.5h8v9.5h-8z' fill='#e9a826'/>"
                      "<path d='M-5-2.5a2 2 0 0 1 .8-3.6a3.5 3.5 0 0 1 6.4 0a2 2 0 0 1 .8 3.6z' "
                      "fill='#fff'/>"
                      "<path d='M-2.4 0v4m2.8-4v4' fill='none'/>"},
    {"well", 8,
     BADGE("#fffaf0") "<path d='M-4-3v5m8-5v5M0-3v3' fill='none'/>"
                      "<path d='M-6.5-2.5l6.5-5 6.5 5z' fill='#c8553d'/>"
                      "<path d='M-5 1.5h10v5h-10z' fill='#a9a9a6'/>"
                      "<path d='M-3.5 2.8h7' fill='none' stroke='#3f8fd0' stroke-width='1.4'/>"},
    {"robbers-son", 8,
     BADGE("#f7c531") "<circle cx='0' cy='1.8' r='5.6' fill='#fde3c4'/>"
                      "<path d='M-5.8-1.8q1-6 6.8-5.8q4.5.6 4.8 5.8z' fill='#b3261e'/>"
                      "<path d='M-7.5-.8h15l-2 3.8h-4l-1.5-1-1.5 1h-4z' fill='#1d1d22' "
                      "stroke='none'/>"
                      "<circle cx='-2.6' cy='1' r='1' fill='#fff' stroke='none'/>"
                      "<circle cx='2.6' cy='1' r='1' fill='#fff' stroke='none'/>"
                      "<path d='M-1.7 4.8q2 1.2 3.6-.3' fill='none'/>"},
    {"wine", 8,
     BADGE("#fffaf0") "<path d='M-4.5-6h9q.3 7-4.5 7.5q-4.8-.5-4.5-7.5z' fill='#8e2450'/>"
                      "<path d='M0 1.5v5m-3 0h6' fill='none' stroke-width='1.3'/>"},
    {"grain", 8,
     BADGE("#fffaf0") "<path d='M0 8v-11' fill='none'/>"
                      "<path d='M0-2q-3-3 0-6q3 3 0 6zM0 1.5q-4.5 0-4.5-4.5q4.5 0 4.5 4.5q0-4.5 "
                      "4.5-4.5q0 4.5-4.5 4.5zM0 6q-4.5 0-4.5-4.5q4.5 0 4.5 4.5q0-4.5 4.5-4.5q0 "
                      "4.5-4.5 4.5z' fill='#e9b23c' stroke='#8a6210' stroke-width='.6'/>"},
    {"cloth", 8,
     BADGE("#fffaf0") "<path d='M-6-4.5q3-2 6 0t6 0v9q-3 2-6 0t-6 0z' fill='#2f8f9d'/>"
                      "<path d='M-6-1.5q3-2 6 0t6 0M-6 1.5q3-2 6 0t6 0' fill='none' stroke='#fff' "
                      "stroke-width='.9'/>"},
    {"princess", 8,
     BADGE("#f4a6c6") "<path d='M-5 4.5l-1.5-8.5 3.8 3.5 2.7-6 2.7 6 3.8-3.5-1.5 8.5z' "
                      "fill='#ffd84d'/>"
                      "<circle cx='0' cy='1.8' r='1.2' fill='#b3261e' stroke='none'/>"},
    {"spring", 16,
     "<path d='M-9 3l1-6 4-5 6-1 5 3 2.5 6-2 6-6 3-7-1z' fill='#a9a9a6' stroke-width='.4'/>"
     "<path d='M-4-8l1 4m10-2l-3 3m3.5 9l-3.5-2M-9 3l4-1' fill='none' stroke-width='.3'/>"
     "<circle cx='0' cy='0' r='5.8' fill='#62aee4' stroke='#3a7fb8' stroke-width='.6'/>"
     "<path d='M0 3v-4q0-3-3-1.5M0-1q0-3 3-1.5' fill='none' stroke='#fff' stroke-width='.8'/>"},
    {"lake", 25,
     "<path d='M-9.5 0q0-8 8-8.5q10-1.5 11 7.5q.5 9-8.5 9.5q-10.5.5-10.5-8.5z' fill='#62aee4' "
     "stroke='#3a7fb8' stroke-width='.5'/>"
     "<path d='M-5-2.5q1-1 2 0t2 0M1 1q1-1 2 0t2 0M-4 4q1-1 2 0t2 0' fill='none' stroke='#d9eefb' "
     "stroke-width='.5'/>"},
    {"volcano", 16,
     "<path d='M-8.5 6l6-10h5l6 10q-8.5 3-17 0z' fill='#75625a' stroke-width='.5'/>"
     "<path d='M-2.5-4h5l2 3.5-2-.8-1 3.5-1.7-3-2 2-.3-2.2-2 .5z' fill='#f0592b' stroke='none'/>"
     "<path d='M0-5.5v-3.5m-2 3.7l-2-2.5m6 2.5l2-2.5' fill='none' stroke='#f0592b' "
     "stroke-width='1.1'/>"},
    {"dragon", 11,
     BADGE(
         "#fff0cf") "<path d='M-8-1.5l4-2 .5-3 1.5 2.2 2.5-2v3q-1.5 2 .5 3.5l2-7 5 5.5-2.5-.3.5 "
                    "2.5-2 .3q2.5 2 4.2-.2q-.7 5-5.2 4.5l.5 2.5h-2l-.7-2h-1.5l-.8 "
                    "2h-2l1-3.5q-1.5-2-1.5-4z' fill='#c62b22' stroke='#7a1510' stroke-width='.5'/>"
                    "<circle cx='-3.3' cy='-2.3' r='0.6' fill='#fff' stroke='none'/>"},
    {"portal", 11,
     BADGE("#4b2d83") "<path d='M0 0a1.2 1.2 0 0 1 2.4 0a2.6 2.6 0 0 1-5.2 0a4 4 0 0 1 8 0a5.5 5.5 "
                      "0 0 1-11 0a6.5 6.5 0 0 1 7-6.5' fill='none' stroke='#e6d4ff' "
                      "stroke-width='1.3'/>"},
    {"donkey-stable", 11,
     BADGE("#ecd9a8") "<path d='M-2.5-2q-3.5-3-2-6q3 1.5 3.5 5h2q.5-3.5 3.5-5q1.5 3-2 6q1.5 2 .3 "
                      "6.5q0 3-2.8 3t-2.8-3q-1.2-4.5.3-6.5z' fill='#98928c'/>"
                      "<circle cx='0' cy='5' r='2.4' fill='#f3eee6' stroke='none'/>"
                      "<path d='M-1.5 .3v.3m3-.3v.3' fill='none' stroke-width='1.2'/>"},
    {0}};

static const carc_symbol *find(const carc_symbol *symbols, const char *name)
{
    for (; symbols->name; symbols++)
        if (strcmp(symbols->name, name) == 0)
            return symbols;
    return NULL;
}

const carc_symbol *carc_scenery_symbol(const char *name)
{
    return find(scenery, name);
}

const carc_symbol *carc_mark_symbol(const char *mark)
{
    return find(marks, mark);
}

static void define(const carc_symbol *symbols, carc_text *out)
{
    for (; symbols->name; symbols++)
        carc_text_printf(out, "<g id='carc-%s' class='carc-ink'>%s</g>\n", symbols->name,
                         symbols->svg);
}

void carc_symbols_define(carc_text *out)
{
    define(scenery, out);
    define(marks, out);
}
