/// The dock that edits and runs map scripts, with a console, and the menu of scripts.
#include "core/base/Installation.h"
#include "core/editing/documents/UserFolders.h"
#include "core/editing/script/MapScript.h"
#include "core/project/Search.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Labels.h"
#include "widgets/controls/Waiting.h"
#include "widgets/dialogs/CodeEditor.h"
#include "widgets/dialogs/Saving.h"
#include "widgets/features/Features.h"

#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QRandomGenerator>
#include <QSplitter>

namespace tw {
namespace {

class ScriptsPanel : public QWidget {
public:
    explicit ScriptsPanel(Shell& shell)
        : m_shell(shell), m_editor(new CodeEditor(shell, "script", {Tr::tr("Map scripts"), {"js"}}, [this] {
              revealDock(*this);
              showName();
          }))
    {
        m_editor->setPlaceholderText(Tr::tr("Write a script here, and run it with Ctrl+R."));
        m_log->setAccessibleName(Tr::tr("Script output"));
        m_log->setReadOnly(true);
        m_log->setFrameShape(QFrame::NoFrame);
        m_log->setFont(m_editor->font());
        m_log->setMaximumBlockCount(5000);
        auto* console = new QWidget;
        fillWith(*console, {m_log, m_line});
        auto* halves = new QSplitter;
        halves->addWidget(m_editor);
        halves->addWidget(console);
        halves->setSizes({3000, 2000});
        connect(m_line, &QLineEdit::returnPressed, this, [this] {
            m_log->appendPlainText("> " + m_line->text());
            if (!run(m_line->text(), Tr::tr("Console"), Source::Console))
                m_line->clear();
        });
        const auto runEdited = [this] {
            m_editor->markLine(
                run(m_editor->toPlainText(), m_editor->name(), Source::File).value_or(Problem()).line);
        };
        const auto isInUse = [this] { return m_shell.hasMap()() && isVisible(); };
        const QList<QAction*> actions =
            shell.actions().add(Menu::Map,
                                {{.id = "script-console",
                                  .text = Tr::tr("Script Console"),
                                  .run =
                                      [this] {
                                          revealDock(*this);
                                          m_line->setFocus();
                                      },
                                  .icon = "terminal",
                                  .isEnabled = shell.hasMap()},
                                 {.id = "run-script",
                                  .text = Tr::tr("Run Script"),
                                  .run = runEdited,
                                  .keys = "Ctrl+Return",
                                  .icon = "play-fill",
                                  .isEnabled = isInUse},
                                 {.id = "open-script",
                                  .text = Tr::tr("Open Script…"),
                                  .run = [this] { m_editor->chooseAndOpen(); },
                                  .icon = "folder2-open",
                                  .isEnabled = shell.hasMap()},
                                 {.id = "save-script",
                                  .text = Tr::tr("Save Script"),
                                  .run = [this] { saveDocument(m_shell, m_editor->script()); },
                                  .icon = "save",
                                  .isEnabled = isInUse}},
                                Tr::tr("Scripts"));
        QToolBar* buttons = dockButtons(actions.mid(1));
        buttons->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        buttons->addSeparator();
        buttons->addWidget(m_name);
        fillWith(*this, {halves, buttons});
        connect(&m_editor->script(), &Document::stateChanged, this, &ScriptsPanel::showName);
        showName();
        QMenu* menu = shell.actions().menu(Menu::Map).actions().last()->menu();
        connect(menu, &QMenu::aboutToShow, this, [this, menu] { listScripts(*menu); });
        shell.addOpener([this](const QString& path) {
            if (extensionOf(path) != "js")
                return false;
            m_editor->open(path);
            return true;
        });
    }

private:
    enum class Source { Console, File };

    void showName()
    {
        m_name->setText(printable(fileNameOf(m_editor->name())) +
                        (m_editor->script().isModified() ? " •" : ""));
    }

    /// Listing one does not run it.
    void listScripts(QMenu& menu)
    {
        qDeleteAll(std::exchange(m_listed, {}));
        QStringList folders{dataPath("scripts"), lenderFolder() + "/scripts"};
        if (!m_shell.project().path.isEmpty())
            folders.append(folderOf(m_shell.project().path) + "/scripts");
        for (const QString& folder : folders) {
            m_listed.append(menu.addSeparator());
            for (const QFileInfo& script : QDir(folder).entryInfoList({"*.js"}, QDir::Files, QDir::Name)) {
                m_listed.append(menu.addAction(
                    plainMenuText(script.completeBaseName()), this, [this, path = script.filePath()] {
                        if (const Result<SourceFile> file = readFile(path); m_shell.check(file))
                            run(decodeText(file->bytes), path, Source::File);
                    }));
                m_listed.last()->setEnabled(m_shell.hasMap()());
            }
        }
    }

    std::optional<Problem> run(const QString& source, const QString& path, Source from)
    {
        MapEditor* editor = m_shell.editor();
        if (!editor)
            return std::nullopt;
        ScriptOutcome outcome;
        const Status ran = editor->document().tryChange(fileNameOf(path), [&](Map& map) {
            ScriptContext context{editor->currentLayer() ? editor->currentLayer()->id : 0,
                                  editor->selectedCells().bounds(), noTile,
                                  QRandomGenerator::global()->generate()};
            const std::optional<TileName> tile = firstTileOf(m_shell.brush().stamp());
            for (const TilesetRef& ref : std::as_const(map.tilesets))
                if (tile && ref.isSameTileset(tile->tileset))
                    context.brush = ref.firstGid + tile->id;
            return waitFor(m_shell, compose(Tr::tr("Running %1"), fileNameOf(path)),
                           [&](const Cancel& cancel) {
                               outcome = runMapScript(map, source, fileNameOf(path), context, cancel);
                               return outcome.problem ? Status(*outcome.problem) : Done{};
                           });
        });
        for (const QString& line : std::as_const(outcome.log))
            m_log->appendPlainText(line);
        if (!ran)
            m_log->appendPlainText(ran.problem().text());
        else if (from == Source::Console && !outcome.value.isEmpty())
            m_log->appendPlainText(outcome.value);
        if (!ran || !outcome.log.isEmpty())
            revealDock(*this);
        return ran ? std::nullopt : std::optional(ran.problem());
    }

    Shell& m_shell;
    CodeEditor* m_editor;
    QPlainTextEdit* m_log = new QPlainTextEdit;
    QLineEdit* m_line = searchBox(Tr::tr("Type a line, such as map.layers.length"));
    QLabel* m_name = plainLabel();
    QList<QAction*> m_listed;
};

} // namespace

void installScripts(Shell& shell)
{
    shell.paintWorkspace().addDockOnDemand(makeDock("scripts", Tr::tr("Scripts"), new ScriptsPanel(shell)));
}

} // namespace tw
