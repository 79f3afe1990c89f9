/// A flat list whose rows are made only when they are shown, so that it can have millions.
#pragma once

#include "core/formats/Model.h"
#include "widgets/controls/DockTree.h"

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

private:
    class Model;
    Model* m_model;
};

} // namespace tw
