/// The frames of a tile's animation, with a preview.
#include "widgets/controls/DockContents.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/RowList.h"
#include "widgets/controls/Thumbnails.h"
#include "widgets/features/tiles/TilesetEditor.h"

#include <QAbstractItemView>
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
        buttons->addWidget(m_duration);
        auto* grid = new QGridLayout(this);
        grid->addWidget(animate, 0, 0, 1, 2);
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
            change([&, rows = m_list->selectedRows()](QList<AnimationFrame>& frames) {
                for (int row = 0; row < frames.size(); ++row)
                    if (rows.isEmpty() || rows.contains(row))
                        frames[row].milliseconds = milliseconds;
            });
        });
        connect(&editor, &TilesetEditor::changed, this, [this, animate] {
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
