#include "widgets/shell/SettingsUpgrade.h"

#include <QRegularExpression>
#include <QUrl>

namespace tw {
namespace {

constexpr int settingsVersion = 2;

/// "Save As…" gives "save-as".
QString idFromEnglish(const QString& text)
{
    const QStringList words =
        text.toLower().remove(u'\'').split(QRegularExpression("[^a-z0-9]"), Qt::SkipEmptyParts);
    return words.join(u'-');
}

/// Version 1 named an action by its English text, or by the translated one where that is put together from
/// parts, as for docks.
std::optional<QString> idOfOldName(const QString& name, const std::vector<ActionTable::Entry>& entries)
{
    const QString text = QUrl::fromPercentEncoding(name.toLatin1());
    auto found = std::ranges::find(entries, idFromEnglish(text), &ActionTable::Entry::id);
    if (found == entries.end())
        found = std::ranges::find(entries, text, [](const auto& entry) { return entry.action->text(); });
    if (found == entries.end())
        return std::nullopt;
    return found->id;
}

void moveShortcutsToIds(QSettings& settings, const ActionTable& actions)
{
    settings.beginGroup("keys");
    const QStringList names = settings.childKeys();
    settings.endGroup();
    for (const QString& name : names) {
        const std::optional<QString> id = idOfOldName(name, actions.entries());
        if (!id || *id == name)
            continue;
        const QVariant keys = settings.value(shortcutSetting(name));
        // First, since some systems take "Save" and "save" for one name.
        settings.remove(shortcutSetting(name));
        if (!settings.contains(shortcutSetting(*id)))
            settings.setValue(shortcutSetting(*id), keys);
    }
}

} // namespace

QString shortcutSetting(const QString& actionId)
{
    return "keys/" + actionId;
}

void upgradeSettings(QSettings& settings, const ActionTable& actions)
{
    const int version = settings.value("version", 1).toInt();
    if (version > settingsVersion)
        return;
    // At every start, since a name in another language is understood only when that language is in use.
    moveShortcutsToIds(settings, actions);
    if (version < settingsVersion)
        settings.setValue("version", settingsVersion);
}

} // namespace tw
