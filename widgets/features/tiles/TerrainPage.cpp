/// A tileset's terrains: recognised from a block of tiles, or marked on the sheet by hand.
#include "core/editing/autotile/WangLayouts.h"
#include "core/map/Names.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Labels.h"
#include "widgets/controls/RowList.h"
#include "widgets/features/tiles/TilesetEditor.h"

#include <QCheckBox>
#include <QCursor>
#include <QItemSelectionModel>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QPixmap>
#include <QPushButton>
#include <QVBoxLayout>

namespace tw {
namespace {

class TerrainPage : public QWidget {
public:
    explicit TerrainPage(TilesetEditor& editor) : m_editor(editor)
    {
        auto* recognise = new QPushButton(Tr::tr("Make Terrain from the Picked Tiles"));
        recognise->setToolTip(plainToolTip(Tr::tr(
            "Recognises the usual layouts of 16 and 47 tiles. With none picked, it takes the whole sheet.")));
        auto* kinds = new QMenu(this);
        for (int kind = 0; const QString& text : kindNames())
            kinds->addAction(text, this, [this, kind = static_cast<WangKind>(kind++)] { addSet(kind); });
        kinds->addSeparator();
        for (const auto& [top, title] : {std::pair{"pointy", Tr::tr("Hexagons with a Pointy Top")},
                                         {"flat", Tr::tr("Hexagons with a Flat Top")}}) {
            QMenu* hexagons = kinds->addMenu(title);
            for (const WangKind kind : {WangKind::Corner, WangKind::Edge})
                hexagons->addAction(kindNames().at(static_cast<int>(kind)), this, [this, kind, top = top] {
                    addSet(kind, {{"hexagons", "string", top}});
                });
        }
        QToolBar* buttons = dockButtons({});
        buttons->addAction(Tr::tr("Add Set"), this, [kinds] { kinds->popup(QCursor::pos()); });
        buttons->addAction(Tr::tr("Add Terrain"), this, [this] { addTerrain(); });
        m_list->setDeleteAction(
            buttons->addAction(icon("trash"), Tr::tr("Remove Terrain"), this, [this] { removeCurrent(); }));
        auto* column = new QVBoxLayout(this);
        for (QWidget* widget : std::initializer_list<QWidget*>{
                 recognise, m_list,
                 hintLabel(
                     Tr::tr("Click one to change its name, colour and probability in the Properties dock.")),
                 m_marks, buttons})
            column->addWidget(widget);
        connect(recognise, &QPushButton::clicked, this, &TerrainPage::addRecognised);
        connect(&editor, &TilesetEditor::changed, this, &TerrainPage::refresh);
        connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, editor.sheet().viewport(),
                qOverload<>(&QWidget::update));
        m_list->onChosen([this](int) { inspectCurrent(); });
        editor.sheet().viewport()->installEventFilter(this);
        editor.sheet().addDecoration(
            [this](QPainter& painter, int id, const QRect& box) { decorate(painter, id, box); });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { m_editor.sheet().viewport()->update(); }
    void hideEvent(QHideEvent* /*event*/) override { m_editor.sheet().viewport()->update(); }

    /// A drag over the sheet is one change.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const bool isMouse = event->type() >= QEvent::MouseButtonPress && event->type() <= QEvent::MouseMove;
        if (!isMouse || !isVisible() || !m_marks->isChecked() || current() < 0 ||
            m_rows[current()].second == 0)
            return false;
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        const QLineF way(std::exchange(m_last, mouse.position()), mouse.position());
        const int steps = event->type() == QEvent::MouseMove ? static_cast<int>(way.length() / 3) : 0;
        for (int step = steps; step >= 0 && mouse.buttons() != Qt::NoButton; --step)
            markAt(way.pointAt(1 - step / (steps + 1.0)), mouse);
        if (event->type() == QEvent::MouseButtonRelease)
            store();
        return true;
    }

private:
    void markAt(QPointF point, const QMouseEvent& mouse)
    {
        const std::optional<int> id = m_editor.sheet().idUnder(point);
        if (!id)
            return;
        const auto [index, color] = m_rows[current()];
        WangSet& set = m_sets[index];
        const QRectF box = m_editor.sheet().rectOf(*id);
        const QPointF inside = point - box.topLeft();
        const int nearest = set.placeNear({inside.x() / box.width(), inside.y() / box.height()});
        for (int place = 0; place < 8; ++place)
            if (mouse.modifiers().testFlag(Qt::ControlModifier) ? set.uses(place) : place == nearest)
                set.mark(*id, place, mouse.buttons().testFlag(Qt::RightButton) ? 0 : color);
        m_editor.sheet().viewport()->update();
    }

    int current() const
    {
        return m_list->currentIndex().row() < m_rows.size() ? m_list->currentIndex().row() : -1;
    }

    void refresh()
    {
        m_sets = m_editor.tileset() ? m_editor.tileset()->tileset->wangSets : QList<WangSet>();
        const int row = current();
        m_rows.clear();
        for (int index = 0; index < m_sets.size(); ++index)
            for (int color = 0; color <= m_sets[index].colors.size(); ++color)
                m_rows.append({index, color});
        m_list->showRows(m_rows.size(), [this](int at) { return rowAt(at); });
        if (current() < 0 && !m_rows.isEmpty())
            m_list->selectRows({std::min(row < 0 ? 1 : row, static_cast<int>(m_rows.size()) - 1)});
    }

    RowList::Row rowAt(int row) const
    {
        const auto [index, number] = m_rows.at(row);
        const WangSet& set = m_sets.at(index);
        if (number == 0)
            return {{set.name, kindNames().at(static_cast<int>(set.kind))}};
        const WangColor& color = set.colors[number - 1];
        QPixmap swatch(16, 16);
        swatch.fill(color.color);
        return {{color.name, color.probability == 1 ? QString() : toText(color.probability)}, swatch};
    }

    static QStringList kindNames() { return {Tr::tr("Corner Set"), Tr::tr("Edge Set"), Tr::tr("Mixed Set")}; }

    void inspectCurrent()
    {
        if (current() < 0)
            return;
        const auto [index, color] = m_rows[current()];
        m_editor.mapEditor()->inspect(
            {.kind = color == 0 ? PropertyOwner::Kind::WangSet : PropertyOwner::Kind::WangColor,
             .id = m_editor.index(),
             .wangSet = index,
             .wangColor = color});
    }

    void select(int index, int color)
    {
        if (const qsizetype row = m_rows.indexOf(std::pair(index, color)); row >= 0)
            m_list->selectRows({static_cast<int>(row)});
        inspectCurrent();
    }

    void store()
    {
        m_editor.change(Tr::tr("Change Terrain"),
                        [sets = m_sets](Tileset& tileset) { tileset.wangSets = sets; });
    }

    void add(const WangSet& set)
    {
        if (!m_editor.tileset())
            return;
        const bool isTaken = std::ranges::count(std::as_const(m_sets), set.name, &WangSet::name) > 0;
        m_sets.append(set);
        if (isTaken)
            m_sets.last().name = compose("%1 %2", set.name, m_sets.size());
        m_marks->setChecked(set.tiles.empty());
        store();
        select(static_cast<int>(m_sets.size()) - 1, 1);
    }

    void addSet(WangKind kind, const Properties& properties = {})
    {
        WangSet set{m_editor.tileset() ? m_editor.tileset()->name() : QString(), kind};
        set.properties = properties;
        set.addColor(Tr::tr("Terrain"));
        add(set);
    }

    void addRecognised()
    {
        const TilesetRef* tileset = m_editor.tileset();
        if (!tileset)
            return;
        CellRect block;
        for (const auto& [slot, id] : m_editor.picked())
            block = block.united(CellRect::of(slot));
        const Result<WangSet> set = recogniseWangSet(
            *tileset, m_editor.shell().pictures(), block.area() > 1 ? block : CellRect::of(tileset->grid()));
        if (m_editor.shell().check(set))
            add(*set);
    }

    void addTerrain()
    {
        if (current() < 0) {
            addSet(WangKind::Corner);
            return;
        }
        const int index = m_rows[current()].first;
        m_sets[index].addColor(compose("%1 %2", Tr::tr("Terrain"), m_sets[index].colors.size() + 1));
        store();
        select(index, static_cast<int>(m_sets[index].colors.size()));
    }

    void removeCurrent()
    {
        if (current() < 0)
            return;
        const auto [index, color] = m_rows[current()];
        if (color == 0)
            m_sets.removeAt(index);
        else
            m_sets[index].removeColor(color);
        store();
        inspectCurrent();
    }

    void decorate(QPainter& painter, int id, const QRectF& box) const
    {
        const WangSet* set = isVisible() && current() >= 0 ? &m_sets[m_rows[current()].first] : nullptr;
        for (int place = 0; set && set->tiles.contains(id) && place < 8; ++place) {
            if (const int color = set->tiles.at(id)[place]; color != 0 && set->uses(place)) {
                QColor wash = set->colors[color - 1].color;
                wash.setAlpha(150);
                const QSizeF size = box.size() / 3;
                const QPointF at = set->pointOf(place) * 2;
                painter.fillRect(
                    QRectF(box.topLeft() + QPointF(at.x() * size.width(), at.y() * size.height()), size),
                    wash);
            }
        }
    }

    TilesetEditor& m_editor;
    QList<WangSet> m_sets;
    QPointF m_last;
    /// A set's index, and one of its colours, or 0 for the set itself.
    QList<std::pair<int, int>> m_rows;
    RowList* m_list =
        new RowList(Tr::tr("Terrains of the tileset"),
                    Tr::tr("Pick a block of 16 or 47 tiles and press the button, or add a set."), 2);
    QCheckBox* m_marks = new QCheckBox(Tr::tr("Mark by hand (the right button clears)"));
};

} // namespace

QWidget* makeTerrainPage(TilesetEditor& editor)
{
    return new TerrainPage(editor);
}

} // namespace tw
