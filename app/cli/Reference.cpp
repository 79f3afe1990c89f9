#include "app/cli/Reference.h"

namespace tw::cli {
namespace {

QString roff(QString text)
{
    return "\\&" + text.replace(u'\\', "\\e").replace(u'-', "\\-").replace(u'\n', u' ');
}

Exit printManual(Call& call, const std::vector<Command>& commands)
{
    call.print(".TH TILEWRIGHT\\-CLI 1 \"\" \"Tilewright " TILEWRIGHT_VERSION
               "\"\n.SH NAME\ntilewright\\-cli \\- the command line of the Tilewright level editor\n"
               ".SH SYNOPSIS\n.B tilewright\\-cli\n.I command\n.RI [ options ]\n.SH \"EXIT STATUS\"\n0 is "
               "success, 1 a failed job or findings, and 2 wrong usage.\n.SH COMMANDS");
    for (const Command& command : commands) {
        call.print(compose(".SS %1\n%2\n.PP\n.B %3", roff(command.words), roff(command.summary),
                           roff("tilewright-cli " + command.words + u' ' + command.example)));
        for (const Option& option : command.options)
            call.print(compose(".TP\n.B %1\n%2",
                               roff((option.names + u' ' +
                                     (option.choices.isEmpty() ? option.value : option.choices.join(u'|')))
                                        .trimmed()),
                               roff(option.help)));
    }
    call.print(QStringLiteral(".SH \"SEE ALSO\"\n.BR tilewright (1)"));
    return Exit::Success;
}

Exit printCompletion(Call& call, const std::vector<Command>& commands)
{
    // By what has been typed so far: the words that can follow, a command's options, and an option's values.
    QMap<QString, QStringList> words;
    QStringList values;
    QStringList options;
    for (const Command& command : commands) {
        const QStringList parts = command.words.split(u' ');
        for (int i = 0; i < parts.size(); ++i)
            words[parts.first(i).join(u' ')].append(parts[i]);
        QStringList names{"--help"};
        for (const Option& option : command.options) {
            names += option.names.startsWith(u'-') ? option.names.split(u',') : QStringList();
            if (option.names.startsWith(u'-') && !option.choices.isEmpty())
                values.append(compose("    '%1 '*'%2') offers='%3' ;;", command.words, names.last(),
                                      option.choices.join(u' ')));
        }
        options.append(
            compose("    '%1'*) [[ $2 != -* ]] || offers='%2' ;;", command.words, names.join(u' ')));
    }
    call.print(QStringLiteral(
        "_tilewright_cli() {\n    local offers=\n    case \"${COMP_WORDS[*]:1:COMP_CWORD-1}\" in"));
    for (auto each = words.begin(); each != words.end(); ++each) {
        each->removeDuplicates();
        call.print(compose("    '%1') offers='%2' ;;", each.key(), each->join(u' ')));
    }
    call.print((values + options).join(u'\n') +
               "\n    esac\n    mapfile -t COMPREPLY < <(compgen -W \"$offers\" -- \"$2\")\n}\ncomplete -o "
               "default -F _tilewright_cli tilewright-cli");
    return Exit::Success;
}

} // namespace

std::vector<Command> referenceCommands(const std::vector<Command>& all)
{
    return {{"manual",
             Tr::tr("Print the manual page"),
             "| man -l -",
             {},
             [&all](Call& call) { return printManual(call, all); }},
            {"completion",
             Tr::tr("Print the completion script for bash"),
             "> ~/.bash_completion",
             {},
             [&all](Call& call) { return printCompletion(call, all); }}};
}

} // namespace tw::cli
