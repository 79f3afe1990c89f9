#include "widgets/features/project/TypesDialog.h"

#include "widgets/controls/Dialogs.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/DockTree.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Labels.h"
#include "widgets/controls/RowList.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QPlainTextEdit>
#include <QStandardItemModel>

namespace tw {
namespace {

class TypesDialog : public FormDialog {
public:
    explicit TypesDialog(Shell& shell)
        : FormDialog(shell, Tr::tr("Classes and Enums"), Tr::tr("Save")), m_project(shell.project())
    {
        auto* buttons = dockButtons({});
        buttons->addAction(Tr::tr("Add Class"), this, [this] { addType(true); });
        buttons->addAction(Tr::tr("Add Enum"), this, [this] { addType(false); });
        buttons->addAction(icon("trash"), Tr::tr("Remove Type"), this, [this] {
            if (current())
                m_project.types.removeAt(m_list->currentIndex().row());
            list(0);
        });
        auto* left = new QWidget;
        fillWith(*left, {m_list, buttons});
        left->setMinimumSize(230, 380);
        form().addRow(left);
        m_pages->addWidget(new QWidget);
        m_pages->addWidget(classPage());
        m_pages->addWidget(enumPage());
        auto* right = new QWidget;
        fillWith(*right, {m_name, m_pages});
        right->layout()->setSpacing(8);
        right->setMinimumWidth(440);
        addPreview(right);
        connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &TypesDialog::present);
        connect(m_name, &QLineEdit::textEdited, this, &TypesDialog::rename);
        list(0);
    }

    const QList<CustomType>& types() const { return m_project.types; }

private:
    CustomType* current()
    {
        return m_list->currentIndex().isValid() && m_list->currentIndex().row() < types().size()
                   ? &m_project.types[m_list->currentIndex().row()]
                   : nullptr;
    }

    QWidget* classPage()
    {
        m_members->setHorizontalHeaderLabels({Tr::tr("Name"), Tr::tr("Type"), Tr::tr("Default")});
        m_tree->setModel(m_members);
        m_tree->setHeaderHidden(false);
        m_tree->setRootIsDecorated(false);
        m_tree->setEditTriggers(QAbstractItemView::AllEditTriggers);
        m_tree->header()->setSectionResizeMode(QHeaderView::Stretch);
        connect(m_members, &QStandardItemModel::itemChanged, this, [this](const QStandardItem* item) {
            Property& member = current()->members[item->row()];
            (item->column() == 0 ? member.name : member.value) = item->text().trimmed();
            check();
        });
        auto* buttons = dockButtons({});
        buttons->addAction(Tr::tr("Add Member"), this, [this] {
            current()->members.push_back({compose("member%1", current()->members.size() + 1)});
            present();
            m_tree->setCurrentIndex(m_members->index(m_members->rowCount() - 1, 0));
        });
        buttons->addAction(icon("trash"), Tr::tr("Remove Member"), this, [this] {
            if (m_tree->currentIndex().isValid())
                current()->members.erase(current()->members.begin() + m_tree->currentIndex().row());
            present();
        });
        auto* page = new QWidget;
        fillWith(*page, {m_tree, buttons});
        return page;
    }

    QWidget* enumPage()
    {
        m_values->setAccessibleName(Tr::tr("Values"));
        m_values->setPlaceholderText(Tr::tr("One value on each line"));
        m_values->setTabChangesFocus(true);
        connect(m_values, &QPlainTextEdit::textChanged, this,
                [this] { current()->values = m_values->toPlainText().split(u'\n', Qt::SkipEmptyParts); });
        connect(m_isNumber, &QCheckBox::clicked, this, [this](bool isOn) { current()->isNumber = isOn; });
        connect(m_isFlags, &QCheckBox::clicked, this, [this](bool isOn) { current()->isFlags = isOn; });
        auto* page = new QWidget;
        fillWith(*page, {m_values, m_isNumber, m_isFlags});
        page->layout()->setSpacing(8);
        return page;
    }

    void addType(bool isClass)
    {
        m_project.types.append({compose(isClass ? "Class%1" : "Enum%1", types().size() + 1), isClass});
        list(static_cast<int>(types().size()) - 1);
        m_name->setFocus();
        m_name->selectAll();
    }

    void rename(const QString& name)
    {
        const QString old = std::exchange(current()->name, name.trimmed());
        for (CustomType& type : m_project.types)
            for (Property& member : type.members)
                if (!old.isEmpty() && member.customType == old && !findType(m_project.types, old))
                    member.customType = name.trimmed();
        m_list->viewport()->update();
        check();
    }

    void list(int row)
    {
        m_list->showRows(types().size(), [this](int index) {
            return RowList::Row{
                {types()[index].name, types()[index].isClass ? Tr::tr("class") : Tr::tr("enum")}};
        });
        if (row < types().size())
            m_list->selectRows({row});
        present();
    }

    void present()
    {
        const CustomType type = current() ? *current() : CustomType();
        const QSignalBlocker blocker(m_values);
        m_pages->setCurrentIndex(!current() ? 0 : type.isClass ? 1 : 2);
        m_name->setEnabled(current());
        m_name->setText(type.name);
        m_values->setPlainText(type.values.join(u'\n'));
        m_isNumber->setChecked(type.isNumber);
        m_isFlags->setChecked(type.isFlags);
        m_members->setRowCount(0);
        for (int row = 0; const Property& member : type.members) {
            m_members->appendRow({new QStandardItem(member.name), plainItem({}),
                                  member.hasMembers() ? plainItem({}) : new QStandardItem(member.value)});
            m_tree->setIndexWidget(m_members->index(row, 1), typeChoice(row, member));
            ++row;
        }
        check();
    }

    QComboBox* typeChoice(int row, const Property& member)
    {
        auto* choice = new QComboBox;
        choice->setAccessibleName(Tr::tr("Type"));
        choice->addItems({"string", "int", "float", "bool", "color", "file", "object"});
        const int plainCount = choice->count();
        for (const CustomType& other : types())
            if (other.name != current()->name)
                choice->addItem(other.name);
        choice->setCurrentIndex(
            choice->findText(member.customType.isEmpty() ? member.typeName : member.customType));
        connect(choice, &QComboBox::activated, this, [=, this](int index) {
            Property& changed = current()->members[row];
            changed = index < plainCount
                          ? Property::make(changed.name, static_cast<Property::Type>(index))
                          : findType(m_project.types, choice->currentText())->make(changed.name);
            QTimer::singleShot(0, this, &TypesDialog::present);
        });
        return choice;
    }

    void check()
    {
        for (const CustomType& type : types()) {
            if (type.name.isEmpty() || findType(m_project.types, type.name) != &type)
                return setNote(Tr::tr("Each type needs a name of its own."), true);
            for (const Property& member : type.members) {
                const Result<QString> value =
                    member.hasMembers() ? member.value : parseValue(member.type(), member.value);
                if (member.name.isEmpty() || findProperty(type.members, member.name) != &member || !value)
                    return setNote(compose("%1.%2: %3", type.name, member.name,
                                           value ? Tr::tr("Each member needs a name of its own.")
                                                 : value.problem().cause),
                                   true);
            }
        }
        setNote(Tr::tr("Give an object, tile, layer or map one of these classes, and it shows the members."),
                false);
    }

    Project m_project;
    RowList* m_list = new RowList(Tr::tr("Types"), Tr::tr("Add a class or an enum."), 2);
    QLineEdit* m_name = searchBox(Tr::tr("Type name"));
    QStackedWidget* m_pages = new QStackedWidget;
    DockTree* m_tree = new DockTree(Tr::tr("Members"));
    QStandardItemModel* m_members = new QStandardItemModel(this);
    QPlainTextEdit* m_values = new QPlainTextEdit;
    QCheckBox* m_isNumber = new QCheckBox(Tr::tr("Save as a number"));
    QCheckBox* m_isFlags = new QCheckBox(Tr::tr("Several values can be chosen"));
};

} // namespace

std::optional<QList<CustomType>> askForTypes(Shell& shell)
{
    TypesDialog dialog(shell);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.types()) : std::nullopt;
}

} // namespace tw
