#include "widgets/features/tiles/TilesetChoice.h"

#include "core/base/Text.h"
#include "widgets/controls/ContextMenu.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Labels.h"

#include <QGridLayout>
#include <QToolButton>

namespace tw {

TilesetChoice::TilesetChoice(const std::function<void(int)>& onChosen)
    : m_onChosen(onChosen), m_filter(searchBox(Tr::tr("Filter tilesets")))
{
    m_tabs->setAccessibleName(Tr::tr("Tileset"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    auto* all = new QToolButton;
    all->setIcon(icon("list-ul"));
    all->setText(Tr::tr("All Tilesets"));
    all->setToolTip(all->text());
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 0, 6, 2);
    grid->setSpacing(2);
    grid->addWidget(m_filter, 0, 0);
    grid->addWidget(all, 0, 1);
    grid->addWidget(m_tabs, 1, 0, 1, 2);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) {
        if (tab >= 0)
            m_onChosen(m_listed[tab]);
    });
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this](int tab) {
        if (tab >= 0 && tab == m_tabs->currentIndex())
            m_onChosen(m_listed[tab]);
    });
    connect(m_filter, &QLineEdit::textChanged, this, [this] {
        refreshTabs();
        if (!m_listed.isEmpty() && !m_listed.contains(m_current))
            m_onChosen(m_listed.first());
    });
    connect(all, &QToolButton::clicked, this, [this, all] {
        showContextMenu(*all, all->rect().bottomLeft(), [this](QMenu& menu) {
            for (int index = 0; index < m_names.size(); ++index)
                menu.addAction(plainMenuText(m_names[index]), this, [this, index] { m_onChosen(index); });
        });
    });
}

void TilesetChoice::show(const QList<TilesetRef>& tilesets, int current)
{
    m_names.clear();
    for (const TilesetRef& ref : tilesets)
        m_names.append(ref.tileset ? printable(ref.name())
                                   : compose(Tr::tr("%1 (missing)"), printable(ref.name())));
    m_current = std::min(std::max(current, 0), static_cast<int>(tilesets.size()) - 1);
    if (m_current >= 0 && !m_names[m_current].contains(m_filter->text().trimmed(), Qt::CaseInsensitive)) {
        const QSignalBlocker blocker(m_filter);
        m_filter->clear();
    }
    refreshTabs();
}

void TilesetChoice::turn(int step)
{
    if (!m_listed.isEmpty())
        m_onChosen(m_listed[floorMod(static_cast<int>(m_listed.indexOf(m_current)) + step,
                                     static_cast<int>(m_listed.size()))]);
}

void TilesetChoice::refreshTabs()
{
    m_listed.clear();
    for (int index = 0; index < m_names.size(); ++index)
        if (m_names[index].contains(m_filter->text().trimmed(), Qt::CaseInsensitive))
            m_listed.append(index);
    const QSignalBlocker blocker(m_tabs);
    while (m_tabs->count() > m_listed.size())
        m_tabs->removeTab(m_tabs->count() - 1);
    for (int tab = 0; tab < m_listed.size(); ++tab) {
        if (tab == m_tabs->count())
            m_tabs->addTab({});
        if (const QString text =
                plainMenuText(fontMetrics().elidedText(m_names[m_listed[tab]], Qt::ElideMiddle, 180));
            text != m_tabs->tabText(tab))
            m_tabs->setTabText(tab, text);
        m_tabs->setTabToolTip(tab, plainToolTip(m_names[m_listed[tab]]));
    }
    m_tabs->setCurrentIndex(static_cast<int>(m_listed.indexOf(m_current)));
}

} // namespace tw
