/// A command of the command line, described as data so that only one file knows the option parser.
#pragma once

#include "core/analysis/profile/GameProfile.h"
#include "core/formats/MapLoader.h"

#include <QJsonObject>
#include <QTextStream>

#include <functional>

namespace tw::cli {

enum class Exit { Success = 0, Failure = 1, Usage = 2 };

struct Option {
    /// `Any` takes all words that follow it, and `Many` one each time that it is given.
    enum Need { Flag, Optional, Required, Any, Many };

    /// "MAP" for a positional argument, "--layer" or "-o,--output" for a named one.
    QString names;
    QString help;
    Need need = Required;
    /// How the help names the value.
    QString value = {};
    QStringList choices = {};
};

/// Thrown by the readers of `Call` for a value that an option cannot have.
struct WrongUsage {
    QString option;
    QString expected;
};

/// Thrown where the output would replace something that the job reads.
struct Refusal {
    Problem problem;
};

/// One run of a command: its arguments, and where its results and messages go.
class Call {
public:
    explicit Call(QHash<QString, QStringList> arguments);

    /// Options are known by the last of their names.
    bool has(const QString& name) const { return m_arguments.contains(name); }
    QString text(const QString& name) const { return texts(name).value(0); }
    QStringList texts(const QString& name) const { return m_arguments.value(name); }

    /// "X,Y"
    Cell cell(const QString& name) const;

    // These give `usual` for an option that is absent.
    double number(const QString& name, double lowest, double highest, double usual) const;
    /// "WxH"
    CellSize size(const QString& name, int longestSide, CellSize usual) const;
    template <class Integer>
    Integer integer(const QString& name, Integer lowest, Integer highest, Integer usual) const
    {
        bool isWhole = false;
        const qint64 value = text(name).toLongLong(&isWhole);
        if (has(name) && (!isWhole || value < lowest || value > highest))
            throw WrongUsage{name, compose(Tr::tr("a whole number from %1 to %2"), lowest, highest)};
        return has(name) ? static_cast<Integer>(value) : usual;
    }

    const Formats& formats() const { return m_formats; }
    /// Throws `Refusal` if the job would write over one of these.
    void protect(const QStringList& inputs) const;
    /// The same for all that arguments name, except those in `replaceable`.
    void protectArguments(const QStringList& replaceable) const;
    /// The same for the file that `content` was read from, unless the output would keep all that it holds.
    void protectUnlessWhole(const Content& content, const QString& input) const;
    /// Prints its warnings, and protects the files that it uses.
    Result<LoadedMap> openMap(const QString& path, Objects objects = Objects::Unpacked);
    /// The same for a job that asks what the map means.
    Result<LoadedMap> openMapInGame(const QString& path);
    /// Gives it the profile that `--game` names, or else the nearest that holds it.
    Status applyProfile(LoadedMap& loaded);
    /// Once for each file. Prints its warnings, and protects it.
    Result<SharedProfile> openProfile(const QString& path);

    /// To the output, with what it uses from an archive copied beside it.
    Exit saveMap(Map map);
    /// Runs the job, and on a terminal shows how far it has come.
    void withProgress(const std::function<void(Progress&)>& job);

    void print(const QString& line);
    void print(const QJsonObject& document);
    void warn(const Problems& problems);
    /// `file` is named for a problem that does not name its own.
    Exit fail(Problem problem, const QString& file = {});
    /// Warns of losses, or fails.
    Exit report(const Result<Problems>& written);
    Exit report(const Status& status) { return status ? Exit::Success : fail(status.problem()); }
    Exit wrongUsage(const QString& option, const QString& expected);
    /// `exit`, or a failure if standard output did not take all that was printed.
    Exit finish(Exit exit);

private:
    void printBytes(const QByteArray& bytes);

    QHash<QString, QStringList> m_arguments;
    Formats m_formats;
    QHash<QString, SharedProfile> m_profiles;
    /// Those above each folder.
    QHash<QString, QStringList> m_profileFiles;
    /// The system's number for why standard output failed, or 0.
    int m_outputError = 0;
    QTextStream m_errors;
};

struct Command {
    /// Such as "map info".
    QString words;
    QString summary;
    QString example;
    std::vector<Option> options;
    std::function<Exit(Call&)> run;
    /// Drawing text needs the system's fonts, which take time to set up.
    bool needsFonts = false;
    /// The arguments whose file the output may replace, since it is a new version of it.
    QStringList replaceable = {};
};

/// Leaves it to the end of the program, where the system takes back its memory all at once.
void keepUntilExit(const Map& map);

Option mapArgument();
Option outputOption(const QString& help);
Option jsonOption();
Option gameOption();
QJsonArray asJson(Cell cell);

/// "X,Y" with whole numbers.
std::optional<Cell> parseCell(const QString& text);

} // namespace tw::cli
