/* A game as the protocol shows it. docs/protocol.md describes each. */
#ifndef TOOLS_CARC_VIEWS_H
#define TOOLS_CARC_VIEWS_H

#include "tool.h"

json_t *event_json(const carc_game *game, const carc_event *event);
json_t *state_json(const carc_game *game);
json_t *feature_json(const carc_game *game, carc_spot spot);
json_t *fits_json(const carc_game *game, carc_cell cell);

/* The tiles in play: their definitions, and each segment's anchor. */
json_t *tiles_json(const carc_rules *rules);

/* One number for each player. */
json_t *by_player_json(const carc_game *game, const int *values);

#endif
