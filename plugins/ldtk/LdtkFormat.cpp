/// The plugin that imports LDtk projects.
#include "core/formats/MapFormat.h"
#include "core/vfs/ByteSource.h"
#include "core/vfs/Stored.h"
#include "plugins/ldtk/Importer.h"

#include <QRegularExpression>

namespace tw {

class LdtkFormat : public QObject, public MapFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_MAP_FORMAT_IID)
    Q_INTERFACES(tw::MapFormat)

public:
    QString name() const override { return "LDtk"; }
    Use use() const override { return Use::Import; }
    QStringList extensions(ContentKind kind) const override
    {
        return kind == ContentKind::Map ? QStringList{"ldtk"} : QStringList();
    }

    bool recognises(QByteArrayView start) const override
    {
        // Braces and quotes are spelled as numbers, or moc would lose the class.
        static const QRegularExpression header(
            R"re(^\s*\x7B\s*\x22(__header__\x22\s*:\s*\x7B[^\x7D]*LDtk|(iid|jsonVersion)\x22\s*:))re");
        return header.match(decodeText(start.toByteArray())).hasMatch();
    }

    Result<Content> read(const SourceFile& file, const Cancel& /*cancel*/) const override
    {
        const Result<QJsonObject> project = readJsonObject(file);
        if (!project)
            return project.problem();
        if (!project->contains("defs"))
            return Problem{file.path,
                           Tr::tr("is not a whole LDtk project; for a level, open its .ldtk file")};
        return guarded(file.path, [&] { return Content(importLdtk(*project, file.path)); });
    }
};

} // namespace tw

#include "LdtkFormat.moc"
