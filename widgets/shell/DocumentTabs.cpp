#include "widgets/shell/DocumentTabs.h"

#include "widgets/controls/Icons.h"
#include "widgets/controls/Labels.h"

#include <QTabBar>
#include <QToolButton>

namespace tw {

DocumentTabs::DocumentTabs()
{
    setDocumentMode(true);
    setMovable(true);
    // Or a tall page that is out of view could push the window off the screen.
    setMinimumHeight(160);
    tabBar()->setDrawBase(false);
    tabBar()->setFocusPolicy(Qt::NoFocus);
}

void DocumentTabs::add(QWidget* page, Document& document, MapEditor* editor)
{
    m_documents.insert(page, &document);
    m_editors.insert(page, editor);
    const int index = addTab(page, {});
    auto* close = new QToolButton;
    close->setIcon(icon("x"));
    close->setProperty("role", "tab");
    close->setAccessibleName(Tr::tr("Close"));
    close->setFocusPolicy(Qt::NoFocus);
    tabBar()->setTabButton(index, QTabBar::RightSide, close);
    connect(close, &QToolButton::clicked, page, [this, page] { emit tabCloseRequested(indexOf(page)); });
    connect(&document, &Document::stateChanged, this, [this, page] { refreshTitle(page); });
    refreshTitle(page);
    setCurrentIndex(index);
}

void DocumentTabs::remove(QWidget& page)
{
    m_documents.remove(&page);
    m_editors.remove(&page);
    removeTab(indexOf(&page));
}

QWidget* DocumentTabs::pageOf(const Document* document) const
{
    for (int i = 0; i < count(); ++i)
        if (Document* own = documentOf(widget(i)); own && &own->file() == document)
            return widget(i);
    return nullptr;
}

QList<MapCanvas*> DocumentTabs::canvases() const
{
    QList<MapCanvas*> all;
    for (int i = 0; i < count(); ++i)
        if (auto* canvas = qobject_cast<MapCanvas*>(widget(i)))
            all.append(canvas);
    return all;
}

void DocumentTabs::refreshTitle(QWidget* page)
{
    if (!documentOf(page))
        return;
    const Document& document = *documentOf(page);
    const QString title = fontMetrics().elidedText(document.title(), Qt::ElideMiddle, 200);
    setTabText(indexOf(page), plainMenuText(title) + (document.isModified() ? " •" : ""));
    setTabToolTip(indexOf(page), plainToolTip(document.path()));
}

} // namespace tw
