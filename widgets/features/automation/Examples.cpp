#include "widgets/features/automation/Examples.h"

#include "core/editing/edits/LayerEdits.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/Labels.h"
#include "widgets/controls/Waiting.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QScopedValueRollback>

namespace tw {
namespace {

QString outlookOf(const Map& map, const ExampleRules& rules)
{
    // On a larger map the dialog would lag.
    constexpr std::int64_t largestTried = 1 << 18;
    const int replaced =
        map.usedArea().area() <= largestTried ? static_cast<int>(tilesReplacedBy(map, rules)) : 0;
    return Tr::tr("That makes %n rules.", nullptr, rules.size()) +
           (replaced > 0
                ? u' ' + Tr::tr("They will replace %n tiles that are on the map now.", nullptr, replaced)
                : QString());
}

std::optional<ExampleRules> askWhatToLearn(Shell& shell)
{
    const MapEditor& editor = *shell.editor();
    const Map map = editor.map();
    const CellRegion cells = editor.selectedCells();
    FormDialog dialog(shell, Tr::tr("Rule from Selection"), Tr::tr("Add"));
    auto* plain = new QComboBox;
    auto* way = new QComboBox;
    way->addItems({Tr::tr("A rule for each edge and corner"), Tr::tr("One rule for the whole piece")});
    dialog.form().addRow(Tr::tr("Make"), way);
    dialog.form().addRow(Tr::tr("I will paint on"), plain);
    std::map<LayerId, QCheckBox*> dressed;
    // The plain layer has a shape, with few kinds of tiles.
    std::vector<std::tuple<bool, qsizetype, bool>> plainness;
    const LayerId current = editor.currentLayer() ? editor.currentLayer()->id : 0;
    forEachLayer(map.layers, [&](const Layer& layer) {
        QSet<Gid> kinds;
        std::int64_t count = 0;
        layer.tiles.forEachTile([&](Cell cell, Gid gid) {
            if (cells.contains(cell)) {
                kinds.insert(gid);
                ++count;
            }
        });
        if (kinds.isEmpty())
            return;
        plainness.emplace_back(count == cells.cellCount(), kinds.size(), layer.id != current);
        plain->addItem(printable(layer.name), layer.id);
        QCheckBox* box = dressed[layer.id] = new QCheckBox(plainMenuText(printable(layer.name)));
        dialog.form().addRow(dressed.size() == 1 ? Tr::tr("Rules put tiles on") : QString(), box);
    });
    Result<ExampleRules> rules = ExampleRules();
    const auto learn = [&] {
        PaintedExample example{map, cells, plain->currentData().toInt(), {}};
        for (const auto& [id, box] : dressed)
            if (box->isChecked() && id != example.plainLayer)
                example.dressedLayers.append(id);
        if (dressed.size() < 2)
            rules = Problem{
                {}, Tr::tr("The selection needs tiles on the plain layer, and on a layer that dresses it.")};
        else if (way->currentIndex() == 0)
            rules = example.ruleForEachCase();
        else if (const Result<ExampleRule> rule = example.wholeRule())
            rules = ExampleRules{*rule};
        else
            rules = rule.problem();
        dialog.setNote(rules ? outlookOf(map, *rules) : rules.problem().cause, !rules);
    };
    const auto choosePlain = [&] {
        // The next one up is most likely to dress it.
        for (int index = 0; index < plain->count(); ++index) {
            QCheckBox* box = dressed[plain->itemData(index).toInt()];
            box->setEnabled(index != plain->currentIndex());
            box->setChecked(index == (plain->currentIndex() + 1 < plain->count()
                                          ? plain->currentIndex() + 1
                                          : plain->currentIndex() - 1));
        }
        learn();
    };
    plain->setCurrentIndex(static_cast<int>(std::ranges::min_element(plainness) - plainness.begin()));
    choosePlain();
    QObject::connect(plain, &QComboBox::currentIndexChanged, &dialog, choosePlain);
    QObject::connect(way, &QComboBox::currentIndexChanged, &dialog, learn);
    for (const auto& [id, box] : dressed)
        QObject::connect(box, &QCheckBox::clicked, &dialog, learn);
    return dialog.exec() == QDialog::Accepted && rules ? std::optional(*rules) : std::nullopt;
}

} // namespace

Examples::Examples(Shell& shell) : QObject(&shell), m_shell(shell)
{
    connect(&shell, &Shell::editorChanged, this, &Examples::followEditor);
    connect(&shell, &Shell::mapChanged, this, [this](const ChangeSet& changes) {
        if (changes.changesStructure())
            QTimer::singleShot(0, this, &Examples::noticeRenamedLayers);
    });
    connect(&shell, &Shell::documentSaved, this, &Examples::followEditor, Qt::QueuedConnection);

    shell.addRestorer({ExampleRulesDocument::kind, [this](const UnsavedWork& work) {
                           const Result<ExampleRulesDocument*> document = open(work.file.path);
                           return document ? (*document)->recover(work.file) : document.problem();
                       }});
}

const ExampleRulesDocument* Examples::documentFor(const QString& mapPath) const
{
    // It is asked at every step of a stroke.
    if (m_shell.editor() && m_shell.editor()->document().path() == mapPath)
        return m_current;
    const auto found = m_documents.find(exampleRulesPathFor(mapPath));
    return mapPath.isEmpty() || found == m_documents.end() ? nullptr : found->second.get();
}

Result<ExampleRulesDocument*> Examples::open(const QString& path)
{
    if (m_documents.contains(path))
        return m_documents[path].get();
    Result<std::unique_ptr<ExampleRulesDocument>> opened =
        ExampleRulesDocument::open(m_shell.store(), path, m_shell.project().rulesFile);
    if (!opened)
        return opened.problem();
    ExampleRulesDocument* document = (m_documents[path] = std::move(*opened)).get();
    connect(document, &Document::stateChanged, this,
            [this, document, followed = document->value()]() mutable {
                const ExampleRules before = std::exchange(followed, document->value());
                if (document == m_current && !m_leavesMap && before != followed && m_shell.editor() &&
                    !document->history().steps().at(document->history().index()).isFromDisk)
                    dressMap(before, followed);
                emit changed();
            });
    return document;
}

void Examples::dressMap(const ExampleRules& before, const ExampleRules& after)
{
    MapDocument& document = m_shell.editor()->document();
    const QList<TilesetRef>& tilesets = m_undressed.map.tilesets;
    if (m_undressed.document != &document || m_undressed.dressedRevision != document.revision() ||
        document.map().tilesets.mid(0, tilesets.size()) != tilesets)
        m_undressed = {&document, 0, document.map(), before};
    Problems warnings;
    m_shell.check(document.tryChange(Tr::tr("Follow Rules"), [&](Map& map) -> Status {
        map.layers = m_undressed.map.layers;
        return waitFor(m_shell, Tr::tr("Follow Rules"), [&](const Cancel& cancel) {
            warnings = followRules(map, m_undressed.rules, after, cancel);
            return cancel.stop_requested() ? cancelled({}) : Status(Done{});
        });
    }));
    m_undressed.dressedRevision = document.revision();
    if (!warnings.isEmpty())
        m_shell.notify(warnings.first().cause, true);
}

void Examples::followLayerName(const QString& from, const QString& to)
{
    const QScopedValueRollback leaving(m_leavesMap, true);
    change(Tr::tr("Rename Layer"), [&](ExampleRules& all) { renameLayer(all, from, to); });
}

void Examples::noticeRenamedLayers()
{
    const Map map = m_shell.editor() ? m_shell.editor()->map() : Map();
    const QHash<LayerId, QString> before = std::exchange(m_layerNames, {});
    forEachLayer(map.layers, [this](const Layer& layer) { m_layerNames[layer.id] = layer.name; });
    forEachLayer(map.layers, [&](const Layer& layer) {
        const QString old = before.value(layer.id, layer.name);
        ExampleRules renamed = rules();
        if (layer.kind != LayerKind::Tiles || layerNamed(map, old, LayerKind::Tiles))
            return;
        renameLayer(renamed, old, layer.name);
        if (renamed != rules() &&
            ask(m_shell, compose(Tr::tr("Should the rules follow \"%1\" to its new name?"), old),
                Tr::tr("Rules by example know layers by name. Other maps that use them then need the new "
                       "name too."),
                {Tr::tr("Rename in Rules"), Tr::tr("Leave Rules")}) == 0)
            followLayerName(old, layer.name);
    });
}

void Examples::followEditor()
{
    m_layerNames.clear();
    noticeRenamedLayers();
    const QString mapPath = m_shell.editor() ? m_shell.editor()->document().path() : QString();
    const QString path = exampleRulesPathFor(mapPath);
    // One that is not in use may be opened as a map, or changed elsewhere.
    m_current = nullptr;
    std::erase_if(m_documents, [&](const auto& entry) {
        return entry.first != path && !entry.second->isModified() && !entry.second->history().canUndo();
    });
    const Result<ExampleRulesDocument*> document =
        mapPath.isEmpty() || isInArchive(mapPath)
            ? Problem{{}, Tr::tr("Save the map first. Its rules are kept beside it.")}
            : open(path);
    m_current = document ? *document : nullptr;
    m_whyNone =
        document ? QString() : Problem{fileNameOf(document.problem().file), document.problem().cause}.text();
    emit changed();
}

void Examples::change(const QString& name, const std::function<void(ExampleRules&)>& change)
{
    if (m_current)
        m_current->change(name, change);
    else
        m_shell.notify(m_whyNone, true);
}

void Examples::learnFromSelection()
{
    if (!m_current)
        return m_shell.notify(m_whyNone, true);
    const std::optional<ExampleRules> learnt = askWhatToLearn(m_shell);
    if (!learnt)
        return;
    ExampleRules fresh = *learnt;
    bool tidies = false;
    waitUntilDone(m_shell, Tr::tr("Follow Rules"),
                  [&, map = m_shell.editor()->map(), others = rules()](Progress&) {
                      tidies = canTidyWithoutLoss(map, others, fresh);
                  });
    for (qsizetype number = rules().size(); ExampleRule & rule : fresh) {
        rule.tidies = tidies;
        rule.name = compose(Tr::tr("Rule %1"), ++number);
    }
    // It would confine the painting that comes next.
    m_shell.editor()->selectCells({});
    change(Tr::tr("Add Rule"), [&](ExampleRules& all) { all += fresh; });
    emit added(static_cast<int>(fresh.size()));
}

} // namespace tw
