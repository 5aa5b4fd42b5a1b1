/* The two halves of importing a saved game: its set-up, and its moves. */
#ifndef TOOLS_IMPORT_SAVE_H
#define TOOLS_IMPORT_SAVE_H

#include "import.h"

/* Our start tile lies unrotated at 0,0, so a save's board may have to be moved and turned. */
typedef struct frame {
    carc_cell origin;
    int turns;
} frame;

/* The rules that a save's top value describes, or NULL after naming all that we lack. */
carc_rules *convert_setup(const importer *self, const carc_node *save, frame *start);

/* The id of the extra start tile that a game with the River has. */
#define SPARE_START_TILE "D+"

#endif
