#include "widgets/features/project/TypesTab.h"

#include "core/project/ProjectDocument.h"
#include "core/render/PlacedObject.h"
#include "widgets/controls/ColorButton.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/DockTree.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Labels.h"
#include "widgets/controls/RowList.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QStandardItemModel>

namespace tw {
namespace {

class TypesTab : public QWidget {
public:
    TypesTab(Shell& shell, const Project& project) : m_shell(shell), m_document(shell.store(), project)
    {
        auto* buttons = dockButtons({});
        buttons->addAction(Tr::tr("Add Class"), this, [this] { addType(true); });
        buttons->addAction(Tr::tr("Add Enum"), this, [this] { addType(false); });
        m_list->setDeleteAction(buttons->addAction(icon("trash"), Tr::tr("Remove Type"), this, [this] {
            if (const int row = currentRow(); row >= 0)
                m_shell.check(m_document.changeTypes(Tr::tr("Remove Type"),
                                                     [row](CustomTypes& types) { types.removeAt(row); }));
        }));
        auto* left = new QWidget;
        fillWith(*left, {m_list, buttons});
        m_pages->addWidget(new QWidget);
        m_pages->addWidget(classPage());
        m_pages->addWidget(enumPage());
        auto* right = new QWidget;
        fillWith(*right, {m_name, m_pages,
                          hintLabel(Tr::tr("Give an object, tile, layer or map one of these classes, and it "
                                           "shows the members. Maps get your changes when you save."))});
        right->layout()->setSpacing(8);
        right->layout()->setContentsMargins(8, 8, 8, 8);
        auto* halves = new QSplitter;
        halves->addWidget(left);
        halves->addWidget(right);
        halves->setSizes({1000, 2600});
        fillWith(*this, {halves});
        setFocusProxy(m_list);

        connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &TypesTab::present);
        connect(m_name, &QLineEdit::textEdited, this, &TypesTab::rename);
        connect(m_name, &QLineEdit::editingFinished, this, [this] { m_name->setText(current().name); });
        connect(&m_document, &Document::stateChanged, this, [this] {
            if (m_shown != m_document.types())
                list(currentRow());
        });
        list(0);
    }

    ProjectDocument& document() { return m_document; }

private:
    int currentRow() const
    {
        return m_list->currentIndex().row() < m_shown.size() ? m_list->currentIndex().row() : -1;
    }
    CustomType current() const { return m_shown.value(currentRow()); }

    /// For what a control already shows, so that it keeps its cursor.
    bool changeShown(const QString& name, const std::function<void(CustomTypes&, int row)>& change,
                     bool goesOn)
    {
        const int row = currentRow();
        const QScopedValueRollback typing(m_isTyping, true);
        return row >= 0 && m_shell.check(m_document.changeTypes(
                               name, [&](CustomTypes& types) { change(types, row); }, goesOn));
    }

    void changeCurrent(const QString& name, const std::function<void(CustomType&)>& change)
    {
        changeShown(
            name, [&](CustomTypes& types, int row) { change(types[row]); }, false);
        // The control that made the change may be among those that are made anew.
        QTimer::singleShot(0, this, &TypesTab::present);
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
            const auto take = [item](CustomTypes& types, int row) {
                Property& member = types[row].members[item->row()];
                (item->column() == 0 ? member.name : member.value) = item->text().trimmed();
            };
            if (!changeShown(Tr::tr("Change Member"), take, false))
                QTimer::singleShot(0, this, &TypesTab::present);
        });
        auto* buttons = dockButtons({});
        buttons->addAction(Tr::tr("Add Member"), this, [this] {
            finishTyping();
            changeShown(
                Tr::tr("Add Member"),
                [](CustomTypes& types, int row) {
                    types[row].members.push_back({unusedName(types[row].members, "member")});
                },
                false);
            present();
            m_tree->setCurrentIndex(m_members->index(m_members->rowCount() - 1, 0));
        });
        buttons->addAction(icon("trash"), Tr::tr("Remove Member"), this, [this] {
            finishTyping();
            if (const int row = m_tree->currentIndex().row(); row >= 0)
                changeCurrent(Tr::tr("Remove Member"),
                              [row](CustomType& type) { type.members.erase(type.members.begin() + row); });
        });
        buttons->addSeparator();
        buttons->addWidget(hintLabel(Tr::tr("Colour") + u' '));
        buttons->addWidget(m_color);
        auto* page = new QWidget;
        fillWith(*page, {m_tree, buttons});
        return page;
    }

    QWidget* enumPage()
    {
        m_values->setAccessibleName(Tr::tr("Values"));
        m_values->setPlaceholderText(Tr::tr("One value on each line"));
        m_values->setTabChangesFocus(true);
        connect(m_values, &QPlainTextEdit::textChanged, this, [this] {
            const QStringList values = m_values->toPlainText().split(u'\n', Qt::SkipEmptyParts);
            changeShown(
                compose(Tr::tr("Change %1"), current().name),
                [&](CustomTypes& types, int row) { types[row].values = values; }, true);
        });
        for (const auto& [box, member] :
             {std::pair(m_isNumber, &CustomType::isNumber), std::pair(m_isFlags, &CustomType::isFlags)}) {
            connect(box, &QCheckBox::clicked, this, [this, member = member](bool isOn) {
                changeCurrent(compose(Tr::tr("Change %1"), current().name),
                              [&](CustomType& type) { type.*member = isOn; });
            });
        }
        auto* page = new QWidget;
        fillWith(*page, {m_values, m_isNumber, m_isFlags});
        page->layout()->setSpacing(8);
        return page;
    }

    void addType(bool isClass)
    {
        finishTyping();
        m_shell.check(m_document.changeTypes(
            isClass ? Tr::tr("Add Class") : Tr::tr("Add Enum"), [isClass](CustomTypes& types) {
                types.append({unusedName(types, isClass ? "Class" : "Enum"), isClass});
            }));
        list(static_cast<int>(m_shown.size()) - 1);
        m_name->setFocus();
        m_name->selectAll();
    }

    void rename(const QString& name)
    {
        changeShown(
            Tr::tr("Rename Type"),
            [&](CustomTypes& types, int row) { renameType(types, row, name.trimmed()); }, true);
    }

    void list(int row)
    {
        m_shown = m_document.types();
        if (m_isTyping) {
            m_list->viewport()->update();
            return;
        }
        m_list->showRows(m_shown.size(), [this](int index) {
            const CustomType type = m_shown.value(index);
            return RowList::Row{{type.name, type.isClass ? Tr::tr("class") : Tr::tr("enum")}};
        });
        if (!m_shown.isEmpty())
            m_list->selectRows({std::clamp(row, 0, static_cast<int>(m_shown.size()) - 1)});
        present();
    }

    void present()
    {
        const CustomType type = current();
        const QSignalBlocker blocker(m_values);
        m_pages->setCurrentIndex(currentRow() < 0 ? 0 : type.isClass ? 1 : 2);
        m_name->setEnabled(currentRow() >= 0);
        m_name->setText(type.name);
        m_values->setPlainText(type.values.join(u'\n'));
        MapObject instance;
        instance.className = type.name;
        m_color->setColor(editorColorOf(m_shown, instance, {}));
        m_isNumber->setChecked(type.isNumber);
        m_isFlags->setChecked(type.isFlags);
        m_members->setRowCount(0);
        for (int row = 0; const Property& member : type.members) {
            m_members->appendRow({new QStandardItem(member.name), plainItem({}),
                                  member.hasMembers() ? plainItem({}) : new QStandardItem(member.value)});
            m_tree->setIndexWidget(m_members->index(row, 1), typeChoice(row, member));
            if (QWidget* choice = defaultChoice(row, member)) {
                m_members->item(row, 2)->setEditable(false);
                m_tree->setIndexWidget(m_members->index(row, 2), choice);
            }
            ++row;
        }
    }

    /// Null for a default that is typed.
    QWidget* defaultChoice(int row, const Property& member)
    {
        const CustomType* known = findType(m_shown, member.customType);
        if (known ? known->isClass : member.type() != Property::Type::Bool)
            return nullptr;
        const CustomType type =
            known ? *known : CustomType{.name = {}, .isClass = false, .values = {"false", "true"}};
        const QStringList chosen = type.chosenIn(member.value);
        auto* choice = new QComboBox;
        choice->setAccessibleName(Tr::tr("Default"));
        for (const QString& value : type.values)
            choice->addItem(type.isFlags && chosen.contains(value) ? icon("check2-circle") : QIcon(), value);
        choice->setPlaceholderText(chosen.join(", "));
        choice->setCurrentIndex(type.isFlags ? -1 : choice->findText(chosen.value(0)));
        connect(choice, &QComboBox::activated, this, [=, this](int index) {
            QStringList next = type.isFlags ? chosen : QStringList();
            if (next.removeAll(type.values[index]) == 0)
                next.append(type.values[index]);
            changeCurrent(Tr::tr("Change Member"),
                          [&](CustomType& own) { own.members[row].value = type.valueOf(next); });
        });
        return choice;
    }

    QComboBox* typeChoice(int row, const Property& member)
    {
        auto* choice = new QComboBox;
        choice->setAccessibleName(Tr::tr("Type"));
        choice->addItems({"string", "int", "float", "bool", "color", "file", "object"});
        const int plainCount = choice->count();
        for (const CustomType& other : std::as_const(m_shown))
            if (other.name != current().name)
                choice->addItem(other.name);
        choice->setCurrentIndex(
            choice->findText(member.customType.isEmpty() ? member.typeName : member.customType));
        connect(choice, &QComboBox::activated, this, [=, this](int index) {
            const QString name = current().members[row].name;
            const Property made = index < plainCount
                                      ? Property::make(name, static_cast<Property::Type>(index))
                                      : findType(m_shown, choice->currentText())->make(name);
            changeCurrent(Tr::tr("Change Member"), [&](CustomType& type) { type.members[row] = made; });
        });
        return choice;
    }

    Shell& m_shell;
    ProjectDocument m_document;
    CustomTypes m_shown;
    bool m_isTyping = false;
    RowList* m_list = new RowList(Tr::tr("Types"), Tr::tr("Add a class or an enum."), 2);
    QLineEdit* m_name = searchBox(Tr::tr("Type name"));
    QStackedWidget* m_pages = new QStackedWidget;
    DockTree* m_tree = new DockTree(Tr::tr("Members"));
    QStandardItemModel* m_members = new QStandardItemModel(this);
    ColorButton* m_color = new ColorButton(Tr::tr("Colour"), Qt::gray, [this](const QColor& color) {
        changeCurrent(compose(Tr::tr("Change %1"), current().name),
                      [&](CustomType& type) { type.json["color"] = color.name(QColor::HexArgb); });
    });
    QPlainTextEdit* m_values = new QPlainTextEdit;
    QCheckBox* m_isNumber = new QCheckBox(Tr::tr("Save as a number"));
    QCheckBox* m_isFlags = new QCheckBox(Tr::tr("Several values can be chosen"));
};

TypesTab& addTypesTab(Shell& shell, const Project& project)
{
    auto* tab = new TypesTab(shell, project);
    shell.addTab(tab, tab->document());
    return *tab;
}

} // namespace

void openTypesTab(Shell& shell, const QString& projectPath)
{
    if (QWidget* page = shell.tabOf(projectPath))
        shell.showTab(*page);
    else if (const Result<Project> project = Project::open(projectPath))
        addTypesTab(shell, *project);
    else
        shell.reportUnopened(project.problem());
}

void installTypesTab(Shell& shell)
{
    shell.addRestorer({ProjectDocument::kind, [&shell](const UnsavedWork& work) {
                           Project empty;
                           empty.path = work.file.path;
                           return addTypesTab(shell, empty).document().recover(work.file);
                       }});
    QObject::connect(&shell, &Shell::documentSaved, &shell, [&shell](const Document* document) {
        if (!dynamic_cast<const ProjectDocument*>(document))
            return;
        if (const Result<Project> project = Project::open(document->path()); shell.check(project))
            shell.setProject(*project);
    });
}

} // namespace tw
