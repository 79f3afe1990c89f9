/// The attributes and custom properties of what is being inspected, as a tree of names and values.
#pragma once

#include "core/document/Attributes.h"
#include "core/project/Project.h"
#include "widgets/shell/Shell.h"

#include <QAbstractItemModel>

namespace tw {

class PropertyModel : public QAbstractItemModel {
public:
    enum Column { Name, Value };

    struct Row {
        Attribute attribute;
        bool isHeading = false;
        /// The indexes that lead to a custom property through its classes and lists; empty for other rows.
        QList<int> path = {};
        /// For a custom property: those that lead to it, and itself. One without a path is shown from a
        /// template, a tile or a class until it is given a value of its own.
        std::vector<Property> chain = {};
        /// With it, the value is one of these, or several.
        std::optional<CustomType> enumeration = {};
        QString typeName = {};
        int parent = -1;
        int position = 0;
        QList<int> children = {};

        bool isInherited() const { return !chain.empty() && path.isEmpty(); }
    };

    PropertyModel(Shell& shell, QObject* parent) : QAbstractItemModel(parent), m_shell(shell) {}

    /// Reads the subject again. While its rows stay the same, so do the view's selection and open editor.
    void refresh();
    const Row& rowAt(const QModelIndex& index) const { return m_rows[index.internalId()]; }

    /// Adds to the class or list at `holder` if that is one, and otherwise to the subject. Returns the new
    /// row.
    QModelIndex add(const QModelIndex& holder, const Property& property);
    void remove(const QModelIndex& index);

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    QVariant valueData(const Row& row, int role) const;
    /// The subject, and the other selected objects if it is one of them.
    QList<Subject> subjects() const;
    /// For each of them, changes the list of properties that `holders` lead to. It is one step of the
    /// history.
    bool changeSiblings(const QString& name, std::span<const Property> holders, const QList<int>& path,
                        const std::function<Status(Properties&)>& change);
    bool rename(const Row& row, const QString& name);

    Shell& m_shell;
    const MapEditor* m_editor = nullptr;
    Subject m_subject;
    std::vector<Row> m_rows;
    QList<int> m_top;
};

} // namespace tw
