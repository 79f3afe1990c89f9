/// What follows the brush by itself: mirrored painting, and automapping.
#include "core/analysis/overlays/Marks.h"
#include "core/editing/autotile/Automap.h"
#include "core/editing/tools/Mirror.h"
#include "widgets/controls/Waiting.h"
#include "widgets/features/Features.h"
#include "widgets/features/automation/ExamplesDock.h"
#include "widgets/shell/Shell.h"

#include <QRandomGenerator>

namespace tw {
namespace {

class BrushFollower : public QObject {
public:
    BrushFollower(Shell& shell, Examples& examples) : QObject(&shell), m_shell(shell), m_examples(examples)
    {
        connect(&examples, &Examples::changed, this, [this] { m_bookKey.clear(); });
        connect(&examples, &Examples::added, this, [this] {
            m_isLive = true;
            m_shell.actions().refresh();
        });
        connect(&shell, &Shell::mapAdded, this, [this](MapCanvas* canvas) {
            MapDocument& document = canvas->editor().document();
            document.setFollowUp(
                [this, &document](const Map& before, Map& map) { follow(document, before, map); });
            canvas->addOverlay([this, canvas](QPainter& painter, const QRectF&) {
                paintAxes(painter, canvas->editor().map());
            });
        });
        connect(&shell, &Shell::editorChanged, this, [this] { m_mirror.around = {}; });
        addMirrorActions();
        const auto toggle = [this] { m_isLive = !m_isLive && rulesFor(m_shell.editor()->document()); };
        shell.actions().add(
            Menu::Map,
            {{.id = "automap",
              .text = Tr::tr("AutoMap"),
              .run = [this] { apply(false); },
              .keys = "Ctrl+M",
              .icon = "robot",
              .isEnabled = shell.hasMap(),
              .hint =
                  Tr::tr("Applies the rules that rules.txt lists to the selection, or to the whole map.")},
             {.id = "automap-until-settled",
              .text = Tr::tr("AutoMap Until Settled"),
              .run = [this] { apply(true); },
              .isEnabled = shell.hasMap()},
             {.id = "automap-while-drawing",
              .text = Tr::tr("AutoMap While Drawing"),
              .run = toggle,
              .isEnabled = shell.hasMap(),
              .isChecked = [this] { return m_isLive; }}});
    }

private:
    void addMirrorActions()
    {
        const auto option = [this](const QString& id, const QString& text, const QString& keys,
                                   bool Mirror::*member) {
            const auto toggle = [this, member] {
                m_mirror.*member = !(m_mirror.*member);
                m_shell.canvas()->update();
            };
            return Action{.id = id,
                          .text = text,
                          .run = toggle,
                          .keys = keys,
                          .isEnabled =
                              m_shell.whenMap([](MapEditor& editor) { return !editor.map().isStaggered(); }),
                          .isChecked = [this, member] { return m_mirror.*member; }};
        };
        const auto centre = [this](MapEditor& editor) {
            m_mirror.around = editor.selectedCells().bounds();
            m_mirror.leftRight = m_mirror.leftRight || !m_mirror.topBottom;
            editor.selectCells({});
        };
        m_shell.actions().add(
            Menu::Tools,
            {option("mirror-left-and-right", Tr::tr("Mirror Left and Right"), "M", &Mirror::leftRight),
             option("mirror-top-and-bottom", Tr::tr("Mirror Top and Bottom"), "Shift+M", &Mirror::topBottom),
             option("mirror-flips-tiles", Tr::tr("Mirror Flips Tiles"), {}, &Mirror::flipsTiles),
             {.id = "mirror-about-the-selection",
              .text = Tr::tr("Mirror About the Selection"),
              .run = m_shell.onMap(centre),
              .isEnabled = m_shell.hasMap()}},
            Tr::tr("Mirror Painting"));
    }

    void paintAxes(QPainter& painter, const Map& map) const
    {
        if (map.isStaggered() || (!m_mirror.leftRight && !m_mirror.topBottom))
            return;
        const QRectF whole = toQt(map.usedArea().united(CellRect::of(map.size)));
        const QPointF middle =
            toQt(m_mirror.around.isEmpty() ? CellRect::of(map.size) : m_mirror.around).center();
        painter.setTransform(CellSpace(map).toPicture(), true);
        painter.setPen(screenPen(QColor(0xFF3DCB), 2, Qt::DashLine));
        if (m_mirror.leftRight)
            painter.drawLine(QLineF(middle.x(), whole.top(), middle.x(), whole.bottom()));
        if (m_mirror.topBottom)
            painter.drawLine(QLineF(whole.left(), middle.y(), whole.right(), middle.y()));
    }

    /// Read again when a file of theirs has changed. Null after a problem, which is reported, as warnings
    /// are.
    const RuleBook* rulesFor(const MapDocument& document)
    {
        const QString path = rulesFileFor(document.path(), m_shell.project().rulesFile);
        if (m_book && m_bookKey == path + document.title() && m_book->isCurrent())
            return &*m_book;
        const ExampleRulesDocument* examples = m_examples.documentFor(document.path());
        const bool hasExamples = examples && (!examples->value().isEmpty() || examples->isModified());
        Result<RuleBook> book = path.isEmpty() && hasExamples
                                    ? RuleBook()
                                    : RuleBook::read(m_shell.formats(), path, document.title());
        if (book && hasExamples)
            book->replace(examples->path(), ruleBookOf(examples->value(), examples->path()));
        m_bookKey = path + document.title();
        m_book = book ? std::optional(*book) : std::nullopt;
        if (!m_shell.check(book))
            return nullptr;
        report(book->warnings, m_bookWarnings);
        return &*m_book;
    }

    /// In place of the last ones. The Problems dock puts each on top.
    void report(const Problems& warnings, Problems& last)
    {
        for (const Problem& old : std::exchange(last, warnings))
            emit m_shell.problemGone(old);
        for (auto warning = warnings.rbegin(); warning != warnings.rend(); ++warning)
            emit m_shell.problemFound(*warning);
    }

    bool hasRules(const MapDocument& document) const
    {
        const ExampleRulesDocument* examples = m_examples.documentFor(document.path());
        return (examples && !examples->value().isEmpty()) ||
               !rulesFileFor(document.path(), m_shell.project().rulesFile).isEmpty();
    }

    void follow(const MapDocument& document, const Map& before, Map& map)
    {
        m_mirror.apply(before, map);
        // A map of another folder may have no rules, which is no fault while it is painted.

        if (const RuleBook* book =
                m_isLive && hasRules(document) && !ChangeSet::between(before, map).cells.empty()
                    ? rulesFor(document)
                    : nullptr)
            automapChanges(before, map, *book, document.revision());
    }

    void apply(bool untilSettled)
    {
        MapEditor& editor = *m_shell.editor();
        const RuleBook* book = rulesFor(editor.document());
        if (!book)
            return;
        const int steps = editor.document().revision();
        const std::uint32_t seed = QRandomGenerator::global()->generate();
        const CellRegion where = editor.selectedCells();
        Problems warnings = book->warnings;
        const Status applied = editor.document().tryChange(Tr::tr("AutoMap"), [&](Map& map) {
            return waitFor(m_shell, Tr::tr("AutoMap"), [&](const Cancel& cancel) -> Status {
                const Result<Problems> run = untilSettled
                                                 ? automapUntilSettled(map, *book, seed, where, cancel)
                                                 : automap(map, *book, seed, where, cancel);
                if (!run)
                    return run.problem();
                warnings += *run;
                return cancel.stop_requested() ? cancelled({}) : Status(Done{});
            });
        });
        if (!m_shell.check(applied))
            return;
        report(warnings, m_runWarnings);
        if (steps == editor.document().revision())
            m_shell.notify(Tr::tr("The rules changed nothing."));
    }

    Shell& m_shell;
    Examples& m_examples;
    Mirror m_mirror;
    bool m_isLive = false;
    std::optional<RuleBook> m_book;
    QString m_bookKey;
    Problems m_bookWarnings;
    Problems m_runWarnings;
};

} // namespace

void installAutomation(Shell& shell)
{
    Examples& examples = *new Examples(shell);
    new BrushFollower(shell, examples);
    installExamplesDock(examples);
}

} // namespace tw
