#include "app/cli/ArchiveCommands.h"

#include "core/archives/Assets.h"
#include "core/archives/Extraction.h"
#include "core/archives/Replacing.h"
#include "core/archives/Searching.h"
#include "core/formats/SavingArchives.h"
#include "core/vfs/EditedArchive.h"
#include "core/vfs/FileTypes.h"
#include "core/vfs/Paths.h"

#include <QJsonArray>
#include <QStringDecoder>

#include <set>

namespace tw::cli {
namespace {

Result<SharedArchive> openArchive(Call& call)
{
    const QByteArray encoding = call.text("--names").toLatin1();
    if (!encoding.isEmpty() && !QStringDecoder(encoding).isValid())
        return Problem{"--names", compose(Tr::tr("\"%1\" is not a known encoding"), call.text("--names"))};
    return call.formats().locations().openArchive(call.text("FILE"), encoding);
}

Result<QList<SharedArchive>> companions(Call& call)
{
    if (!call.has("--with"))
        return QList<SharedArchive>();
    const Result<SharedArchive> archive = call.formats().locations().openArchive(call.text("--with"));
    return archive ? Result<QList<SharedArchive>>({*archive}) : archive.problem();
}

Exit failEach(Call& call, const Problems& failures)
{
    for (const Problem& failure : failures)
        call.fail(failure);
    return failures.isEmpty() ? Exit::Success : Exit::Failure;
}

Exit list(Call& call)
{
    const Result<SharedArchive> opened = openArchive(call);
    if (!opened)
        return call.fail(opened.problem());
    const Archive& archive = **opened;
    std::vector<EntryCheck> checks;
    if (call.has("--hash"))
        call.withProgress([&](Progress& progress) { checks = checkEntries(archive, true, progress); });

    QJsonArray entries;
    Problems failures;
    for (int i = 0; i < archive.count(); ++i) {
        const ArchiveEntry& entry = archive.entries()[i];
        const QString fault = checks.empty() ? entry.fault : checks[i].failure.value_or(Problem()).cause;
        const QString hash = checks.empty() ? QString() : QString(checks[i].sha256);
        if (!fault.isEmpty())
            failures.append({archive.locationOf(i), fault});
        if (!call.has("--json")) {
            call.print(compose(
                "%1 %2  %3 %4%5", toText(entry.size).rightJustified(11),
                toText(entry.packedSize).rightJustified(11), printable(typeOf(archive, i)).leftJustified(12),
                hash.isEmpty() ? hash : hash + "  ",
                printable(entry.name + (entry.isImported() ? " (" + entry.alias + u')' : QString()))));
            continue;
        }
        QJsonObject json{{"name", entry.name},
                         {"size", entry.size},
                         {"packed", entry.packedSize},
                         {"type", typeOf(archive, i)}};
        if (!entry.alias.isEmpty())
            json.insert("alias", entry.alias);
        if (!hash.isEmpty() || !fault.isEmpty())
            json.insert(fault.isEmpty() ? "sha256" : "error", fault.isEmpty() ? hash : fault);
        entries.append(json);
    }
    if (call.has("--json"))
        call.print(QJsonObject{{"format", archive.traits().format}, {"entries", entries}});
    return failEach(call, failures);
}

Exit extractEntries(Call& call)
{
    const Result<SharedArchive> archive = openArchive(call);
    const Result<QList<SharedArchive>> others = archive ? companions(call) : archive.problem();
    if (!others)
        return call.fail(others.problem());
    std::set<int> matched;
    Problems failures;
    for (const QString& glob : call.texts("GLOB")) {
        const std::vector<int> found = entriesMatching(**archive, glob);
        matched.insert(found.begin(), found.end());
        if (found.empty())
            failures.append({call.text("FILE"), compose(Tr::tr("no entry matches \"%1\""), glob)});
    }
    const std::vector<int> entries =
        call.has("GLOB") ? std::vector(matched.begin(), matched.end()) : allEntries(**archive);
    Result<ExtractReport> report = Problem();
    call.withProgress([&](Progress& progress) {
        report = extract(call.formats(), *archive, entries, call.text("--output"),
                         {call.has("--convert"), call.has("--overwrite"), *others}, progress);
    });
    if (!report)
        return call.fail(report.problem());
    call.warn(report->warnings);
    if (report->unconverted > 0)
        call.warn({{call.text("FILE"), report->conversionText()}});
    return failEach(call, failures + report->failures);
}

Exit verify(Call& call)
{
    const Result<SharedArchive> archive = openArchive(call);
    if (!archive)
        return call.fail(archive.problem());
    Problems failures;
    call.withProgress([&](Progress& progress) {
        for (const EntryCheck& check : checkEntries(**archive, false, progress))
            if (check.failure)
                failures.append(*check.failure);
    });
    call.print(compose(Tr::tr("%1: %2 of %3 entries are sound", nullptr, (*archive)->count()),
                       printable(call.text("FILE")), (*archive)->count() - failures.size(),
                       (*archive)->count()));
    return failEach(call, failures);
}

Exit searchInside(Call& call)
{
    const Result<SharedArchive> archive = openArchive(call);
    if (!archive)
        return call.fail(archive.problem());
    if (call.text("TEXT").isEmpty())
        return call.wrongUsage("TEXT", Tr::tr("a text that is not empty"));
    EntrySearch search;
    call.withProgress(
        [&](Progress& progress) { search = searchEntries(**archive, call.text("TEXT"), progress); });
    QJsonArray matches;
    for (const auto& [index, line, excerpt] : search.matches) {
        const QString name = (*archive)->entries()[index].shownPath();
        matches.append(QJsonObject{{"name", name}, {"line", line}, {"text", excerpt}});
        if (!call.has("--json"))
            call.print(printable(excerpt.isEmpty() ? name : Problem{name, excerpt, line}.text()));
    }
    if (call.has("--json"))
        call.print(QJsonObject{{"matches", matches}});
    return failEach(call, search.failures);
}

Exit compareVersions(Call& call)
{
    const Result<SharedArchive> before = call.formats().locations().openArchive(call.text("OLD"));
    const Result<SharedArchive> after =
        before ? call.formats().locations().openArchive(call.text("NEW")) : before;
    if (!after)
        return call.fail(after.problem());
    Result<std::vector<EntryDifference>> differences = Problem();
    call.withProgress(
        [&](Progress& progress) { differences = compareArchives(**before, **after, progress); });
    if (!differences)
        return call.fail(differences.problem());
    QJsonArray changes;
    for (const auto& [kind, was, is] : *differences) {
        const QString word = QStringList{"added", "removed", "changed", "renamed"}[static_cast<int>(kind)];
        const QString old = was < 0 ? QString() : (*before)->entries()[was].shownPath();
        const QString name = is < 0 ? old : (*after)->entries()[is].shownPath();
        const bool isRenamed = kind == EntryDifference::Kind::Renamed;
        QJsonObject change{{"change", word}, {"name", name}};
        if (isRenamed)
            change["was"] = old;
        changes.append(change);
        if (!call.has("--json"))
            call.print(printable(word.leftJustified(8) + (isRenamed ? old + " -> " : QString()) + name));
    }
    if (call.has("--json"))
        call.print(QJsonObject{{"changes", changes}});
    return Exit::Success;
}

Exit pack(Call& call)
{
    const Locations& locations = call.formats().locations();
    const QString output = call.text("--output");
    const ArchiveFormat* format = locations.format(call.text("--format"));
    if (!format)
        return call.wrongUsage("--format", Tr::tr("a format whose plugin is installed"));
    const Result<FolderContents> contents = filesIn(call.text("DIR"), output);
    if (!contents)
        return call.fail(contents.problem());
    const Result<SharedArchive> base =
        call.has("--base") ? locations.openArchive(call.text("--base")) : emptyArchive(call.text("DIR"));
    if (!base)
        return call.fail(base.problem());
    call.warn(contents->skipped);
    const std::vector<int> removed =
        call.has("--remove") ? entriesMatching(**base, call.text("--remove")) : std::vector<int>();
    if (call.has("--remove") && removed.empty())
        return call.fail(
            {(*base)->path(), compose(Tr::tr("no entry matches \"%1\""), call.text("--remove"))});
    const Result<QList<SharedArchive>> others = companions(call);
    if (!others)
        return call.fail(others.problem());
    const SharedArchive kept = withoutEntries(*base, removed);
    Problems losses;
    Result<SharedArchive> content =
        call.has("--convert") ? withConvertedFiles(call.formats(), kept, contents->files, *others, losses)
                              : withFiles(kept, contents->files);
    if (content && call.has("--patch")) {
        const Result<ArchivePatch> patch = patchOf(call.formats(), *content);
        content = patch ? Result(patch->content) : patch.problem();
        losses += patch ? patch->warnings : Problems();
    }
    call.warn(losses);
    if (!content)
        return call.fail(content.problem());
    Status written = Done{};
    call.withProgress([&](Progress& progress) {
        written = saveArchive(call.formats(), **content, *format, output, progress);
    });
    return call.report(written);
}

Exit writeView(Call& call, const Asset& asset)
{
    const auto view = call.has("--side")
                          ? std::ranges::find(asset.views, call.text("--side").toLower(), &Asset::View::name)
                          : asset.views.begin();
    return call.saveMap(view->map);
}

Exit convertOne(Call& call)
{
    const QString output = call.text("--output");
    const Result<QList<SharedArchive>> others = companions(call);
    if (!others)
        return call.fail(others.problem());
    const Result<AssetFile> file = assetFileAt(call.formats(), call.text("FILE"), *others);
    if (!file)
        return call.fail(file.problem());
    const Result<std::optional<Asset>> asset = decodeAsset(call.formats(), *file);
    if (!asset)
        return call.fail(asset.problem());
    if (!*asset)
        return call.fail({call.text("FILE"), Tr::tr("is not an asset in a known format")});
    if (!(*asset)->shortcoming.isEmpty())
        call.warn({{call.text("FILE"), compose(Tr::tr("converted %1"), (*asset)->shortcoming)}});
    if (!(*asset)->views.empty() && extensionOf(output) != "json" && call.formats().isNative(output))
        return writeView(call, **asset);
    Asset part = **asset;
    if (const qsizetype frame =
            call.integer<qsizetype>("--frame", 0, std::max<qsizetype>(0, part.frames.size() - 1), -1);
        frame >= 0 && !part.frames.isEmpty())
        part = {part.description, part.image.copy(part.frames[frame].area)};
    const Result<QByteArray> bytes = convertAsset(part, output);
    if (!bytes)
        return call.fail({call.text("FILE"), bytes.problem().cause});
    return call.report(writeFile(output, *bytes));
}

Command assetCommand(const Option& with)
{
    return {"asset convert",
            Tr::tr("Write one asset in a common format"),
            "'doom2.wad!/TITLEPIC' -o title.png",
            {{"FILE", Tr::tr("A picture, sound or other asset in a game's format or a common one")},
             outputOption(Tr::tr(
                 "A .png, .wav, .json or .glb; .bin for the unpacked bytes; .tmx or .tmj for a Fez level")),
             {"--frame", Tr::tr("Of an animation, only this one, counted from 0"), Option::Optional, "N"},
             {"--side",
              Tr::tr("The side that a Fez level is seen from"),
              Option::Optional,
              "NAME",
              {"front", "right", "back", "left"}},
             with},
            convertOne};
}

} // namespace

std::vector<Command> archiveCommands()
{
    const Option file{"FILE", Tr::tr("An archive, which may lie in another: outer.zip!/inner.pak")};
    const Option names{"--names", Tr::tr("The code page of names that are not UTF-8, such as Shift_JIS"),
                       Option::Optional, "NAME"};
    const Option with{"--with", Tr::tr("Another archive of the game, for a palette or a trile set"),
                      Option::Optional, "ARCHIVE"};
    return {
        {"archive list",
         Tr::tr("List the entries of an archive: size, packed size, type and name"),
         "game.pak --json --hash",
         {file,
          jsonOption(),
          {"--hash", Tr::tr("Add the SHA-256 of each entry's content"), Option::Flag},
          names},
         list},
        {"archive extract",
         Tr::tr("Write entries as files"),
         "game.pak -o out 'music/*' --convert",
         {file,
          {"GLOB", Tr::tr("Only entries whose path or name matches; * and ? also match a slash"),
           Option::Any},
          {"-o,--output", Tr::tr("The folder to write into"), Option::Required, "DIR"},
          {"--convert", Tr::tr("Turn the game's own formats into PNG, WAV, glTF and JSON"), Option::Flag},
          {"--overwrite", Tr::tr("Replace files that are already there"), Option::Flag},
          with,
          names},
         extractEntries},
        {"archive verify",
         Tr::tr("Unpack everything in memory and check it"),
         "game.pak",
         {file, names},
         verify},
        {"archive search",
         Tr::tr("Find a text in the names and contents of entries"),
         "game.pk3 'rocket launcher'",
         {file, {"TEXT", Tr::tr("What to find, in any letter case")}, jsonOption(), names},
         searchInside},
        {"archive diff",
         Tr::tr("List the entries that differ between two archives"),
         "game.wad.orig game.wad",
         {{"OLD", Tr::tr("The earlier archive")}, {"NEW", Tr::tr("The later archive")}, jsonOption()},
         compareVersions},
        {"archive pack",
         Tr::tr("Make an archive from a folder"),
         "mod -o mod.pak --format quake",
         {{"DIR", Tr::tr("The folder whose files go in")},
          outputOption(Tr::tr("The archive to write")),
          {"--format",
           Tr::tr("The archive's format"),
           Option::Required,
           "NAME",
           {"fez", "godot", "outcast", "quake", "vpk", "wad", "zip"}},
          {"--base", Tr::tr("Start from this archive; files replace the entries of the same name"),
           Option::Optional, "ARCHIVE"},
          {"--patch", Tr::tr("Write only what differs from the base, for the game to load over it"),
           Option::Flag},
          {"--remove", Tr::tr("Leave out the entries of the base that match"), Option::Optional, "GLOB"},
          {"--convert", Tr::tr("Convert pictures and sounds to the formats of the entries that they replace"),
           Option::Flag},
          with},
         pack,
         false,
         {"--base"}},
        assetCommand(with),
    };
}

} // namespace tw::cli
