/* The audit runs in a child process, which sends its findings through a pipe and leaves a trail in
 * shared memory. If a plug-in kills it or hangs, the trail names the hook. Windows cannot fork, so
 * there it runs in this process, unguarded. */
#define _DEFAULT_SOURCE /* NOLINT: for MAP_ANONYMOUS */
#include "rules_options.h"

#include <carc/audit.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/mman.h>
#include <sys/wait.h>
#endif

enum { NAME_BYTES = 128 };

typedef struct trail {
    char expansion[NAME_BYTES], hook[NAME_BYTES]; /* the latest to run */
    bool running;
    int game, move;
    int games;     /* that have been begun */
    bool finished; /* the child ends of its own will */
} trail;

typedef struct examiner {
    tool tool;
    carc_audit_def def;
    int players;
    unsigned timeout;
    trail *trail;
    FILE *findings;
    int sent;      /* of the report's diagnostics */
    char *unasked; /* the plug-ins that no option names, comma-separated */
} examiner;

static json_t *finding_json(const carc_diagnostic *item)
{
    return cli_need(json_pack("{ss ss so so si si so ss}", "severity",
                              item->severity == CARC_SEVERITY_WARNING ? "warning" : "error", "code",
                              item->code, "expansion", cli_json_text(item->file), "hook",
                              cli_json_text(item->pointer), "game", item->line, "move",
                              item->column, "message", cli_json_text(item->message), "hint",
                              item->hint));
}

/* ---- In the child. ---- */

static bool is_refused_setup(const carc_diagnostic *item)
{
    return strcmp(item->code, "bad-expansion") == 0;
}

/* Other diagnostics are about the command line or a file, whose pointers start with a slash. */
static bool is_finding(const carc_diagnostic *item)
{
    return is_refused_setup(item) || (*item->pointer && *item->pointer != '/');
}

static void send_findings(examiner *self)
{
    const carc_diagnostic *item;

    for (; (item = carc_report_get(self->tool.report, self->sent)); self->sent++) {
        carc_diagnostic finding = *item;
        if (!is_finding(item))
            continue;
        if (is_refused_setup(item)) {
            finding.file = self->trail->expansion;
            finding.pointer = "setup";
        }
        char *line = cli_json_line(finding_json(&finding));
        fprintf(self->findings, "%s\n", line);
        fflush(self->findings);
        free(line);
    }
}

/* Leaves the report to the tool if it has more than findings. */
static void hand_over(examiner *self)
{
    const carc_diagnostic *item;
    bool only_findings = true;

    send_findings(self);
    for (int i = 0; (item = carc_report_get(self->tool.report, i)); i++)
        only_findings &= is_finding(item);
    if (only_findings)
        carc_report_clear(self->tool.report);
    self->sent = 0;
}

static void copy_name(char *to, const char *name)
{
    size_t length = strnlen(name, NAME_BYTES - 1);

    memcpy(to, name, length);
    to[length] = '\0';
}

/* The alarm is the watchdog: it is wound up for each move, and for each hook before the first. */
static void leave_trail(void *user, const char *expansion, const char *hook, int game, int move)
{
    examiner *self = user;
    trail *at = self->trail;

#ifndef _WIN32
    if (game != at->game || move != at->move || (game == 0 && at->running != (*hook != '\0')))
        alarm(game || *hook ? self->timeout : 0);
#endif
    at->game = game;
    at->move = move;
    at->games = game > at->games ? game : at->games;
    at->running = *hook != '\0';
    if (at->running) {
        copy_name(at->expansion, expansion);
        copy_name(at->hook, hook);
    }
    if (game)
        send_findings(self);
}

/* Returns the exit status. A plug-in that the catalog refuses is a finding. */
static int add_plugin(examiner *self, const char *path, FILE *unasked)
{
    leave_trail(self, path, "load", 0, 0);
    const carc_expansion *expansion = open_plugin(path);
    if (expansion)
        leave_trail(self, expansion->name ? expansion->name : path, "setup", 0, 0);
    bool added = expansion && carc_catalog_add(self->tool.catalog, expansion, self->tool.report);
    leave_trail(self, "", "", 0, 0);
    hand_over(self);
    /* One that was left out of the games would pass, whatever it does. */
    if (added && !asks_for_expansion(&self->tool, expansion->name))
        fprintf(unasked, "%s,", expansion->name);
    return added ? CLI_OK : expansion ? CLI_INVALID : CLI_FAILED;
}

static bool audit_rules(tool *owner, const carc_rules_def *rules, void *user)
{
    examiner *self = user;
    carc_rules_def audited = *rules;
    cli_gatherer with;

    cli_open_gatherer(&with);
    fprintf(with.stream, "%s%s", rules->with, self->unasked);
    char *names = cli_close_gatherer(&with);
    audited.with = names;
    cli_flush_report(owner->report, stderr);
    carc_audit(owner->catalog, &audited, &self->def, owner->report);
    free(names);
    hand_over(self);
    return self->trail->games > 0;
}

/* Returns the exit status. */
static int examine(examiner *self, const cli_args *args)
{
    int status = CLI_OK;
    const char *path;
    cli_gatherer unasked;

    dup2(STDERR_FILENO, STDOUT_FILENO); /* what a plug-in prints is no part of the result */
    self->tool = tool_open_bare(args);
    cli_open_gatherer(&unasked);
    for (int i = 0; status == CLI_OK && (path = cli_nth(args, "plugin", i)); i++)
        status = add_plugin(self, path, unasked.stream);
    self->unasked = cli_close_gatherer(&unasked);
    if (status == CLI_OK)
        tool_define(&self->tool, self->players, NULL, &status, audit_rules, self);
    free(self->unasked);
    status = tool_close(&self->tool, status);
    self->trail->finished = true;
    return status;
}

/* ---- In the parent. ---- */

static json_t *receive_findings(FILE *stream)
{
    json_t *findings = cli_need(json_array());

    for (json_t *finding; (finding = json_loadf(stream, JSON_DISABLE_EOF_CHECK, NULL));)
        json_array_append_new(findings, finding);
    return findings;
}

static const char *member(const json_t *finding, const char *key)
{
    const char *text = json_string_value(json_object_get(finding, key));

    return text ? text : "";
}

static void print_finding(const json_t *finding)
{
    cli_print(stdout, member(finding, "expansion"), 0);
    printf("%s%s: ", *member(finding, "expansion") ? ": " : "", member(finding, "severity"));
    cli_print(stdout, member(finding, "message"), 0);
    printf(" [%s]\n  hint: %s\n", member(finding, "code"), member(finding, "hint"));
}

/* Releases the findings, and returns the exit status. */
static int print_findings(const cli_args *args, json_t *findings, int games)
{
    int count = (int)json_array_size(findings);
    int errors = 0;

    for (int i = 0; i < count; i++)
        errors += strcmp(member(json_array_get(findings, (size_t)i), "severity"), "error") == 0;
    if (cli_flag(args, "json")) {
        cli_print_json(
            json_pack("{sb si sO}", "passed", errors == 0, "games", games, "findings", findings));
    } else {
        for (int i = 0; i < count; i++)
            print_finding(json_array_get(findings, (size_t)i));
        printf("%s: %d game%s, %d error%s, %d warning%s\n", errors ? "failed" : "passed", games,
               games == 1 ? "" : "s", errors, errors == 1 ? "" : "s", count - errors,
               count - errors == 1 ? "" : "s");
    }
    json_decref(findings);
    return errors ? CLI_INVALID : CLI_OK;
}

#ifdef _WIN32
static int conduct(examiner *self, const cli_args *args)
{
    trail last = {0};
    cli_gatherer sent;
    int output = dup(STDOUT_FILENO);

    cli_open_gatherer(&sent);
    self->trail = &last;
    self->findings = sent.stream;
    int status = examine(self, args);
    self->trail = NULL;
    fflush(stdout);
    dup2(output, STDOUT_FILENO);
    close(output);
    rewind(sent.stream);
    json_t *findings = receive_findings(sent.stream);
    free(cli_close_gatherer(&sent));
    if (status == CLI_OK || (status != CLI_FAILED && json_array_size(findings) > 0))
        return print_findings(args, findings, last.games);
    json_decref(findings);
    return status;
}
#else
static json_t *death_json(const examiner *self, int ending)
{
    trail last = *self->trail;
    bool hangs = WIFSIGNALED(ending) && WTERMSIG(ending) == SIGALRM;
    char moment[60] = "";
    char cause[100];
    char message[400];

    last.expansion[NAME_BYTES - 1] = last.hook[NAME_BYTES - 1] = '\0';
    if (last.game)
        snprintf(moment, sizeof moment, ", in game %d at move %d", last.game, last.move);
    if (hangs)
        snprintf(cause, sizeof cause, "it has not finished after %u s", self->timeout);
    else if (WIFSIGNALED(ending))
        snprintf(cause, sizeof cause, "it crashes: %s", strsignal(WTERMSIG(ending)));
    else
        snprintf(cause, sizeof cause, "it ends the program, with status %d", WEXITSTATUS(ending));
    snprintf(message, sizeof message, "%s \"%s\"%s: %s", last.running ? "in" : "after", last.hook,
             moment, cause);
    return finding_json(&(carc_diagnostic){
        .severity = CARC_SEVERITY_ERROR,
        .code = hangs ? "hang" : "crash",
        .message = message,
        .hint = hangs ? "look for a loop that does not end, or raise --timeout"
                      : "check each index and pointer; without a `state_size`, the state is NULL",
        .file = last.expansion,
        .pointer = last.hook,
        .line = last.game,
        .column = last.move});
}

static int supervise(const examiner *self, const cli_args *args, pid_t child, int pipe_end)
{
    FILE *stream = cli_need(fdopen(pipe_end, "r"));
    json_t *findings = receive_findings(stream);
    const trail *last = self->trail;
    int ending = 0;

    fclose(stream);
    waitpid(child, &ending, 0);
    int status = WIFEXITED(ending) ? WEXITSTATUS(ending) : CLI_FAILED;
    if (!last->finished && (last->running || (WIFSIGNALED(ending) && *last->hook))) {
        json_array_append_new(findings, death_json(self, ending));
    } else if (status == CLI_FAILED || (status != CLI_OK && json_array_size(findings) == 0)) {
        if (WIFSIGNALED(ending))
            fprintf(stderr, "carc: the audit was ended: %s\n", strsignal(WTERMSIG(ending)));
        json_decref(findings);
        return status;
    }
    return print_findings(args, findings, last->games);
}

static _Noreturn void be_child(examiner *self, const cli_args *args, int pipe_end)
{
    sigset_t alarms;

    sigemptyset(&alarms);
    sigaddset(&alarms, SIGALRM);
    sigprocmask(SIG_UNBLOCK, &alarms, NULL);
    signal(SIGALRM, SIG_DFL);
    self->findings = cli_need(fdopen(pipe_end, "w"));
    _exit(examine(self, args));
}

static int conduct(examiner *self, const cli_args *args)
{
    int ends[2];

    self->trail =
        mmap(NULL, sizeof *self->trail, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    signal(SIGCHLD, SIG_DFL);
    pid_t child = self->trail != MAP_FAILED && pipe(ends) == 0 ? fork() : -1;
    if (child < 0) {
        perror("carc: cannot start the audit");
        return CLI_FAILED;
    }
    close(ends[child == 0 ? 0 : 1]);
    if (child == 0)
        be_child(self, args, ends[1]);
    int status = supervise(self, args, child, ends[0]);
    munmap(self->trail, sizeof *self->trail);
    return status;
}
#endif

static int run(const cli_args *args)
{
    examiner self = {.def = {.size = sizeof self.def,
                             .games = (int)cli_number(args, "games", 0, 1, 1000000000),
                             .seed = cli_seed(args, 1),
                             .tracer = leave_trail,
                             .user = &self},
                     .players = cli_flag(args, "players") ? tool_players(&(tool){.args = args}) : 0,
                     .timeout = (unsigned)cli_number(args, "timeout", 5, 1, 86400)};

    return conduct(&self, args);
}

static const cli_option options[] = {
    {"games", "N", "how many games to play (default 50)", 0},
    {"seed", "N", "fixes every game (default 1)", 0},
    {"timeout", "SECONDS", "how long one move or setup may take (default 5)", 0},
    {"json", NULL, "print the findings as JSON", 0},
    {0}};

const cli_command audit_command = {
    .name = "audit",
    .operands = "",
    .summary = "Play the chosen rules, and name each contract that an expansion breaks.",
    .details = "Exits with 1 if there is one. A warning is only a hint, and fails nothing.\n"
               "Each --plugin is played, with its tiles, even if no other option names it.\n"
               "Without --players, the games are shared among every number of players.",
    .options = {rules_options, options},
    .run = run};
