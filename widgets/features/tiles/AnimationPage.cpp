/// The frames of a tile's animation, with a preview.
#include "core/editing/edits/Animations.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Labels.h"
#include "widgets/controls/RowList.h"
#include "widgets/controls/Thumbnails.h"
#include "widgets/features/tiles/TilesetEditor.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QPixmap>
#include <QPushButton>

namespace tw {
namespace {

class AnimationPage : public QWidget {
public:
    explicit AnimationPage(TilesetEditor& editor) : m_editor(editor)
    {
        m_duration->setAccessibleName(Tr::tr("Duration"));
        m_duration->setKeyboardTracking(false);
        m_preview->setAccessibleName(Tr::tr("Animation preview"));
        m_preview->setAlignment(Qt::AlignCenter);
        m_preview->setFixedWidth(112);
        m_list->setIconSize({24, 24});
        m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
        auto* animate = new QPushButton(Tr::tr("Animate the Picked Tiles"));
        QToolBar* buttons = dockButtons({});
        buttons->addAction(icon("arrow-up"), Tr::tr("Earlier"), this, [this] { move(-1); });
        buttons->addAction(icon("arrow-down"), Tr::tr("Later"), this, [this] { move(1); });
        buttons->addAction(icon("files"), Tr::tr("Repeat Frames"), this, [this] {
            onSelected([](QList<AnimationFrame>& frames, int row) {
                frames.insert(row, AnimationFrame(frames[row]));
            });
        });
        m_list->setDeleteAction(buttons->addAction(icon("trash"), Tr::tr("Remove Frames"), this, [this] {
            onSelected([](QList<AnimationFrame>& frames, int row) { frames.removeAt(row); });
        }));
        buttons->addAction(icon("stop-fill"), Tr::tr("Remove the Picked Tiles' Animations"), this, [this] {
            m_editor.changeTiles(Tr::tr("Change Animation"), [](int, Tile& tile) { tile.animation.clear(); });
        });
        m_duration->setToolTip(Tr::tr("Of the selected frames, or else of all, in every picked tile"));
        buttons->addWidget(m_duration);
        auto* grid = new QGridLayout(this);
        auto* block = new QPushButton(Tr::tr("Animate a Block…"));
        block->setToolTip(plainToolTip(
            Tr::tr("Each picked tile gets frames from the same place in the blocks that follow.")));
        connect(block, &QPushButton::clicked, this, &AnimationPage::askToAnimateBlock);
        auto* top = new QHBoxLayout;
        top->addWidget(animate);
        top->addWidget(block);
        grid->addLayout(top, 0, 0, 1, 2);
        grid->addWidget(m_list, 1, 0);
        grid->addWidget(m_preview, 1, 1);
        grid->addWidget(buttons, 2, 0, 1, 2);
        connect(animate, &QPushButton::clicked, this, [this] {
            change([this](QList<AnimationFrame>& frames) {
                frames.clear();
                for (const auto& [slot, id] : m_editor.picked())
                    frames.append({id, m_duration->value()});
            });
        });
        connect(m_duration, &QSpinBox::valueChanged, this, [this](int milliseconds) {
            m_editor.changeTiles(Tr::tr("Change Animation"),
                                 [&, rows = m_list->selectedRows()](int, Tile& tile) {
                                     QList<AnimationFrame>& frames = tile.animation;
                                     for (int row = 0; row < frames.size(); ++row)
                                         if (rows.isEmpty() || rows.contains(row))
                                             frames[row].milliseconds = milliseconds;
                                 });
        });
        connect(&editor, &TilesetEditor::changed, this, [this, animate, block] {
            block->setEnabled(!m_editor.picked().empty());
            animate->setEnabled(m_editor.picked().size() > 1);
            m_frames = m_editor.tile().animation;
            m_list->showRows(m_frames.size(), [this](int row) {
                return RowList::Row{{compose(Tr::tr("%1 ms"), m_frames[row].milliseconds)},
                                    iconOf(m_frames[row].tileId)};
            });
        });
        connect(&m_timer, &QTimer::timeout, this, [this] {
            const std::optional<AnimationState> state =
                animationAt(m_frames, QDateTime::currentMSecsSinceEpoch());
            m_preview->setPixmap(state ? iconOf(state->tileId).pixmap(96) : QPixmap());
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { m_timer.start(30); }
    void hideEvent(QHideEvent* /*event*/) override { m_timer.stop(); }

private:
    void askToAnimateBlock()
    {
        CellRect block;
        QList<int> ids;
        for (const auto& [slot, id] : m_editor.picked()) {
            block = block.united(CellRect::of(slot));
            ids.append(id);
        }
        FormDialog dialog(*this, Tr::tr("Animate a Block"), Tr::tr("Animate"));
        QSpinBox* count = spinBox(2, 256, 2);
        auto* direction = new QComboBox;
        direction->addItems({Tr::tr("To the right"), Tr::tr("Below")});
        QSpinBox* gap = cellsBox(0, 256, 0);
        QSpinBox* duration = spinBox(1, 600'000, m_duration->value(), Tr::tr(" ms"));
        dialog.form().addRow(Tr::tr("Frames"), count);
        dialog.form().addRow(Tr::tr("The next lies"), direction);
        dialog.form().addRow(Tr::tr("Gap"), gap);
        dialog.form().addRow(Tr::tr("Duration"), duration);
        const TilesetRef sheet = *m_editor.tileset();
        const auto animate = [&](Tileset& tileset) {
            const Cell step = direction->currentIndex() == 0 ? Cell{block.width + gap->value(), 0}
                                                             : Cell{0, block.height + gap->value()};
            return animateBlock(tileset, sheet.grid(), ids, step, count->value(), duration->value());
        };
        const auto check = [&] {
            Tileset trial = *sheet.tileset;
            const Status status = animate(trial);
            dialog.setNote(status ? Tr::tr("%n tiles get an animation.", nullptr, ids.size())
                                  : status.problem().cause,
                           !status);
        };
        for (QSpinBox* box : {count, gap})
            connect(box, &QSpinBox::valueChanged, &dialog, check);
        connect(direction, &QComboBox::currentIndexChanged, &dialog, check);
        check();
        if (dialog.exec() == QDialog::Accepted)
            m_editor.change(Tr::tr("Change Animation"),
                            [&](Tileset& tileset) { m_editor.shell().check(animate(tileset)); });
    }

    QIcon iconOf(int id) const { return tileIcon({m_editor.tileset(), id}, m_editor.shell().pictures()); }

    void change(const std::function<void(QList<AnimationFrame>&)>& change)
    {
        m_editor.changeFirstTile(Tr::tr("Change Animation"), [&](Tile& tile) { change(tile.animation); });
    }

    /// From the last one back.
    void onSelected(const std::function<void(QList<AnimationFrame>&, int)>& job)
    {
        QList<int> rows = m_list->selectedRows();
        std::ranges::sort(rows, std::greater());
        change([&](QList<AnimationFrame>& frames) {
            std::ranges::for_each(rows, [&](int row) { job(frames, row); });
        });
    }

    void move(int by)
    {
        const int row = m_list->currentIndex().row();
        if (row < 0 || row + by < 0 || row + by >= m_frames.size())
            return;
        change([=](QList<AnimationFrame>& frames) { frames.swapItemsAt(row, row + by); });
        m_list->selectRows({row + by});
    }

    TilesetEditor& m_editor;
    QList<AnimationFrame> m_frames;
    RowList* m_list = new RowList(Tr::tr("Frames"),
                                  Tr::tr("Pick the frames on the left. The first tile gets the animation."));
    QSpinBox* m_duration = spinBox(1, 600'000, 150, Tr::tr(" ms"));
    QLabel* m_preview = new QLabel;
    QTimer m_timer;
};

} // namespace

QWidget* makeAnimationPage(TilesetEditor& editor)
{
    return new AnimationPage(editor);
}

} // namespace tw
