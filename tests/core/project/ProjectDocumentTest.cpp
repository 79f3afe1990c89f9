#include "core/project/ProjectDocument.h"

#include "core/editing/documents/DocumentStore.h"
#include "tests/support/Documents.h"
#include "tests/support/Maps.h"

namespace tw::test {

class ProjectDocumentTest : public QObject {
    Q_OBJECT

private slots:
    void aRenamedEnumTakesItsMembersAlongAndATakenNameIsRefused()
    {
        const Scratch scratch;
        const QByteArray original =
            "{\"folders\": [\".\"], \"propertyTypes\": [{\"id\": 1, \"name\": \"Mood\", \"type\": \"enum\", "
            "\"storageType\": \"string\", \"values\": [\"calm\"], \"valuesAsFlags\": false},\n"
            "{\"id\": 2, \"name\": \"Orc\", \"type\": \"class\", \"members\": [{\"name\": \"mood\", "
            "\"type\": \"string\", \"propertyType\": \"Mood\", \"value\": \"calm\"}]}]}";
        ProjectDocument project(std::make_shared<DocumentStore>(formats()),
                                valueOf(Project::open(scratch.write("a.tiled-project", original))));
        const auto rename = [&](const QString& name) {
            return project.changeTypes(
                "Rename", [&](CustomTypes& types) { renameType(types, 0, name); }, true);
        };
        valueOf(rename("Te"));
        valueOf(rename("Temper"));
        VERIFY_CONTAINS(problemOf(rename("Orc")), "a name of its own");
        QCOMPARE(project.history().index(), 1);
        valueOf(saved(project));
        QCOMPARE(contentsOf(project.path()), QByteArray(original).replace("Mood", "Temper"));
        project.undo();
        valueOf(saved(project));
        QCOMPARE(contentsOf(project.path()), original);
    }
};

TILEWRIGHT_TEST(ProjectDocumentTest)

} // namespace tw::test

#include "ProjectDocumentTest.moc"
