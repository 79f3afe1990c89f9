#include "widgets/features/project/FindDialog.h"

#include "core/project/Search.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Labels.h"
#include "widgets/controls/RowList.h"
#include "widgets/controls/Thumbnails.h"
#include "widgets/features/project/FileChanges.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QVBoxLayout>

namespace tw {
namespace {

class FindDialog : public QDialog {
public:
    explicit FindDialog(FileChanges& changes)
        : QDialog(&changes.shell()), m_changes(changes), m_shell(changes.shell())
    {
        setWindowTitle(Tr::tr("Find and Replace"));
        setAttribute(Qt::WA_DeleteOnClose);
        m_search.tile = firstTileOf(m_shell.brush().stamp());
        m_kinds->addTab(tilePage(), Tr::tr("Tile"));
        m_kinds->addTab(propertyPage(), Tr::tr("Property"));
        m_kinds->tabBar()->setAccessibleName(Tr::tr("What to find"));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QPushButton* find = buttons->addButton(Tr::tr("Find"), QDialogButtonBox::ActionRole);
        m_replace = buttons->addButton(Tr::tr("Replace All"), QDialogButtonBox::ActionRole);
        find->setDefault(true);
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_kinds);
        column->addWidget(m_list, 1);
        column->addWidget(m_note);
        column->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(find, &QPushButton::clicked, this, &FindDialog::search);
        connect(m_replace, &QPushButton::clicked, this, &FindDialog::replace);
        connect(m_kinds, &QTabWidget::currentChanged, this, &FindDialog::forget);
        m_list->onChosen([this](int row) { visit(m_found[row]); });
        forget();
        resize(640, 500);
    }

private:
    QWidget* tilePage()
    {
        auto* page = new QWidget;
        auto* form = new QFormLayout(page);
        for (const auto& [label, member] : {std::pair(Tr::tr("Find"), &Search::tile),
                                            std::pair(Tr::tr("Replace with"), &Search::newTile)}) {
            auto* button = new QPushButton(Tr::tr("Take the Picked Tile"));
            button->setAccessibleName(label);
            button->setAutoDefault(false);
            button->setIconSize({28, 28});
            const auto showTile = [this, button, member = member] {
                if (const std::optional<TileName>& tile = m_search.*member) {
                    button->setIcon(tileIcon({&tile->tileset, tile->id}, m_shell.pictures()));
                    button->setText(
                        plainMenuText(compose(Tr::tr("Tile %1 of %2"), tile->id, tile->tileset.name())));
                }
            };
            connect(button, &QPushButton::clicked, this, [this, showTile, member = member] {
                m_search.*member = firstTileOf(m_shell.brush().stamp());
                showTile();
                forget();
            });
            showTile();
            form->addRow(label, button);
        }
        form->addRow(
            hintLabel(Tr::tr("Pick a tile in the Tilesets dock, and then press one of these buttons.")));
        return page;
    }

    QWidget* propertyPage()
    {
        auto* page = new QWidget;
        auto* form = new QFormLayout(page);
        const QStringList prompts{Tr::tr("Name"), Tr::tr("Any value"), Tr::tr("The same name"),
                                  Tr::tr("The same value")};
        for (int i = 0; i < 4; ++i) {
            m_lines[i] = searchBox(prompts[i]);
            connect(m_lines[i], &QLineEdit::textChanged, this, &FindDialog::forget);
        }
        form->addRow(Tr::tr("Find"), pairOf(m_lines[0], "=", m_lines[1]));
        form->addRow(Tr::tr("Replace with"), pairOf(m_lines[2], "=", m_lines[3]));
        return page;
    }

    void forget()
    {
        m_rewrite.reset();
        m_replace->setEnabled(false);
    }

    void search()
    {
        const auto given = [this](int i) {
            return m_lines[i]->text().isEmpty() ? std::nullopt : std::optional(m_lines[i]->text());
        };
        const bool isTile = m_kinds->currentIndex() == 0;
        const Search search =
            isTile ? m_search
                   : Search{{},      {}, m_lines[0]->text().trimmed(), given(1), m_lines[2]->text().trimmed(),
                            given(3)};
        if (!search.tile && search.property.isEmpty())
            return m_note->setText(Tr::tr("Say first what to find."));
        QList<Found> found;
        const Result<Rewrite> rewrite =
            m_changes.plan(m_changes.files(), [&](const QString& path, Content& content) {
                found += replaceIn(content, path, search);
            });
        m_found = found;
        m_list->showRows(found.size(), [this](int row) {
            const Found& each = m_found.at(row);
            return RowList::Row{{fileNameOf(each.file), each.owner,
                                 each.obstacle.isEmpty() ? "× " + toText(each.count) : each.obstacle}};
        });
        const bool canReplace = rewrite && !rewrite->paths().isEmpty() && (!isTile || search.newTile) &&
                                std::ranges::all_of(found, &QString::isEmpty, &Found::obstacle);
        m_rewrite = canReplace ? std::optional(*rewrite) : std::nullopt;
        m_replace->setEnabled(canReplace);
        if (!rewrite)
            return m_note->setText(rewrite.problem().text());
        m_note->setText(Tr::tr("Saved files have %n matches.", nullptr, found.size()) + u' ' +
                        Tr::tr("%n files would change.", nullptr, canReplace ? rewrite->paths().size() : 0));
    }

    void replace()
    {
        if (const Status applied = m_changes.apply(*m_rewrite); applied)
            accept();
        else
            m_note->setText(applied.problem().text());
    }

    void visit(const Found& found)
    {
        if (!m_shell.formats().isNative(found.file))
            return;
        m_shell.openFile(found.file);
        MapEditor* editor = m_shell.editor();
        if (!editor || editor->document().path() != found.file)
            return;
        editor->selectLayers(found.layer);
        if (editor->map().object(found.object))
            editor->selectObjects({found.object});
        if (found.cell)
            m_shell.canvas()->centreOn(editor->geometry().projection().centre(*found.cell));
    }

    FileChanges& m_changes;
    Shell& m_shell;
    Search m_search;
    QTabWidget* m_kinds = new QTabWidget;
    std::array<QLineEdit*, 4> m_lines{};
    RowList* m_list =
        new RowList(Tr::tr("Found"),
                    Tr::tr("Find lists every use in the project, or without one in the map's folder."), 3);
    QLabel* m_note = hintLabel();
    QPushButton* m_replace = nullptr;
    QList<Found> m_found;
    std::optional<Rewrite> m_rewrite;
};

} // namespace

void showFindDialog(FileChanges& changes)
{
    (new FindDialog(changes))->show();
}

} // namespace tw
