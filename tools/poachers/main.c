#include "tool.h"

int main(int argc, char **argv)
{
    static const cli_command *const commands[] = {&validate_command, &replay_command,
                                                  &render_command,   &play_command,
                                                  &simulate_command, NULL};

    return cli_main(&(cli_program){.name = "poachers",
                                   .summary = "Pinch the Poachers, a co-operative game.",
                                   .commands = commands},
                    argc, argv);
}
