#include "app/cli/CommandLine.h"

#include <CLI/CLI.hpp>

namespace tw::cli {
namespace {

constexpr auto program = "tilewright-cli";
constexpr auto literalMark = "\1";

std::string exampleOf(const Command& command)
{
    return compose(Tr::tr("Example:\n  %1 %2 %3"), QString(program), command.words, command.example)
        .toStdString();
}

/// Adds the command, and the group that it is in if that is new.
CLI::App* declare(CLI::App& root, const Command& command)
{
    CLI::App* app = &root;
    for (const QString& word : command.words.split(u' ')) {
        const auto isNamed = [name = word.toStdString()](const CLI::App* each) {
            return each->get_name() == name;
        };
        const std::vector<CLI::App*> existing = app->get_subcommands(isNamed);
        app->require_subcommand(1);
        if (app != &root && app->get_description().empty())
            app->description(compose(Tr::tr("Commands for %1 files"), QString::fromStdString(app->get_name()))
                                 .toStdString());
        app = existing.empty() ? app->add_subcommand(word.toStdString())->footer(exampleOf(command))
                               : existing.front();
    }
    app->description(command.summary.toStdString())->require_subcommand(0, 0);
    for (const Option& option : command.options) {
        const std::string names = option.names.toStdString();
        const std::string help = option.help.toStdString();
        if (option.need == Option::Flag) {
            app->add_flag(names, help);
            continue;
        }
        CLI::Option* added = app->add_option(names, help)
                                 ->required(option.need == Option::Required)
                                 ->type_name(option.value.toStdString());
        if (option.need == Option::Any)
            added->expected(0, -1)->allow_extra_args();
        if (option.need == Option::Many)
            added->take_all();
        std::vector<std::string> choices;
        for (const QString& choice : option.choices)
            choices.push_back(choice.toStdString());
        if (!choices.empty())
            added->check(CLI::IsMember(choices, CLI::ignore_case));
    }
    return app;
}

/// Where a command is missing or misspelt, this names those that fit there.
std::string explain(const CLI::App* root, const CLI::Error& error)
{
    const CLI::App* deepest = root;
    while (!deepest->get_subcommands().empty())
        deepest = deepest->get_subcommands().front();
    QStringList names;
    for (const CLI::App* command : deepest->get_subcommands({}))
        names.append(QString::fromStdString(command->get_name()));
    const QString cause = names.isEmpty() ? QString(error.what())
                                          : compose(Tr::tr("expected a subcommand: %1"), names.join(", "));
    return compose(Tr::tr("error: %1\nAdd --help to see the options and an example.\n"), cause).toStdString();
}

} // namespace

std::variant<Request, Exit> parseCommandLine(const std::vector<Command>& commands,
                                             const QStringList& arguments)
{
    CLI::App root(Tr::tr("Tilewright's command line, for build scripts.").toStdString(), program);
    root.set_version_flag("--version", std::string(program) + " " TILEWRIGHT_VERSION);
    root.footer(exampleOf(commands.front()));
    root.failure_message(explain);
    std::vector<CLI::App*> apps;
    apps.reserve(commands.size());
    for (const Command& command : commands)
        apps.push_back(declare(root, command));

    // CLI11 takes "--" before optional arguments as the end of a command, so what follows it is marked
    // instead.
    std::vector<std::string> reversed;
    const qsizetype end = arguments.indexOf("--");
    for (qsizetype i = arguments.size() - 1; i >= 0; --i)
        if (i != end)
            reversed.push_back((end >= 0 && i > end ? literalMark : "") + arguments[i].toStdString());
    try {
        root.parse(reversed);
    } catch (const CLI::ParseError& error) {
        return root.exit(error) == 0 ? Exit::Success : Exit::Usage;
    }

    const auto chosen = std::ranges::find_if(apps, [](const CLI::App* app) { return app->parsed(); });
    Request request{&commands[chosen - apps.begin()], {}};
    for (const Option& option : request.command->options) {
        const QString name = option.names.section(u',', -1);
        for (const std::string& value : (*chosen)->get_option(name.toStdString())->results())
            request.arguments[name].append(
                QString::fromStdString(value.substr(value.starts_with(literalMark) ? 1 : 0)));
    }
    return request;
}

} // namespace tw::cli
