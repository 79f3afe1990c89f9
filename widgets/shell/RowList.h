/// A flat list whose rows are made only when they are shown, so that it can have millions.
#pragma once

#include "core/formats/Model.h"
#include "widgets/shell/Parts.h"

#include <QLineEdit>

#include <functional>

namespace tw {

class RowList : public DockTree {
public:
    struct Row {
        QStringList texts;
        QIcon icon = {};
    };

    RowList(const QString& name, const QString& hint, int columns = 1);

    /// The selection stays while the count does.
    void showRows(qsizetype count, std::function<Row(int)> rowAt);
    QList<int> selectedRows() const;
    void selectRows(const QList<int>& rows);
    /// Is called for a click, or Enter.
    void onChosen(const std::function<void(int)>& handle);

private:
    class Model;
    Model* m_model;
};

/// Shows the dock that holds the widget.
void revealDock(QWidget& content);
QLineEdit* searchBox(const QString& prompt);

} // namespace tw
