#include "widgets/features/files/PackDialog.h"

#include "core/project/MapPack.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/DockTree.h"
#include "widgets/controls/Labels.h"
#include "widgets/controls/Waiting.h"
#include "widgets/dialogs/FileDialogs.h"

#include <QHeaderView>
#include <QStandardItemModel>

namespace tw {
namespace {

class PackDialog : public FormDialog {
public:
    PackDialog(Shell& shell, QString mapPath)
        : FormDialog(shell, Tr::tr("Export with All It Needs"), Tr::tr("Export…")), m_shell(shell),
          m_mapPath(std::move(mapPath))
    {
        auto* list = new DockTree(Tr::tr("Files"));
        list->setModel(m_rows);
        list->setRootIsDecorated(false);
        list->setHeaderHidden(false);
        list->setFrameShape(QFrame::StyledPanel);
        list->setTextElideMode(Qt::ElideMiddle);
        list->setMinimumSize(640, 300);
        m_rows->setHorizontalHeaderLabels({Tr::tr("File"), Tr::tr("Note")});
        list->header()->resizeSection(0, 330);
        form().addRow(list);
        // Later, since the rows are made anew.
        connect(m_rows, &QStandardItemModel::itemChanged, this, [this](const QStandardItem* item) {
            const QString path = item->data().toString();
            if (!m_sharing.chosen.remove(path))
                m_sharing.chosen.insert(path);
            QTimer::singleShot(0, this, &PackDialog::refresh);
        });
        refresh();
    }

    const QList<Dependency>& dependencies() const { return m_dependencies; }

private:
    void refresh()
    {
        const Result<QList<Dependency>> found =
            waitFor(m_shell, Tr::tr("Reading files"), [this](const Cancel&) {
                return dependenciesOf(m_shell.formats(), m_mapPath, m_sharing);
            });
        m_rows->setRowCount(0);
        if (!found) {
            setNote(found.problem().text(), true);
            return;
        }
        m_dependencies = *found;

        // What needs a look comes first.
        QList<Dependency> sorted = m_dependencies;
        std::ranges::stable_partition(sorted, [this](const Dependency& each) {
            return each.fate != Dependency::Fate::Shared || m_sharing.chosen.contains(each.path);
        });
        for (const Dependency& each : std::as_const(sorted))
            addRow(each, noteOn(each));
        if (const QString project = projectToPack(m_shell.formats(), m_mapPath); !project.isEmpty())
            addRow({project}, Tr::tr("Only its classes and enums"));

        const auto count = [this](Dependency::Fate fate) {
            return std::ranges::count(m_dependencies, fate, &Dependency::fate);
        };
        const qsizetype leftOut = m_dependencies.size() - count(Dependency::Fate::Shared);
        if (count(Dependency::Fate::Missing) > 0)
            setNote(Tr::tr("A file that the map needs is missing."), true);
        else
            setNote(Tr::tr("%n files go into the ZIP.", nullptr, m_rows->rowCount() - leftOut) + u' ' +
                        Tr::tr("%n files are left out.", nullptr, leftOut),
                    false);
    }

    QString noteOn(const Dependency& dependency) const
    {
        switch (dependency.fate) {
        case Dependency::Fate::Shared:
            return m_sharing.chosen.contains(dependency.path) ? Tr::tr("From outside the project")
                                                              : QString();
        case Dependency::Fate::Missing: return Tr::tr("Missing");
        case Dependency::Fate::Outside: return Tr::tr("Outside the project. Tick to take it.");
        default: return compose(Tr::tr("Left out: %1"), dependency.reason());
        }
    }

    void addRow(const Dependency& dependency, const QString& note)
    {
        auto* file = new QStandardItem(printable(makeReference(folderOf(m_mapPath), dependency.path)));
        file->setData(dependency.path);
        file->setToolTip(plainToolTip(dependency.path));
        file->setEditable(false);
        if (dependency.fate == Dependency::Fate::Outside || m_sharing.chosen.contains(dependency.path)) {
            file->setCheckable(true);
            file->setCheckState(m_sharing.chosen.contains(dependency.path) ? Qt::Checked : Qt::Unchecked);
        }
        auto* remark = new QStandardItem(note);
        remark->setEditable(false);
        m_rows->appendRow({file, remark});
    }

    Shell& m_shell;
    QString m_mapPath;
    Sharing m_sharing;
    QList<Dependency> m_dependencies;
    QStandardItemModel* m_rows = new QStandardItemModel(this);
};

} // namespace

void exportWithDependencies(Shell& shell, const std::function<bool()>& save)
{
    const MapDocument& document = shell.editor()->document();
    if (document.isModified() || document.path().isEmpty()) {
        if (ask(shell, compose(Tr::tr("Save the changes to %1?"), document.title()),
                Tr::tr("Save the map first: the ZIP gets the files on disk."),
                {Tr::tr("Save"), Tr::tr("Cancel")}) != 0 ||
            !save())
            return;
    }
    PackDialog dialog(shell, document.path());
    if (dialog.exec() != QDialog::Accepted)
        return;
    exportFromMap(shell, dialog.windowTitle(), {}, {{"ZIP", {"zip"}}},
                  [&](const QString& path, Progress& progress) {
                      const Result<QStringList> packed =
                          packMap(shell.formats(), dialog.dependencies(), path, progress);
                      return packed ? Status(Done{}) : packed.problem();
                  });
}

} // namespace tw
