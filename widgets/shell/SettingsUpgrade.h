/// Brings the settings that an earlier release stored up to this one's version.
#pragma once

#include "widgets/shell/ActionTable.h"

#include <QSettings>

namespace tw {

/// Where the keys that the user chose for an action are stored.
QString shortcutSetting(const QString& actionId);

/// Call once all actions are there. Settings of a later release are left as they are.
void upgradeSettings(QSettings& settings, const ActionTable& actions);

} // namespace tw
