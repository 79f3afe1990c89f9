/// A tree or list for a dock. It shows a hint while it is empty.
#pragma once

#include <QTreeView>

namespace tw {

class DockTree : public QTreeView {
public:
    explicit DockTree(const QString& name, QString hint = {});

    /// What it says while it is empty.
    void setHint(const QString& hint) { m_hint = hint; }
    /// While the tree has the focus, Delete triggers this.
    void setDeleteAction(QAction* action) { m_delete = action; }
    /// Is called with the row, for a click or Enter.
    void onChosen(const std::function<void(int)>& handle);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QString m_hint;
    QAction* m_delete = nullptr;
};

} // namespace tw
