/* The part of the board that is shown. */
#ifndef TOOLS_CARC_WINDOW_H
#define TOOLS_CARC_WINDOW_H

#include "tool.h"

typedef struct window {
    carc_cell first, last;
    bool map; /* each cell is three characters in one row */
} window;

static inline bool window_holds(window self, carc_cell cell)
{
    return cell.x >= self.first.x && cell.x <= self.last.x && cell.y >= self.first.y &&
           cell.y <= self.last.y;
}

#endif
