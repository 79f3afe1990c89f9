#include "widgets/features/files/WelcomePage.h"

#include "core/base/Installation.h"
#include "core/render/MapPicture.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Labels.h"

#include <QGuiApplication>
#include <QPushButton>
#include <QToolButton>

namespace tw {
namespace {

constexpr QSize cardPicture(288, 208);

QLabel* styled(const QString& text, const char* role)
{
    QLabel* label = plainLabel(text);
    label->setProperty("role", role);
    return label;
}

QPushButton* link(const QString& text, const QIcon& icon = {})
{
    auto* button = new QPushButton(icon, icon.isNull() ? text : "  " + text);
    button->setProperty("role", "link");
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

} // namespace

WelcomePage::WelcomePage(Shell& shell, MapFiles& files, const QList<QAction*>& starters)
    : m_shell(shell), m_files(files), m_recent(new QVBoxLayout)
{
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/tilewright.svg").pixmap(QSize(64, 64), devicePixelRatioF()));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(styled(QCoreApplication::applicationName(), "title"));
    words->addWidget(styled(
        Tr::tr("Paint tile maps in Tiled's own formats. Drop a map or an image here to begin."), "hint"));
    auto* heading = new QHBoxLayout;
    heading->setSpacing(18);
    heading->addWidget(logo);
    heading->addLayout(words, 1);

    auto* start = new QVBoxLayout;
    start->setSpacing(2);
    start->addWidget(styled(Tr::tr("Start"), "heading"));
    auto* links = new QVBoxLayout;
    start->addLayout(links);
    // Other features have added theirs by then.
    m_whenFirstSeen.append([this, links, starters] {
        for (QAction* action : starters + m_shell.starters()) {
            QPushButton* button = link(action->text(), action->icon());
            connect(button, &QPushButton::clicked, action, &QAction::trigger);
            links->addWidget(button);
        }
    });
    start->addSpacing(18);
    start->addWidget(styled(Tr::tr("Recent"), "heading"));
    start->addLayout(m_recent);
    start->addStretch();
    start->addStrut(230);

    auto* samples = new QGridLayout;
    samples->setHorizontalSpacing(16);
    samples->setVerticalSpacing(4);
    samples->addWidget(styled(Tr::tr("Samples"), "heading"), 0, 0);
    samples->addWidget(sampleCard("island.tmx", Tr::tr("Island Keep: top-down")), 1, 0);
    samples->addWidget(sampleCard("cliffs.tmx", Tr::tr("Windy Cliffs: side view")), 1, 1);
    samples->setRowStretch(2, 1);

    auto* layout = new QGridLayout(this);
    layout->setSpacing(32);
    layout->addLayout(heading, 1, 1, 1, 2);
    layout->addLayout(start, 2, 1);
    layout->addLayout(samples, 2, 2);
    layout->setRowStretch(0, 2);
    layout->setRowStretch(3, 3);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(3, 1);
}

QWidget* WelcomePage::sampleCard(const QString& file, const QString& title)
{
    auto* card = new QToolButton;
    card->setProperty("role", "card");
    card->setText(title);
    card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    card->setIconSize(cardPicture);
    card->setCursor(Qt::PointingHandCursor);
    connect(card, &QToolButton::clicked, this, [this, file] { m_files.openSample(file); });
    m_whenFirstSeen.append([this, card, file] {
        const Result<LoadedMap> sample = MapLoader(m_shell.formats()).open(dataPath("samples/" + file));
        PictureCache pictures(m_shell.formats().locations());
        const Result<QImage> image =
            sample ? renderPicture(sample->map, pictures, {.showsShapes = false}) : sample.problem();
        if (image)
            card->setIcon(QPixmap::fromImage(
                image->scaled(cardPicture * 2, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    });
    return card;
}

void WelcomePage::paintEvent(QPaintEvent* /*event*/)
{
    for (const auto& complete : std::exchange(m_whenFirstSeen, {}))
        QMetaObject::invokeMethod(this, complete, Qt::QueuedConnection);
}

void WelcomePage::showEvent(QShowEvent* /*event*/)
{
    constexpr int mostShown = 6;

    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)})
        delete item->widget();
    for (const QString& path : m_shell.recentFiles().mid(0, mostShown)) {
        QPushButton* button =
            link(plainMenuText(fontMetrics().elidedText(fileNameOf(path), Qt::ElideMiddle, 210)));
        button->setToolTip(plainToolTip(path));
        connect(
            button, &QPushButton::clicked, this, [this, path] { m_shell.openFile(path); },
            Qt::QueuedConnection);
        m_recent->addWidget(button);
    }
    if (m_recent->count() == 0)
        m_recent->addWidget(hintLabel(Tr::tr("The maps that you open will be listed here.")));
}

} // namespace tw
