/* Bots as the command line names them. */
#ifndef TOOLS_CARC_BOTS_H
#define TOOLS_CARC_BOTS_H

#include "tool.h"

#define BOT_NAMES "random, greedy, mcts:PLAYOUTS or mcts:TIMEms"

/* Reads one of those. False if `text` is none. */
bool parse_bot(const char *text, carc_bot_def *def);

/* A bot for a definition that parse_bot gave. */
carc_bot *make_bot(const carc_rules *rules, const carc_bot_def *def);

#endif
